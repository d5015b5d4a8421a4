/** @import { App } from "../app.js" */
/** @import { AtlasScreen, ChartCard } from "../protocol.js" */
import { html, nothing } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import { picture } from "../board/scene.js";
import { chooseNewPuzzle } from "../dialogs/maker.js";
import { openSettings } from "../dialogs/settings.js";
import { gettext, ngettext, pgettext } from "../messages.js";
import { evictionAdvice } from "../ui/eviction-advice.js";
import { icon, seal } from "../ui/icons.js";
import { backLink, iconButton, styled } from "../ui/widgets.js";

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
export function atlasScreen(app, { name, tagline, help, maker, shelves }) {
  return html`
    <main class="page atlas">
      <header class="bar">
        ${backLink("#/")}
        <h1 tabindex="-1">${name} <small>${tagline}</small></h1>
        ${iconButton("settings", gettext("Settings"), () => openSettings(app))}
      </header>
      ${evictionAdvice(app)}
      <div class="actions atlas-actions">
        <a class="button" href=${help}>${icon("help")} ${gettext("How to play")}</a>
        <button class="button" @click=${() => chooseNewPuzzle(app, maker)}>
          ${icon("plus")} ${pgettext("kind of puzzle", "Endless")}
        </button>
      </div>
      <nav class="shelf-tabs" aria-label=${gettext("Shelves")}>${shelves.map(shelfTab)}</nav>
      ${guard([shelves], () => shelves.map(shelf))}
    </main>
  `;
}

/**
 * @param {AtlasScreen["shelves"][number]} shelf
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
 * @param {AtlasScreen["shelves"][number]} shelf
 * @param {number} index
 */
function shelf({ name, charts }, index) {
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
      <div class="charts">${charts.map((chart) => chartCard(name, chart))}</div>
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
