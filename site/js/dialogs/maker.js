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
  const ungraded = maker.challengeSize === null ? [] : [""];
  const offered = () => [
    ...ungraded,
    ...(maker.sizes.find(({ size }) => size === choice.size)?.grades ?? []),
  ];

  /** @param {Partial<typeof choice>} changes */
  function choose(changes) {
    Object.assign(choice, changes);
    if (!offered().includes(choice.grade)) choice.grade = offered().at(-1) ?? "";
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
    const grades = offered().map((grade) => ({ value: grade, label: grade || "any" }));
    /** @param {InputEvent} event */
    const type = (event) => choose({ seed: /** @type {HTMLInputElement} */ (event.target).value });
    return html`
      ${chips("Size", sizes, `${choice.size}`, (size) => choose({ size: Number(size) }))}
      ${chips("Grade", grades, choice.grade, (grade) => choose({ grade }))}
      <label class="field">
        <span>Seed (optional)</span>
        <input name="seed" inputmode="numeric" autocomplete="off" @input=${type} />
      </label>
      <p class="aside">${remark(maker, choice)} Any puzzle that you have begun stays under Continue.</p>
      <button class="button primary">${choice.seed.trim() ? "Generate from seed" : "New puzzle"}</button>
    `;
  };
  choose({});
  dialog.open("New puzzle", () => form(fields(), submit));
}

/**
 * @param {Maker} maker
 * @param {{size: number, grade: string}} choice
 */
function remark({ challengeSize }, { size, grade }) {
  if (grade) return "One solution, no guessing, against the clock.";
  if (size === challengeSize) return "This is the challenge: it is scored.";
  return `This is practice. The ${challengeSize}×${challengeSize} is the scored challenge.`;
}
