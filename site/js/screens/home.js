/** @import { App } from "../app.js" */
/** @import { HomeScreen } from "../protocol.js" */
import { html, nothing } from "lit-html";
import { picture } from "../board/scene.js";
import { askForPuzzle } from "../dialogs/open.js";
import { openSettings } from "../dialogs/settings.js";
import { gettext, npgettext, pgettext } from "../messages.js";
import { evictionAdvice } from "../ui/eviction-advice.js";
import { icon, lamp, seal } from "../ui/icons.js";
import { iconButton, streakText, styled } from "../ui/widgets.js";

const UNFINISHED_IN_SIGHT = 3;

/**
 * @param {App} app
 * @param {HomeScreen} screen
 */
export function homeScreen(app, { games, today, calendar, unfinished }) {
  return html`
    <main class="page home">
      <header class="masthead">
        ${lamp()}
        <h1 tabindex="-1">Lamplit</h1>
        <p>${gettext("Three logic puzzles for a quiet hour.")}</p>
      </header>
      ${app.updates.isWaiting ? updateOffer(app) : nothing}
      ${evictionAdvice(app)}
      <nav class="games" aria-label=${gettext("Games")}>${games.map(gameCard)}</nav>
      ${unfinished.length > 0 ? continueSection(unfinished) : nothing}
      <section aria-labelledby="today">
        <div class="section-title">
          <h2 id="today">${gettext("Today")}</h2>
          <a class="text-button" href=${calendar}>${gettext("Past days")}</a>
        </div>
        <div class="dailies">${today.map(dailyCard)}</div>
      </section>
      <footer class="page-footer">
        <button class="button" @click=${() => askForPuzzle(app)}>${icon("open")} ${gettext("Open a puzzle")}</button>
      </footer>
      <div class="corner">${iconButton("settings", gettext("Settings"), () => openSettings(app))}</div>
    </main>
  `;
}

/** @param {App} app */
function updateOffer(app) {
  const update = async () => app.tell(await app.updates.apply());
  return html`<div class="card offer">
    <p>${gettext("A new version of Lamplit is ready. Your saves carry over.")}</p>
    <button class="button primary" @click=${update}>${pgettext("button", "Update")}</button>
  </div>`;
}

/** @param {HomeScreen["games"][number]} game */
function gameCard(game) {
  return html`
    <a class="card game-card" href=${game.route}>
      <div class="framed">${picture(game.picture)}</div>
      <div>
        <h2>${game.name}</h2>
        <p>${game.tagline}</p>
        <small>${game.stock}</small>
      </div>
    </a>
  `;
}

/** @param {HomeScreen["today"][number]} daily */
function dailyCard({ route, name, caption, isDone, streak }) {
  return html`
    <a class="card daily" href=${route}>
      ${isDone ? seal() : html`<span class="seal-place">${icon("flame")}</span>`}
      <div>
        <h3>${styled(gettext("<spoken>Today’s </spoken>{game}", { game: name }))}</h3>
        <p>${isDone ? styled(gettext("{caption}<spoken>, finished</spoken>", { caption })) : caption}</p>
        <small>${streakText(streak)}</small>
      </div>
    </a>
  `;
}

/** @param {HomeScreen["unfinished"]} unfinished */
function continueSection(unfinished) {
  const cards = unfinished.map(
    (puzzle) => html`
      <a class="card row-card" href=${puzzle.route}>
        <div class="framed">${picture(puzzle.picture)}</div>
        <div>
          <h3>${puzzle.name}</h3>
          <p>${puzzle.caption}</p>
          ${puzzle.isTicking ? html`<small class="ticking">${icon("clock")} ${gettext("Clock running")}</small>` : nothing}
          ${puzzle.hasVariants ? html`<small class="ticking">${icon("flag")} ${gettext("Another version is kept")}</small>` : nothing}
        </div>
        ${icon("next")}
      </a>
    `,
  );
  const older = cards.slice(UNFINISHED_IN_SIGHT);
  const more = npgettext("unfinished puzzles", "{count} more", "{count} more", older.length);
  return html`
    <section aria-labelledby="continue">
      <div class="section-title"><h2 id="continue">${pgettext("heading", "Continue")}</h2></div>
      <div class="row-cards">${cards.slice(0, UNFINISHED_IN_SIGHT)}</div>
      ${
        older.length > 0
          ? html`<details><summary>${more}</summary><div class="row-cards">${older}</div></details>`
          : nothing
      }
    </section>
  `;
}
