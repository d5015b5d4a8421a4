/** @import { App } from "../app.js" */
import { perform } from "../play/commands.js";
import { topDialog } from "../ui/dialog.js";
import { moveFocus } from "./focus.js";

const REPEATABLE = ["move", "sweep", "zoom-in", "zoom-out", "undo", "redo"];

/** @param {App} app */
export function listenToKeys(app) {
  // The board shows its cursor to a keyboard, but not under a finger or a mouse.
  const page = document.documentElement;
  addEventListener("pointerdown", ({ target }) => {
    if (!(target instanceof Element && target.closest(".panel"))) page.removeAttribute("data-keys");
  });
  addEventListener("keydown", (event) => {
    page.toggleAttribute("data-keys", true);
    if (event.altKey || belongsToControl(event)) return;
    if (event.key === "Escape" && app.engine.progress) {
      app.ask({ op: "cancel" });
    } else if (app.play && !topDialog()) {
      const command = app.play.controls.keys[keyName(event)];
      if (!command) return;
      event.preventDefault();
      if (!event.repeat || REPEATABLE.includes(command.action)) perform(app.play, command);
    } else {
      stepThroughMenu(event);
    }
  });
}

/**
 * Arrows move within a menu or a shelf. Elsewhere they scroll, as usual.
 * @param {KeyboardEvent} event
 */
function stepThroughMenu(event) {
  const direction = /^Arrow(\w+)$/.exec(event.key)?.[1].toLowerCase();
  if (
    direction &&
    event.target instanceof Element &&
    event.target.closest(".menu, .charts, .checkpoints")
  ) {
    event.preventDefault();
    moveFocus(/** @type {import("../types.js").Direction} */ (direction));
  }
}

/**
 * Names a key press as the games' key maps do: "z", "Shift+1", "Mod+Shift+z", "ArrowUp".
 * @param {KeyboardEvent} event
 */
function keyName(event) {
  const hasMod = event.ctrlKey || event.metaKey;
  let key = event.key === " " ? "Space" : event.key;
  let hasShift = event.shiftKey;
  if (/^\d$/.test(key)) {
    // Some layouts need Shift to type a digit at all.
    hasShift = false;
  } else if (/^Digit\d$/.test(event.code)) {
    key = event.code.slice(-1);
  } else if (key.length === 1) {
    // On a keyboard without Latin letters, a key goes by its place.
    const isByPlace = /\P{ASCII}/u.test(key) && /^Key[A-Z]$/.test(event.code);
    key = (isByPlace ? event.code.slice(-1) : key).toLowerCase();
    hasShift &&= hasMod;
  }
  return `${hasMod ? "Mod+" : ""}${hasShift ? "Shift+" : ""}${key}`;
}

/** @param {KeyboardEvent} event */
function belongsToControl({ target, key }) {
  if (!(target instanceof Element)) return false;
  if (target.closest("select")) return key !== "Escape";
  if (target.closest("input, textarea")) return true;
  return (key === "Enter" || key === " ") && target.closest("button, a, summary") !== null;
}
