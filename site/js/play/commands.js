/** @import { Command } from "../protocol.js" */
/** @import { Play } from "./play.js" */
import { openCheckpoints } from "../dialogs/checkpoints.js";
import { confirmRestart, openMenu } from "../dialogs/menu.js";
import { openSettings } from "../dialogs/settings.js";
import { openRules } from "../dialogs/views.js";

/**
 * Carries out what a key or a controller's button is bound to.
 * @param {Play} play
 * @param {Command} command
 */
export function perform(play, command) {
  const { viewport } = play.board;
  switch (command.action) {
    case "move":
      return move(play, command);
    case "activate":
      return activate(play);
    case "undo":
      return play.tutor.answer ? undefined : play.undo();
    case "redo":
      return play.tutor.answer ? undefined : play.ask("redo");
    case "trial":
      return play.offersTrial ? play.ask("begin-trial") : endTrial(play, "drop-trial");
    case "keep-trial":
      return play.tutor.isShowingSteps ? play.tutor.keep() : endTrial(play, "keep-trial");
    case "pause":
      return play.pause.take();
    case "restart":
      return confirmRestart(play);
    case "fill":
      return play.state.canFill && play.takesMoves && play.ask("fill");
    case "checkpoints":
      return play.takesMoves && openCheckpoints(play);
    case "zoom-in":
      return viewport.zoomIn();
    case "zoom-out":
      return viewport.zoomOut();
    case "fit":
      return viewport.toggleFit(play.gesture.cursor);
    case "explain":
      return play.tutor.advance();
    case "why":
      return why(play);
    case "menu":
      return openMenu(play);
    case "settings":
      // A change of language puts a new Play in its place.
      return openSettings(play.app, () => openMenu(play.app.play ?? play));
    case "rules":
      return openRules(play);
    case "let-go":
      return letGo(play);
    case "back":
      return letGo(play) || play.leave();
    default:
      return play.gesture.perform(command);
  }
}

/**
 * @param {Play} play
 * @param {Command} command
 */
function move({ gesture, tutor, review }, command) {
  const by = command.direction === "right" || command.direction === "down" ? 1 : -1;
  if (review.outline) return review.seek(review.index + by);
  if (gesture.isRailOpen || !tutor.isShowingSteps) return gesture.perform(command);
  // Down opens a step's cases, and Up leaves them.
  if (command.direction === "down" && tutor.case === null && tutor.cases.length > 0)
    tutor.showCase(0);
  else if (command.direction === "up" && tutor.case !== null) tutor.showCase(null);
  else tutor.step(by);
}

/**
 * Asks about the mistake that has been named, or the cursor's cell, or else a place to come.
 * @param {Play} play
 */
function why(play) {
  const { gesture, tutor } = play;
  if (tutor.explanation?.kind === "mistake") tutor.whyWrong();
  else if (gesture.namesCells && play.board.showsCursor()) tutor.whyHere([gesture.cursor.cell]);
  else tutor.askWhere();
}

/**
 * @param {Play} play
 * @param {"keep-trial" | "drop-trial"} op
 */
function endTrial(play, op) {
  if (play.state.isOnTrial && play.takesMoves) play.ask(op);
}

/** @param {Play} play */
function activate(play) {
  const { gesture, tutor } = play;
  if (play.isFinished) return play.focusWayOnward();
  if (tutor.answer) return tutor.hideAnswer();
  if (tutor.isShowingSteps) return tutor.hasUnread ? tutor.step(1) : tutor.advance();
  if (!gesture.confirmCursor()) return;
  if (play.isPointingAtCells) tutor.whyHere([gesture.cursor.cell]);
  else gesture.activate();
}

/**
 * Lets go of the innermost thing in hand, and tells whether there was any.
 * @param {Play} play
 */
function letGo(play) {
  const { board, gesture, tutor } = play;
  if (board.pointers.isHeld) board.pointers.cancel();
  else if (gesture.letGo()) return true;
  else if (tutor.answer) tutor.hideAnswer();
  else if (play.review.outline) play.closeReview();
  else if (tutor.case !== null) tutor.showCase(null);
  else if (tutor.frame || tutor.awaitsPlace) tutor.close();
  else if (gesture.clearSelection()) play.draw();
  else return false;
  return true;
}
