/** @import { Play } from "../play/play.js" */
import { perform } from "../play/commands.js";
import { isDialogOpen } from "../ui/dialog.js";

const REPEATABLE = ["move", "undo", "redo"];

/** @param {() => Play | null} currentPlay */
export function listenToKeys(currentPlay) {
  addEventListener("keydown", (event) => {
    const play = currentPlay();
    if (!play || event.altKey || isDialogOpen() || belongsToControl(event)) return;
    const command = play.controls.keys[keyName(event)];
    if (!command) return;
    event.preventDefault();
    if (!event.repeat || REPEATABLE.includes(command.action)) perform(play, command);
  });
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
  if (target.closest("input, select, textarea")) return true;
  return (key === "Enter" || key === " ") && target.closest("button, a, summary") !== null;
}
