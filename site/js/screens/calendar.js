/** @import { CalendarScreen, Daily } from "../protocol.js" */
import { html, nothing } from "lit-html";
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
      ${day.puzzles.map((daily, index) => html`<td>${entry(daily, `${games[index].name}, ${day.name}`)}</td>`)}
    </tr>`,
  );
  return html`
    <main class="page narrow">
      <header class="bar">
        ${backLink("#/")}
        <h1 tabindex="-1">Daily puzzles <small>Gentle on Monday, hardest on Sunday.</small></h1>
      </header>
      <table class="calendar">
        <thead><tr><th scope="col"><span class="visually-hidden">Day</span></th>${heads}</tr></thead>
        <tbody>${rows}</tbody>
      </table>
      <footer class="page-footer"><a class="button" href=${earlier}>Earlier days</a></footer>
    </main>
  `;
}

/**
 * @param {Daily} daily
 * @param {string} name
 */
function entry({ route, size, grade, isDone, time }, name) {
  return html`<a class="card" href=${route}>
    <span class="visually-hidden">${name}${isDone ? ", finished" : ""}:</span>
    ${isDone ? seal() : nothing}
    <span>${size} <small>${time ?? grade}</small></span>
  </a>`;
}
