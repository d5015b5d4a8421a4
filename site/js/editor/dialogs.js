// The dialogs about the draft on screen.

/** @import { DraftState } from "../protocol.js" */
/** @import { Editor } from "./editor.js" */
import { html } from "lit-html";
import { gettext, pgettext } from "../messages.js";
import { dialog } from "../ui/dialog.js";
import { form } from "../ui/form.js";
import { sideSteppers } from "../ui/sides.js";
import { chips } from "../ui/widgets.js";

/** @param {Editor} editor */
export function openSetup(editor) {
  const { app, draft, screen } = editor;
  const wish = { width: draft.width, height: draft.height, symmetry: draft.symmetry };

  /** @param {Partial<typeof wish>} changes */
  function choose(changes) {
    Object.assign(wish, changes);
    dialog.redraw();
  }

  /** @param {Record<string, string>} values */
  async function apply({ title, author }) {
    const { route } = screen;
    const { error } = await app.ask({ op: "describe-draft", route, title, author, ...wish });
    if (!error) dialog.close();
    return error?.message;
  }

  /** @param {string} symmetry */
  const setSymmetry = (symmetry) =>
    choose({ symmetry: /** @type {DraftState["symmetry"]} */ (symmetry) });
  const isCut = () => !draft.isBlank && (wish.width < draft.width || wish.height < draft.height);
  const aside = () =>
    isCut()
      ? gettext("The right or the bottom is cut off. Undo brings it back.")
      : gettext("With symmetry, each new clue or wall gets a twin.");
  const fields = () => html`
    <label class="field"><span>${gettext("Title")}</span><input name="title" autocomplete="off" value=${draft.title} /></label>
    <label class="field"><span>${gettext("Author")}</span><input name="author" autocomplete="nickname" value=${draft.author} /></label>
    ${sideSteppers(screen.sides, wish, choose)}
    ${chips(gettext("Symmetry"), screen.symmetries, wish.symmetry, setSymmetry)}
    <p class="aside">${aside()}</p>
    <button class="button primary">${pgettext("button", "Save")}</button>
  `;
  dialog.open(gettext("This draft"), () => html`<div class="maker">${form(fields(), apply)}</div>`);
}

/**
 * @param {Editor} editor
 * @param {() => void} then
 */
export function askForNumber(editor, then) {
  /** @param {Record<string, string>} values */
  async function take({ number }) {
    editor.hand.number = number.trim() || undefined;
    dialog.close();
    if (editor.hand.number) then();
    return undefined;
  }
  const field = html`<div class="field-and-button">
    <label class="field"><span>${gettext("Number")}</span><input name="number" inputmode="numeric" maxlength="5" autocomplete="off" autofocus /></label>
    <button class="button primary">${pgettext("button", "Done")}</button>
  </div>`;
  dialog.open(gettext("A larger number"), () => form(field, take));
}

/** @param {Editor} editor */
export function openFindings(editor) {
  dialog.open(
    gettext("Findings"),
    () => html`
      <h3>${editor.findings?.headline}</h3>
      <p>${editor.findings?.views?.[0].caption}</p>
      ${editor.findings?.notes?.map((note) => html`<p class="aside">${note}</p>`)}
      ${techniqueList(editor)}
    `,
  );
}

/** @param {Editor} editor */
export function techniqueList({ findings }) {
  const rows = findings?.techniques?.map(
    ({ name, grade, tier, count, route }) => html`<li>
      <a href=${route}>
        <span>${name}</span><span class="grade tier-${tier}">${grade}</span>
        <small>${pgettext("uses of a technique", "{count}×", { count })}</small>
      </a>
    </li>`,
  );
  if (!rows?.length) return undefined;
  return html`<ul class="plain-list techniques" aria-label=${gettext("Techniques")}>${rows}</ul>`;
}
