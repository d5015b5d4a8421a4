/** @import { App } from "../app.js" */
/** @import { HomeScreen } from "../types.js" */
import { html, nothing } from "lit-html";
import { picture } from "../board/scene.js";
import { icon, lamp } from "../ui/icons.js";
import { askForPuzzle } from "./open-dialog.js";

/**
 * @param {App} app
 * @param {HomeScreen} screen
 */
export function homeScreen(app, { games, unfinished }) {
  return html`
    <main class="page home">
      <header class="masthead">
        ${lamp()}
        <h1 tabindex="-1">Lamplit</h1>
        <p>Three logic puzzles for a quiet hour.</p>
      </header>
      <nav class="games" aria-label="Games">${games.map(gameCard)}</nav>
      ${unfinished.length > 0 ? continueSection(unfinished) : nothing}
      <footer class="page-footer">
        <button class="button" @click=${() => askForPuzzle(app)}>
          ${icon("open")} Open a puzzle
        </button>
        <a class="quiet-link" href="licences.txt">Licences</a>
      </footer>
    </main>
  `;
}

/** @param {HomeScreen["games"][number]} game */
function gameCard(game) {
  return html`
    <a class="card game-card" href=${game.route}>
      <div class="framed">${picture(game.picture)}</div>
      <div>
        <h2>${game.name}</h2>
        <p>${game.tagline}</p>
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
        </div>
        ${icon("next")}
      </a>
    `,
  );
  return html`
    <section aria-labelledby="continue">
      <h2 class="section-title" id="continue">Continue</h2>
      <div class="row-cards">${cards}</div>
    </section>
  `;
}
