/** @import { App } from "../app.js" */
/** @import { Maker } from "../types.js" */
import { html } from "lit-html";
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
  const choice = { game: maker.game, size: maker.size, grade: maker.grade, seed: "" };
  const offer = () => maker.sizes.find(({ size }) => size === choice.size) ?? maker.sizes[0];
  const chosenGrade = () => offer().grades.find(({ value }) => value === choice.grade);

  /** @param {Partial<typeof choice>} changes */
  function choose(changes) {
    Object.assign(choice, changes);
    if (!chosenGrade()) choice.grade = offer().usual;
    dialog.redraw();
  }

  function submit() {
    if (!choice.seed.trim()) return newPuzzle(app, choice);
    const query = new URLSearchParams({
      size: `${choice.size}`,
      grade: choice.grade,
      seed: choice.seed,
    });
    return app.navigation.visit({ op: "open", route: `#/${maker.game}?${query}` });
  }

  const fields = () => {
    const sizes = maker.sizes.map(({ size }) => ({ value: `${size}`, label: `${size}×${size}` }));
    /** @param {InputEvent} event */
    const type = (event) => choose({ seed: /** @type {HTMLInputElement} */ (event.target).value });
    return html`
      ${chips("Size", sizes, `${choice.size}`, (size) => choose({ size: Number(size) }))}
      ${chips("Grade", offer().grades, choice.grade, (grade) => choose({ grade }))}
      <label class="field">
        <span>Seed (optional)</span>
        <input name="seed" inputmode="numeric" autocomplete="off" @input=${type} />
      </label>
      <p class="aside">${chosenGrade()?.remark} Any puzzle that you have begun stays under Continue.</p>
      <button class="button primary">${choice.seed.trim() ? "Generate from seed" : "New puzzle"}</button>
    `;
  };
  dialog.open("New puzzle", () => form(fields(), submit));
}
