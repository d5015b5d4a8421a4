/** @import { WorkedRule } from "../protocol.js" */
import { html } from "lit-html";
import { picture } from "../board/scene.js";
import { pgettext } from "../messages.js";
import { icon } from "./icons.js";

/** @param {WorkedRule[]} rules */
export function workedRules(rules) {
  return html`<ol class="rules worked">${rules.map(workedRule)}</ol>`;
}

/** @param {WorkedRule} rule */
function workedRule({ text, diagrams }) {
  const figures = diagrams.map(
    (diagram) => html`
      <figure class=${diagram.isRight ? "right" : "wrong"}>
        <div class="framed">${picture(diagram.picture)}</div>
        <figcaption>
          ${icon(diagram.isRight ? "check" : "close")}
          <span class="visually-hidden">${diagram.isRight ? pgettext("diagram", "Right:") : pgettext("diagram", "Wrong:")}</span>
          ${diagram.caption}
        </figcaption>
      </figure>
    `,
  );
  return html`<li><p>${text}</p><div class="diagrams">${figures}</div></li>`;
}
