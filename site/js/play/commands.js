/** @import { Command, Direction } from "../protocol.js" */
/** @import { Play } from "./play.js" */
import { openCheckpoints } from "../dialogs/checkpoints.js";
import { openMenu } from "../dialogs/menu.js";
import { confirmRestart } from "../dialogs/restart.js";
import { openRules } from "../dialogs/rules.js";
import { openSettings } from "../dialogs/settings.js";
import { openRail, stepRail } from "./rail.js";

/**
 * Carries out what a key or a controller's button is bound to.
 * @param {Play} play
 * @param {Command} command
 */
export function perform(play, command) {
  switch (command.action) {
    case "move":
      return move(play, command.direction);
    case "activate":
      return activate(play);
    case "use":
      if (!play.confirmCursor()) return;
      play.moveCursor(play.cursor);
      return play.use(command.tool);
    case "hold":
      return play.update({ heldTool: play.tool(command.tool), isPanning: false });
    case "next-tool":
      return holdNeighbouringTool(play, 1);
    case "previous-tool":
      return holdNeighbouringTool(play, -1);
    case "link":
      return play.confirmCursor() && play.linkToward(command.direction, command.tool);
    case "sweep":
      return sweep(play, command.direction);
    case "pencil":
      return play.update({ isPencilling: !play.isPencilling });
    case "pan":
      return play.update({ isPanning: !play.isPanning });
    case "undo":
    case "redo":
      return play.answer ? undefined : play.ask(command.action);
    case "restart":
      return confirmRestart(play);
    case "fill":
      return play.state.canFill && play.takesMoves && play.ask("fill");
    case "checkpoints":
      return play.takesMoves && openCheckpoints(play);
    case "zoom-in":
      return play.viewport.zoomIn();
    case "zoom-out":
      return play.viewport.zoomOut();
    case "fit":
      return play.viewport.toggleFit();
    case "explain":
      return play.tutor.advance();
    case "menu":
      return openMenu(play);
    case "settings":
      return openSettings(play.app);
    case "rules":
      return openRules(play);
    case "let-go":
      return letGo(play);
    case "back":
      return letGo(play) || play.leave();
  }
}

/**
 * @param {Play} play
 * @param {Direction} direction
 */
function move(play, direction) {
  if (play.isRailOpen) return stepRail(direction);
  if (play.tutor.isTelling) return play.tutor.step(["right", "down"].includes(direction) ? 1 : -1);
  play.moveCursor(play.target(play.cursor.arrows[direction]) ?? play.cursor);
  play.viewport.reveal(play.cursor);
}

/**
 * @param {Play} play
 * @param {Direction} direction
 */
function sweep(play, direction) {
  if (!play.takesMoves || play.isPanning || !play.confirmCursor()) return;
  const from = play.cursor;
  move(play, direction);
  play.send({ tool: play.heldTool.id, cells: [from.cell, play.cursor.cell] });
}

/** @param {Play} play */
function activate(play) {
  if (play.isFinished) return play.focusWayOnward();
  if (play.answer) return play.tutor.hideAnswer();
  if (play.tutor.isTelling) return play.tutor.hasUnread ? play.tutor.step(1) : play.tutor.advance();
  if (!play.confirmCursor()) return;
  return play.controls.gesture === "pick" ? openRail(play) : play.activate(play.cursor);
}

/**
 * @param {Play} play
 * @param {number} step
 */
function holdNeighbouringTool(play, step) {
  const { tools } = play.controls;
  const heldTool = tools.at((tools.indexOf(play.heldTool) + step) % tools.length);
  play.update({ heldTool, isPanning: false });
}

/**
 * Lets go of the innermost thing in hand, and tells whether there was any.
 * @param {Play} play
 */
function letGo(play) {
  if (play.pointers.isHeld) play.pointers.cancel();
  else if (play.railPress) play.railPress = "cancelled";
  else if (play.isRailOpen) play.moveCursor(play.cursor);
  else if (play.answer) play.tutor.hideAnswer();
  else if (play.tutor.frame) play.tutor.close();
  else if (play.anchor) play.clearSelection();
  else return false;
  return true;
}
