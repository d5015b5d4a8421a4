/** @import { App } from "../app.js" */
import { html, nothing } from "lit-html";
import { dialog } from "../ui/dialog.js";
import { icon } from "../ui/icons.js";
import { chips, toggle } from "../ui/widgets.js";
import { DataSection } from "./data.js";
import { openMenu } from "./menu.js";
import { smallPrint } from "./small-print.js";

const THEMES = [
  { value: "system", label: "System" },
  { value: "light", label: "Day" },
  { value: "dark", label: "Night" },
];

/** @param {App} app */
export function openSettings(app) {
  const { play, settings } = app;
  /** @param {Partial<typeof settings.values>} changes */
  const change = (changes) => {
    settings.change(changes);
    app.draw();
  };
  /**
   * @param {string} label
   * @param {"showsFaults" | "showsClock" | "asksBeforeHelp"} name
   */
  const setting = (label, name) =>
    toggle(label, settings.values[name], (isOn) => change({ [name]: isOn }));
  const data = new DataSection(app);
  dialog.open(
    "Settings",
    () => html`
      ${play ? html`<button class="button" autofocus @click=${() => openMenu(play)}>${icon("menu")} Puzzle menu</button>` : nothing}
      ${chips("Theme", THEMES, settings.values.theme, (theme) => change({ theme }))}
      <div>
        ${setting("Show broken rules", "showsFaults")} ${setting("Show the clock", "showsClock")}
        ${setting("Ask before help", "asksBeforeHelp")}
      </div>
      ${data.draw()} ${smallPrint()}
    `,
  );
  dialog.showsProgress = true;
}
