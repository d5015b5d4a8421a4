/** @import { App } from "../app.js" */
/** @import { HomeScreen } from "../protocol.js" */
import { html, nothing } from "lit-html";
import { picture } from "../board/scene.js";
import { askForPuzzle } from "../dialogs/open.js";
import { openSettings } from "../dialogs/settings.js";
import { release } from "../host/release.js";
import { gettext } from "../messages.js";
import { dialog } from "../ui/dialog.js";
import { evictionAdvice } from "../ui/eviction-advice.js";
import { icon, lamp, seal } from "../ui/icons.js";
import { continueSection, packCard, packCards } from "../ui/puzzle-cards.js";
import { thumbnail } from "../ui/thumbnail.js";
import { updateOffer } from "../ui/update-offer.js";
import { iconButton, streakText, styled } from "../ui/widgets.js";

const SHORT_TITLE = 10;

/**
 * @param {App} app
 * @param {HomeScreen} screen
 */
export function homeScreen(app, screen) {
  const { games, today, calendar, statistics, featured, packs, sets, unfinished } = screen;
  return html`
    <main class="page home ${screen.hasProgress ? "returning" : ""}">
      <header class="masthead">
        ${lamp()}
        <h1 tabindex="-1" class=${release.title.length > SHORT_TITLE ? "long" : ""}><bdi>${release.title}</bdi></h1>
        <p>${gettext("Three logic puzzles for a quiet hour.")}</p>
      </header>
      ${updateOffer(app)}
      ${evictionAdvice(app)}
      ${packCards(featured)}
      <nav class="games" aria-label=${gettext("Games")}>${games.map(gameCard)}</nav>
      ${continueSection(unfinished)}
      <section aria-labelledby="today">
        <div class="section-title">
          <h2 id="today">${gettext("Today")}</h2>
          <a class="text-button" href=${calendar}>${gettext("Past days")}</a>
        </div>
        <div class="dailies">${today.map(dailyCard)}</div>
      </section>
      <footer class="page-footer">
        ${packs.length + sets.length > 0 ? html`<button class="button" @click=${() => showPacks(app)}>${icon("shelf")} ${gettext("Packs")}</button>` : nothing}
        <a class="button" href=${statistics}>${icon("plot")} ${gettext("Statistics")}</a>
        <button class="button" @click=${() => askForPuzzle(app)}>${icon("open")} ${gettext("Open a puzzle")}</button>
        <button class="button" @click=${() => chooseEditor(games)}>${icon("pencil")} ${gettext("Make a puzzle")}</button>
      </footer>
      <div class="corner">${iconButton("settings", gettext("Settings"), () => openSettings(app))}</div>
    </main>
  `;
}

/** @param {App} app */
function showPacks(app) {
  dialog.open(gettext("Packs"), () => {
    // The screen is read each time, since the one that shows while Python loads has no sets.
    const { packs = [], sets = [] } = app.screen?.kind === "home" ? app.screen : {};
    if (sets.length === 0) return packs.map(packCard);
    return html`
      <h3>${gettext("Your sets")}</h3>
      ${sets.map(packCard)}
      ${packs.length > 0 ? html`<h3>${gettext("With Lamplit")}</h3>` : nothing}
      ${packs.map(packCard)}
    `;
  });
}

/** @param {HomeScreen["games"]} games */
function chooseEditor(games) {
  const cards = games.map(
    ({ editor, name, tagline, picture }) => html`<a class="card row-card" href=${editor}>
      ${thumbnail(picture)}
      <div><h3>${name}</h3><p>${tagline}</p></div>
      ${icon("next")}
    </a>`,
  );
  dialog.open(gettext("Make a puzzle"), () => cards);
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
function dailyCard({ route, name, caption, isDone, isEvent, streak }) {
  return html`
    <a class="card daily ${isEvent ? "event" : ""}" href=${route}>
      ${isDone ? seal() : html`<span class="seal-place">${icon(isEvent ? "star" : "flame")}</span>`}
      <div>
        <h3>${styled(gettext("<spoken>Today’s </spoken>{game}", { game: name }))}</h3>
        <p>${isDone ? styled(gettext("{caption}<spoken>, finished</spoken>", { caption })) : caption}</p>
        ${isEvent ? html`<small>${gettext("Sunday special")}</small>` : nothing}
        <small>${streakText(streak)}</small>
      </div>
    </a>
  `;
}
