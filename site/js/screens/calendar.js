/** @import { CalendarEntry, CalendarScreen } from "../protocol.js" */
import { html, nothing } from "lit-html";
import { gettext, pgettext } from "../messages.js";
import { seal } from "../ui/icons.js";
import { backLink, streakText } from "../ui/widgets.js";

/** @param {CalendarScreen} screen */
export function calendarScreen({ games, days, earlier }) {
  const heads = games.map(
    ({ name, streak }) => html`<th scope="col">${name}<small>${streakText(streak)}</small></th>`,
  );
  const rows = days.map(
    (day) => html`<tr>
      <th scope="row">${day.name}</th>
      ${day.puzzles.map((daily, index) => html`<td>${entry(daily, games[index].name, day.name)}</td>`)}
    </tr>`,
  );
  return html`
    <main class="page narrow">
      <header class="bar">
        ${backLink("#/")}
        <h1 tabindex="-1">${gettext("Daily puzzles")} <small>${gettext("Gentle on Monday, hardest on Sunday.")}</small></h1>
      </header>
      <table class="calendar">
        <thead><tr><th scope="col"><span class="visually-hidden">${pgettext("calendar", "Day")}</span></th>${heads}</tr></thead>
        <tbody>${rows}</tbody>
      </table>
      <footer class="page-footer"><a class="button" href=${earlier}>${gettext("Earlier days")}</a></footer>
    </main>
  `;
}

/**
 * @param {CalendarEntry} daily
 * @param {string} game
 * @param {string} day
 */
function entry({ route, size, grade, isDone, time }, game, day) {
  const name = isDone
    ? gettext("{game}, {day}, finished:", { game, day })
    : gettext("{game}, {day}:", { game, day });
  return html`<a class="card" href=${route}>
    <span class="visually-hidden">${name}</span>
    ${isDone ? seal() : nothing}
    <span>${size} <small>${time ?? grade}</small></span>
  </a>`;
}
