/** @import { Command } from "../types.js" */
/** @import { Play } from "./play.js" */
import { confirmRestart } from "../screens/play-dialogs.js";
import { openRail, stepRail } from "./rail.js";

/**
 * Carries out what a key is bound to.
 * @param {Play} play
 * @param {Command} command
 */
export function perform(play, command) {
  switch (command.action) {
    case "move":
      if (play.isRailOpen) return stepRail(command.direction);
      return play.moveCursor(play.target(play.cursor.arrows[command.direction]) ?? play.cursor);
    case "activate":
      return play.controls.gesture === "pick" ? openRail(play) : play.activate(play.cursor);
    case "use":
      play.moveCursor(play.cursor);
      return play.use(command.tool);
    case "hold":
      return play.update({ heldTool: play.tool(command.tool), isPanning: false });
    case "link":
      return play.linkToward(command.direction);
    case "pencil":
      return play.update({ isPencilling: !play.isPencilling });
    case "pan":
      return play.update({ isPanning: !play.isPanning });
    case "undo":
    case "redo":
      return play.ask(command.action);
    case "restart":
      return confirmRestart(play);
    case "back":
      return goBack(play);
  }
}

/**
 * Lets go of the innermost thing in hand, or else leaves the puzzle.
 * @param {Play} play
 */
function goBack(play) {
  if (play.pointers.isHeld) play.pointers.cancel();
  else if (play.isRailOpen) play.moveCursor(play.cursor);
  // In a linking game Escape is pressed freely to clear the selection, so it never leaves.
  else if (play.controls.gesture === "link") play.update({ anchor: null });
  else location.hash = play.screen.back;
}
