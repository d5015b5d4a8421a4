/** @import { App } from "../app.js" */
import { html, nothing } from "lit-html";
import { dialog } from "../ui/dialog.js";
import { icon } from "../ui/icons.js";
import { chips } from "../ui/widgets.js";
import { backups } from "./backups.js";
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
   * @param {"showsFaults" | "showsClock"} name
   */
  const toggle = (label, name) => html`
    <label class="switch">
      ${label}
      <input
        type="checkbox"
        role="switch"
        .checked=${settings.values[name]}
        @change=${() => change({ [name]: !settings.values[name] })}
      />
    </label>
  `;
  dialog.open(
    "Settings",
    () => html`
      ${play ? html`<button class="button" autofocus @click=${() => openMenu(play)}>${icon("menu")} Puzzle menu</button>` : nothing}
      ${chips("Theme", THEMES, settings.values.theme, (theme) => change({ theme }))}
      <div>${toggle("Show broken rules", "showsFaults")}${toggle("Show the clock", "showsClock")}</div>
      ${backups(app)} ${smallPrint()}
    `,
  );
}
