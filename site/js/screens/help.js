/** @import { App } from "../app.js" */
/** @import { HelpScreen } from "../protocol.js" */
import { html, nothing } from "lit-html";
import { walkthrough } from "../explain/walkthrough.js";
import { gettext, pgettext } from "../messages.js";
import { icon } from "../ui/icons.js";
import { backLink, keysList } from "../ui/widgets.js";
import { workedRules } from "../ui/worked-rules.js";

/**
 * @param {App} app
 * @param {HelpScreen} help
 */
export function helpScreen({ navigation }, help) {
  const { puzzle } = navigation;
  const onward = puzzle
    ? gettext("Back to your puzzle")
    : gettext("Play {game}", { game: help.name });
  const { controls } = help;
  const questions = help.questions.map(
    ([question, answer]) => html`<details><summary>${question}</summary><p>${answer}</p></details>`,
  );
  return html`
    <main class="page narrow prose">
      <header class="bar">
        ${backLink(navigation.wayBack(help.back))}
        <h1 tabindex="-1">${gettext("How to play {game}", { game: help.name })}</h1>
      </header>
      ${section(gettext("Goal"), html`<p class="lead">${help.goal}</p>`)}
      ${section(gettext("Rules"), workedRules(help.rules))}
      ${section(gettext("How it ends"), html`<p>${help.ending}</p>`)}
      ${section(gettext("Watch how to play"), walkthrough(help.walkthrough))}
      ${section(gettext("Tips"), html`<ul>${help.tips.map((tip) => html`<li>${tip}</li>`)}</ul>`)}
      ${section(gettext("Lessons"), html`${lessons(help.lessons)} <a class="button" href=${help.course}>${icon("book")} ${gettext("Follow them as a course")}</a>`)}
      ${section(
        gettext("Controls"),
        html`<p>${controls.how_to}</p>
          ${keysList(controls.gesture_help ?? [])}
          <div class="columns">
            <div><h3>${gettext("Keyboard")}</h3>${keysList(controls.key_help)}</div>
            <div><h3>${gettext("Controller")}</h3>${keysList(controls.button_help)}</div>
          </div>`,
      )}
      ${section(
        pgettext("best times", "Records"),
        help.records.map((text) => html`<p>${text}</p>`),
      )}
      ${section(gettext("Common questions"), html`<div>${questions}</div>`)}
      ${section(pgettext("heading", "About"), html`<p>${help.about}</p>`)}
      <footer class="page-footer"><a class="button primary" href=${puzzle ?? help.back}>${onward}</a></footer>
    </main>
  `;
}

/**
 * @param {string} title
 * @param {unknown} content
 */
function section(title, content) {
  return html`<section><div class="section-title"><h2>${title}</h2></div>${content}</section>`;
}

/** @param {HelpScreen["lessons"]} all */
function lessons(all) {
  const grades = [...new Set(all.map((lesson) => lesson.grade))];
  const groups = grades.map((grade) => {
    const links = all.filter((lesson) => lesson.grade === grade).map(lessonLink);
    return html`<h3 class="capitalised">${grade}</h3><div class="lesson-links">${links}</div>`;
  });
  return html`<p>${gettext("Each technique that Explain uses has a tiny board to try it on.")}</p>${groups}`;
}

/** @param {HelpScreen["lessons"][number]} lesson */
function lessonLink({ name, route, isDone }) {
  const tick = html`${icon("check")}<span class="visually-hidden">${pgettext("lesson", "finished")}</span>`;
  return html`<a class="button" href=${route}>${name} ${isDone ? tick : nothing}</a>`;
}
