/** @import { App } from "../app.js" */
/** @import { Maker } from "../protocol.js" */
import { html } from "lit-html";
import { gettext } from "../messages.js";
import { dialog } from "../ui/dialog.js";
import { form } from "../ui/form.js";
import { chips } from "../ui/widgets.js";

/**
 * @param {App} app
 * @param {Pick<Maker, "game" | "size" | "grade">} kind
 */
export function newPuzzle(app, { game, size, grade }) {
  const [entropy] = crypto.getRandomValues(new Uint32Array(1));
  return app.navigation.visit({ op: "new", game, size: `${size}`, grade, entropy });
}

/**
 * Asks for a size, a grade and perhaps a seed.
 * @param {App} app
 * @param {Maker} maker
 */
export function chooseNewPuzzle(app, maker) {
  const choice = { game: maker.game, size: maker.size, grade: maker.grade };
  const offer = () => maker.sizes.find(({ size }) => size === choice.size) ?? maker.sizes[0];
  const chosenGrade = () => offer().grades.find(({ value }) => value === choice.grade);

  /** @param {Partial<typeof choice>} changes */
  function choose(changes) {
    Object.assign(choice, changes);
    if (!chosenGrade()) choice.grade = offer().usual;
    dialog.redraw();
  }

  /** @param {Record<string, string>} values */
  function fromSeed({ seed }) {
    const query = new URLSearchParams({
      size: `${choice.size}`,
      grade: choice.grade,
      seed,
    });
    return app.navigation.visit({ op: "open", route: `#/${maker.game}?${query}` });
  }

  const fields = () => {
    const sizes = maker.sizes.map(({ size }) => ({ value: `${size}`, label: `${size}×${size}` }));
    const aside = gettext("{remark} Any puzzle that you have begun stays under Continue.", {
      remark: chosenGrade()?.remark ?? "",
    });
    return html`
      ${chips(gettext("Size"), sizes, `${choice.size}`, (size) => choose({ size: Number(size) }))}
      ${chips(gettext("Grade"), offer().grades, choice.grade, (grade) => choose({ grade }))}
      <p class="aside">${aside}</p>
      <button class="button primary">${gettext("New puzzle")}</button>
    `;
  };
  const seedField = html`
    <div class="field-and-button">
      <label class="field"><span>${gettext("Seed")}</span><input name="seed" inputmode="numeric" autocomplete="off" /></label>
      <button class="button">${gettext("Generate from seed")}</button>
    </div>
  `;
  dialog.open(gettext("New puzzle"), () => [
    form(fields(), () => newPuzzle(app, choice)),
    form(seedField, fromSeed),
  ]);
}
