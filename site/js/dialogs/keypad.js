import { html } from "lit-html";
import { pgettext } from "../messages.js";
import { upperDialog } from "../ui/dialog.js";

const DIGITS = [..."1234567890"];
const LETTERS = [..."abcdefghijklmnopqrstuvwxyz/:.-", ...DIGITS];

/**
 * Keys on screen, so that a controller can fill in a field.
 * @param {HTMLInputElement | HTMLTextAreaElement} field
 */
export function openKeypad(field) {
  if (field.readOnly) return;
  const isNumeric = field.inputMode === "numeric";
  let hasCapitals = false;

  /** @param {string} value */
  const write = (value) => {
    field.value = value;
    field.dispatchEvent(new InputEvent("input"));
    upperDialog.redraw();
  };
  const switchCase = () => {
    hasCapitals = !hasCapitals;
    upperDialog.redraw();
  };
  /**
   * @param {string} small
   * @param {number} index
   */
  const key = (small, index) => {
    const letter = hasCapitals ? small.toUpperCase() : small;
    return html`<button class="button" ?autofocus=${index === 0} @click=${() => write(field.value + letter)}>
      ${letter}
    </button>`;
  };
  const forWords = () => html`
    <button class="button" aria-pressed=${hasCapitals} @click=${switchCase}>${pgettext("keypad", "Capitals")}</button>
    <button class="button" @click=${() => write(`${field.value} `)}>${pgettext("keypad", "Space")}</button>
  `;
  upperDialog.open(
    pgettext("keypad", "Type"),
    () => html`
      <output class="typed">${field.value}</output>
      <div class="keypad">${(isNumeric ? DIGITS : LETTERS).map(key)}</div>
      <div class="actions wrapping">
        ${isNumeric ? "" : forWords()}
        <button class="button" @click=${() => write(field.value.slice(0, -1))}>${pgettext("keypad", "Delete")}</button>
        <button class="button primary" @click=${upperDialog.close}>${pgettext("keypad", "Done")}</button>
      </div>
    `,
  );
}
