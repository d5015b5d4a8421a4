/** @import { App } from "../app.js" */
import { html } from "lit-html";
import { gettext } from "../messages.js";

/**
 * Offers a newcomer to a game its introduction, until they have begun to play or skipped it.
 * @param {App} app
 * @param {{game: string, name: string, intro: string | null}} screen
 */
export function introOffer(app, { game, name, intro }) {
  const { settings, saves, engine } = app;
  const { taught } = settings.values;
  const key = `${game}:intro`;
  if (!intro || taught.includes(key)) return undefined;
  // A prebuilt screen takes everyone for a newcomer.
  if (engine.state !== "ready" && !saves.isEmpty) return undefined;
  const skip = () => {
    settings.change({ taught: [...taught, key] });
    app.draw();
  };
  return html`<div class="intro-offer">
    <p>${gettext("New to {game}?", { game: name })}</p>
    <a class="button primary" href=${intro}>${gettext("Learn it in two minutes")}</a>
    <button class="text-button" @click=${skip}>${gettext("Skip")}</button>
  </div>`;
}
