/** @import { App } from "../app.js" */
import { topDialog } from "../ui/dialog.js";
import { followBackLink, moveFocus } from "./focus.js";

const REPEATABLE = ["move", "sweep", "zoom-in", "zoom-out", "undo", "redo"];
const INPUT_METHOD_CODE = 229;

/** @param {App} app */
export function listenToKeys(app) {
  // The board's cursor is bold for a keyboard, but not under a finger or a mouse.
  const page = document.documentElement;
  addEventListener("pointerdown", ({ target }) => {
    if (!(target instanceof Element && target.closest(".panel"))) page.removeAttribute("data-keys");
  });
  addEventListener("keydown", leaveToInputMethod, { capture: true });
  addEventListener("keydown", (event) => {
    press(app, event);
    // Afterwards, so that the key is judged by what could be seen when it was pressed.
    page.toggleAttribute("data-keys", true);
  });
}

/**
 * While text is being composed, Enter chooses a word and Escape drops it. Neither is meant for us.
 * @param {KeyboardEvent} event
 */
function leaveToInputMethod(event) {
  // Safari ends the composition before it reports the key, which then has only this code.
  if (!event.isComposing && event.keyCode !== INPUT_METHOD_CODE) return;
  event.stopImmediatePropagation();
  if (["Enter", "Escape"].includes(event.key)) event.preventDefault();
}

/**
 * @param {App} app
 * @param {KeyboardEvent} event
 */
function press(app, event) {
  if (event.altKey || belongsToControl(event)) return;
  if (event.key === "Escape" && app.engine.progress) {
    app.ask({ op: "cancel" });
  } else if (app.stage && !topDialog()) {
    const { keys } = app.stage.controls;
    const name = keyNames(event).find((each) => each in keys);
    if (!name) return;
    event.preventDefault();
    if (!event.repeat || REPEATABLE.includes(keys[name].action)) app.stage.perform(keys[name]);
  } else if (event.key === "Escape" && !topDialog()) {
    // In a list, it may only have closed the options.
    if (!event.repeat && !(event.target instanceof HTMLSelectElement)) followBackLink();
  } else {
    stepThroughMenu(event);
  }
}

/**
 * Arrows move within a menu, a shelf, a month or a dialog's buttons. Elsewhere they scroll, as usual.
 * @param {KeyboardEvent} event
 */
function stepThroughMenu(event) {
  const direction = /^Arrow(\w+)$/.exec(event.key)?.[1].toLowerCase();
  if (
    direction &&
    event.target instanceof Element &&
    event.target.closest(".menu, .charts, .checkpoints, .calendar, dialog .actions")
  ) {
    event.preventDefault();
    moveFocus(/** @type {import("../protocol.js").Direction} */ (direction));
  }
}

/**
 * Names a key press as the games' key maps do: "z", "Shift+1", "Mod+Shift+z", "ArrowUp". A digit's
 * key can type something else, and then it has two names, the likelier first.
 * @param {KeyboardEvent} event
 */
function keyNames(event) {
  const hasMod = event.ctrlKey || event.metaKey;
  const typed = typedName(event, hasMod);
  const [, block, digit] = /^(Digit|Numpad)(\d)$/.exec(event.code) ?? [];
  let names = [typed];
  if (block === "Numpad" && isShiftedOnNumpad(event)) {
    names = [`Shift+${digit}`, typed];
  } else if (block === "Digit" && !/^\d$/.test(event.key)) {
    // Unshifted, the 1 key types "+" in Czech, which zooms, and "&" in French, which is just 1.
    names = event.shiftKey ? [`Shift+${digit}`, typed] : [typed, digit];
  }
  return names.map((name) => (hasMod ? `Mod+${name}` : name));
}

/**
 * @param {KeyboardEvent} event
 * @param {boolean} hasMod
 */
function typedName({ key, code, shiftKey }, hasMod) {
  const shift = shiftKey ? "Shift+" : "";
  if (key === " ") return `${shift}Space`;
  if (key.length > 1) return shift + key;
  // On a keyboard without Latin letters, a key goes by its place.
  const isByPlace = /\P{ASCII}/u.test(key) && /^Key[A-Z]$/.test(code);
  const character = (isByPlace ? code.slice(-1) : key).toLowerCase();
  // Some layouts need Shift to type a character at all, even a digit.
  return hasMod ? shift + character : character;
}

/**
 * With Num Lock on, Windows turns Shift+2 into a bare ArrowDown.
 * @param {KeyboardEvent} event
 */
function isShiftedOnNumpad(event) {
  return event.shiftKey || (event.getModifierState("NumLock") && !/^\d$/.test(event.key));
}

/** @param {KeyboardEvent} event */
function belongsToControl({ target, key }) {
  if (!(target instanceof Element)) return false;
  if (target.closest("select")) return key !== "Escape";
  if (target.closest("input, textarea")) return true;
  return (key === "Enter" || key === " ") && target.closest("button, a, summary") !== null;
}
