/** @import { App } from "../app.js" */
/** @import { Maker, PuzzleKind } from "../protocol.js" */
import { html } from "lit-html";
import { entropy } from "../engine/stamp.js";
import { gettext } from "../messages.js";
import { dialog } from "../ui/dialog.js";
import { form } from "../ui/form.js";
import { sideSteppers } from "../ui/sides.js";
import { chips, toggle } from "../ui/widgets.js";

/**
 * @param {App} app
 * @param {PuzzleKind} kind
 */
export function newPuzzle(app, { game, width, height, grade, isSymmetric }) {
  const size = `${width}x${height}`;
  return app.navigation.visit({ op: "new", game, size, grade, isSymmetric, entropy: entropy() });
}

/**
 * Returns the grades that a shape can have, and the one of them that a choice comes to.
 * @param {Maker} maker
 * @param {PuzzleKind} kind
 */
export function offerFor({ sides, offers, offerAt }, { width, height, grade, isSymmetric }) {
  const offer = offers[offerAt[sides.indexOf(height)][sides.indexOf(width)]];
  const grades = offer.grades.filter(({ canBeSymmetric }) => canBeSymmetric || !isSymmetric);
  const named = (/** @type {string} */ name) => grades.find(({ value }) => value === name);
  // A shape lacks only the hardest grades, so its last is the nearest to any that it lacks.
  const nearest = (grade ? undefined : named(offer.usual)) ?? grades[grades.length - 1];
  return { grades, chosen: named(grade) ?? nearest };
}

/**
 * Asks for a shape, a grade and perhaps a seed.
 * @param {App} app
 * @param {Maker} maker
 */
export function chooseNewPuzzle(app, maker) {
  // The grade that was wished for comes back once a shape can have it again.
  const wish = { ...maker.chosen };
  const kind = () => ({ ...wish, grade: offerFor(maker, wish).chosen.value });

  /** @param {Partial<PuzzleKind>} changes */
  function choose(changes) {
    Object.assign(wish, changes);
    dialog.redraw();
  }

  /** @param {Record<string, string>} values */
  function fromSeed({ seed }) {
    const { game, width, height, grade, isSymmetric } = kind();
    const symmetric = isSymmetric ? "1" : "0";
    const query = new URLSearchParams({ size: `${width}x${height}`, grade, symmetric, seed });
    return app.navigation.visit({ op: "open", route: `#/${game}?${query}` });
  }

  const fields = () => {
    const { chosen } = offerFor(maker, wish);
    const aside = gettext("{remark} Any puzzle that you have begun stays under Continue.", {
      remark: chosen.remark,
    });
    return html`
      ${kindFields(maker, wish, choose)}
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
  dialog.open(
    gettext("New puzzle"),
    () => html`<div class="maker">
      ${form(fields(), () => newPuzzle(app, kind()))} ${form(seedField, fromSeed)}
    </div>`,
  );
}

/**
 * The choice of a shape, a grade and symmetry.
 * @param {Maker} maker
 * @param {PuzzleKind} wish
 * @param {(changes: Partial<PuzzleKind>) => void} choose
 */
export function kindFields(maker, wish, choose) {
  const { grades, chosen } = offerFor(maker, wish);
  return html`
    ${shapeFields(maker, wish, choose)}
    ${chips(gettext("Grade"), grades, chosen.value, (grade) => choose({ grade }))}
    ${toggle(gettext("Symmetric"), wish.isSymmetric, (isSymmetric) => choose({ isSymmetric }))}
  `;
}

/**
 * @param {Maker} maker
 * @param {PuzzleKind} kind
 * @param {(changes: Partial<PuzzleKind>) => void} choose
 */
function shapeFields({ sides, squares }, { width, height }, choose) {
  const sizes = squares.map((side) => ({ value: `${side}`, label: `${side}×${side}` }));
  const square = (/** @type {string} */ side) => choose({ width: +side, height: +side });
  return html`
    ${chips(gettext("Size"), sizes, width === height ? `${width}` : "", square)}
    ${sideSteppers(sides, { width, height }, choose)}
  `;
}
