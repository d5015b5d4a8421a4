/** @import { App } from "../app.js" */
/** @import { AtlasScreen, ChartCard, Shelf, Suggestion } from "../protocol.js" */
import { html, nothing } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import { picture } from "../board/scene.js";
import { chooseNewPuzzle } from "../dialogs/maker.js";
import { openSettings } from "../dialogs/settings.js";
import { gettext, ngettext, pgettext } from "../messages.js";
import { evictionAdvice } from "../ui/eviction-advice.js";
import { icon, seal } from "../ui/icons.js";
import { introOffer } from "../ui/intro-offer.js";
import { backLink, chips, iconButton, styled, toggle } from "../ui/widgets.js";

/** @typedef {{grade: string, isUnfinishedOnly: boolean}} Filter */

/** @type {Filter} */
const EVERYTHING = { grade: "", isUnfinishedOnly: false };
/** By atlas, so that coming back from a chart finds the shelves as they were. @type {Map<string, Filter>} */
const filters = new Map();

// A shelf is the current one once its top is in the upper part of the window.
addEventListener("scroll", () => {
  const reached = [...document.querySelectorAll(".atlas section")].findLastIndex(
    (section) => section.getBoundingClientRect().top < innerHeight / 3,
  );
  document.querySelectorAll(".shelf-tabs button").forEach((tab, index) => {
    tab.ariaCurrent = String(index === Math.max(0, reached));
  });
});

/**
 * @param {App} app
 * @param {AtlasScreen} screen
 */
export function atlasScreen(app, screen) {
  const { route, name, tagline, help, course, maker, suggestion, shelves } = screen;
  const intro = introOffer(app, screen);
  const filter = filters.get(route) ?? EVERYTHING;
  /** @param {Partial<Filter>} changes */
  const change = (changes) => {
    filters.set(route, { ...filter, ...changes });
    app.draw();
  };
  const stocked = shelves.filter(({ charts }) => charts.some((chart) => passes(chart, filter)));
  return html`
    <main class="page atlas">
      <header class="bar">
        ${backLink("#/")}
        <h1 tabindex="-1">${name} <small>${tagline}</small></h1>
        ${iconButton("settings", gettext("Settings"), () => openSettings(app))}
      </header>
      ${intro ? html`<div class="card">${intro}</div>` : nothing}
      ${suggestion ? nextForYou(suggestion) : nothing}
      <div class="actions atlas-actions">
        <a class="button" href=${help}>${icon("help")} ${gettext("How to play")}</a>
        <a class="button" href=${course}>${icon("book")} ${gettext("Course")}</a>
        <button class="button" @click=${() => chooseNewPuzzle(app, maker)}>
          ${icon("plus")} ${pgettext("kind of puzzle", "Endless")}
        </button>
      </div>
      ${evictionAdvice(app)}
      ${filterControls(shelves, filter, change)}
      ${
        stocked.length > 0
          ? html`<nav class="shelf-tabs" aria-label=${gettext("Shelves")}>${stocked.map(shelfTab)}</nav>`
          : html`<p class="all-sealed" role="status">${gettext("You have sealed every one of these.")}</p>`
      }
      ${guard([shelves, filter], () => stocked.map((each, index) => shelf(each, index, filter)))}
    </main>
  `;
}

/** @param {Suggestion} suggestion */
function nextForYou({ chart, caption, reason }) {
  return html`
    <a class="card next-for-you" href=${chart.route}>
      <div class="framed">${picture(chart.picture)}</div>
      <div>
        <h2>${gettext("Next for you")}</h2>
        <p>${caption}</p>
        <small>${reason}</small>
      </div>
      ${icon("next")}
    </a>
  `;
}

/**
 * @param {Shelf[]} shelves
 * @param {Filter} filter
 * @param {(changes: Partial<Filter>) => void} change
 */
function filterControls(shelves, filter, change) {
  const charts = shelves.flatMap((each) => each.charts).sort((one, other) => one.tier - other.tier);
  const grades = [...new Set(charts.map(({ grade }) => grade))];
  const options = [
    { value: "", label: pgettext("grades", "all") },
    ...grades.map((grade) => ({ value: grade, label: grade })),
  ];
  return html`
    <div class="filters">
      ${chips(gettext("Grade"), options, filter.grade, (grade) => change({ grade }))}
      ${toggle(gettext("Unfinished only"), filter.isUnfinishedOnly, (isUnfinishedOnly) => change({ isUnfinishedOnly }))}
    </div>
  `;
}

/**
 * @param {ChartCard} chart
 * @param {Filter} filter
 */
function passes(chart, { grade, isUnfinishedOnly }) {
  return (!grade || chart.grade === grade) && !(isUnfinishedOnly && chart.state === "finished");
}

/**
 * @param {Shelf} shelf
 * @param {number} index
 */
function shelfTab({ name }, index) {
  const jump = () => {
    const section = document.getElementById(`shelf-${index}`);
    section?.scrollIntoView();
    section?.querySelector("a")?.focus({ preventScroll: true });
  };
  return html`<button aria-current=${index === 0} @click=${jump}>${name}</button>`;
}

/**
 * @param {Shelf} shelf
 * @param {number} index
 * @param {Filter} filter
 */
function shelf({ name, charts }, index, filter) {
  const shown = charts.filter((chart) => passes(chart, filter));
  const finished = charts.filter((chart) => chart.state === "finished").length;
  const tally = ngettext("{count} of {all} sealed", "{count} of {all} sealed", finished, {
    all: charts.length,
  });
  return html`
    <section id="shelf-${index}" aria-label=${gettext("{size} shelf", { size: name })}>
      <div class="section-title">
        <h2>${name}</h2>
        <p>${tally}</p>
      </div>
      <div class="charts">${shown.map((chart) => chartCard(name, chart))}</div>
    </section>
  `;
}

/**
 * @param {string} shelfName
 * @param {ChartCard} chart
 */
function chartCard(shelfName, chart) {
  const title = gettext("<spoken>{size} chart </spoken><b>{number}</b>", {
    size: shelfName,
    number: chart.number,
  });
  const running = styled(gettext("<spoken>clock </spoken>running"));
  const ticking = html`<span class="ticking">${icon("clock")}${running}</span>`;
  const resting = chart.state === "begun" ? pgettext("chart", "in progress") : (chart.time ?? "");
  const note = chart.isTicking ? ticking : resting;
  return html`
    <a class="chart" href=${chart.route}>
      <div class="framed">${picture(chart.picture)}${chart.state === "finished" ? seal() : nothing}</div>
      <span class="chart-name">
        ${styled(title)}
        <span class="grade tier-${chart.tier}">${chart.grade}</span>
      </span>
      <small>
        <span class="visually-hidden">${chart.state === "finished" ? pgettext("chart", "finished") : ""}</span> ${note}
      </small>
      ${chart.best ? html`<small class="best"><bdi>${chart.best.name}</bdi> ${chart.best.time}</small>` : nothing}
      ${chart.best && !chart.best.isOwn ? html`<small class="best">${pgettext("time", "self-reported")}</small>` : nothing}
    </a>
  `;
}
