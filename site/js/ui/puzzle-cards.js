// The cards that both home and a game's front page offer.

/** @import { PackCard, UnfinishedCard } from "../protocol.js" */
import { html, nothing } from "lit-html";
import { gettext, npgettext, pgettext } from "../messages.js";
import { icon } from "./icons.js";
import { thumbnail } from "./thumbnail.js";
import { tallyBar } from "./widgets.js";

// Three unfinished puzzles make a row. In a column, they would push what follows out of sight.
const HAS_ROWS = "(min-width: 720px)";

/** @param {PackCard[]} packs */
export function packCards(packs) {
  if (packs.length === 0) return nothing;
  return html`<nav class="packs" aria-label=${gettext("Packs")}>${packs.map(packCard)}</nav>`;
}

/** @param {PackCard} pack */
export function packCard(pack) {
  return html`
    <a class="card pack-card" href=${pack.route}>
      ${thumbnail(pack.picture, pack.done === pack.total)}
      <div>
        <h2><bdi>${pack.title}</bdi></h2>
        ${pack.byline ? html`<p class="one-line">${pack.byline}</p>` : nothing}
        <small>${pack.stock}</small>
        ${pack.done > 0 ? tallyBar(pack) : nothing}
      </div>
      ${icon("next")}
    </a>
  `;
}

/** @param {UnfinishedCard[]} unfinished */
export function continueSection(unfinished) {
  if (unfinished.length === 0) return nothing;
  const cards = unfinished.map(
    (puzzle) => html`
      <a class="card row-card" href=${puzzle.route}>
        ${thumbnail(puzzle.picture)}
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
  const inSight = matchMedia(HAS_ROWS).matches ? 3 : 2;
  const older = cards.slice(inSight);
  const more = npgettext("unfinished puzzles", "{count} more", "{count} more", older.length);
  return html`
    <section aria-labelledby="continue">
      <div class="section-title"><h2 id="continue">${pgettext("heading", "Continue")}</h2></div>
      <div class="row-cards">${cards.slice(0, inSight)}</div>
      ${
        older.length > 0
          ? html`<details><summary>${more}</summary><div class="row-cards">${older}</div></details>`
          : nothing
      }
    </section>
  `;
}
