/** @import { App } from "../app.js" */
import { html, nothing } from "lit-html";
import { siteLanguages } from "../host/languages.js";
import { gettext, pgettext } from "../messages.js";
import { dialog } from "../ui/dialog.js";
import { icon } from "../ui/icons.js";
import { chips, toggle } from "../ui/widgets.js";
import { DataSection } from "./data.js";
import { smallPrint } from "./small-print.js";

/** @typedef {App["settings"]["values"]} Values */
/** @typedef {{[Name in keyof Values]: Values[Name] extends boolean ? Name : never}[keyof Values]} Switch */

/**
 * @param {App} app
 * @param {() => unknown} [toMenu] For a controller that has no button for the menu.
 */
export function openSettings(app, toMenu) {
  const { settings } = app;
  const themes = () => [
    { value: "system", label: pgettext("theme", "System") },
    { value: "light", label: pgettext("theme", "Day") },
    { value: "dark", label: pgettext("theme", "Night") },
  ];
  /** @param {Partial<typeof settings.values>} changes */
  const change = (changes) => {
    settings.change(changes);
    app.draw();
  };
  /**
   * @param {string} label
   * @param {Switch} name
   */
  const setting = (label, name) =>
    toggle(label, settings.values[name], (isOn) => change({ [name]: isOn }));
  const data = new DataSection(app);
  dialog.open(
    () => gettext("Settings"),
    () => html`
      ${toMenu ? html`<button class="button" autofocus @click=${() => toMenu()}>${icon("menu")} ${gettext("Puzzle menu")}</button>` : nothing}
      ${chips(gettext("Theme"), themes(), settings.values.theme, (theme) => change({ theme }))}
      ${languageChoice(app)}
      <div>
        ${setting(gettext("Show broken rules"), "showsFaults")}
        ${setting(gettext("Show the clock"), "showsClock")}
        ${setting(gettext("Ask before help"), "asksBeforeHelp")}
        ${setting(gettext("Sounds"), "playsSounds")}
        <details>
          <summary>${gettext("Aids to play")}</summary>
          ${aidsOfGame(app)}
          ${setting(gettext("Offer trials"), "offersTrials")}
          ${setting(gettext("Pause when I leave the tab"), "pausesWithTab")}
          ${setting(gettext("Keep the screen awake"), "keepsAwake")}
          ${"vibrate" in navigator ? setting(gettext("Vibration"), "vibrates") : nothing}
          ${setting(gettext("Show tips"), "showsTips")}
        </details>
      </div>
      ${data.draw()} ${smallPrint()}
    `,
  );
  dialog.showsProgress = true;
}

/**
 * Each language goes by its own name, so that it can be found from any other.
 * @param {App} app
 */
function languageChoice({ language }) {
  const tags = siteLanguages();
  if (tags.length < 2) return nothing;
  const named = tags.map((tag) => {
    const label = new Intl.DisplayNames(tag, { type: "language" }).of(tag) ?? tag;
    return { value: tag, label, lang: tag };
  });
  const options = [{ value: "", label: pgettext("language", "Auto") }, ...named];
  return chips(gettext("Language"), options, language.choice, (tag) => language.choose(tag));
}

/**
 * The switches of the game in play. The others' would mean little without their boards.
 * @param {App} app
 */
function aidsOfGame(app) {
  const { play, settings } = app;
  if (!play) return nothing;
  const { game } = play.screen;
  return Object.entries(play.controls.aids ?? {}).map(([aid, label]) =>
    toggle(label, settings.uses(game, aid), (isOn) => {
      settings.switchAid(game, aid, isOn);
      app.draw();
    }),
  );
}
