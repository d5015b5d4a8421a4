/** @import { Play } from "../play/play.js" */
/** @import { Item } from "../ui/menu.js" */

import { html, nothing } from "lit-html";
import { withConsent } from "../explain/consent.js";
import { isEmbedded } from "../host/embedder.js";
import { hasController } from "../input/pads.js";
import { gettext } from "../messages.js";
import { confirm } from "../ui/confirm.js";
import { dialog } from "../ui/dialog.js";
import { onBoard, showMenu } from "../ui/menu.js";
import { openCheckpoints } from "./checkpoints.js";
import { chooseNewPuzzle } from "./maker.js";
import { askForPuzzle } from "./open.js";
import { openPrinting } from "./print.js";
import { openTimes, showLatestScore } from "./records.js";
import { openSettings } from "./settings.js";
import { openSharing } from "./share.js";
import { openBoardText, openOverview } from "./views.js";

/**
 * The one place for every rare action.
 * @param {Play} play
 */
export function openMenu(play) {
  showMenu([
    hasController() ? panelItems(play) : [],
    solvingItems(play),
    puzzleItems(play),
    elsewhereItems(play),
  ]);
}

/**
 * What has a button under the board, where a controller's D-pad does not go.
 * @param {Play} play
 * @returns {(Item | false)[]}
 */
function panelItems(play) {
  const { state, tutor } = play;
  if (!play.takesMoves) return [];
  const { isOnTrial } = state;
  const lesson = isEmbedded ? undefined : tutor.frame?.lesson;
  const canKeepNotes = tutor.isShowingSteps && Boolean(tutor.explanation?.keptNotes);
  return [
    ["flame", tutor.nextLabel, onBoard(play, () => tutor.advance())],
    canKeepNotes && ["pencil", gettext("Move, and keep notes"), onBoard(play, () => tutor.keep())],
    lesson !== undefined && ["help", gettext("Lesson on this step"), () => location.assign(lesson)],
    isOnTrial && ["check", gettext("Keep the trial"), onBoard(play, () => play.ask("keep-trial"))],
    isOnTrial && ["undo", gettext("Drop the trial"), onBoard(play, () => play.ask("drop-trial"))],
  ];
}

/**
 * @param {Play} play
 * @returns {(Item | false)[]}
 */
function solvingItems(play) {
  const { state, tutor, pause, takesMoves, offersTrial } = play;
  const hasCheckpoints = takesMoves || state.hasVariants;
  // Otherwise the clock is the button.
  const offersPause = pause.isOffered && (hasController() || !play.app.settings.values.showsClock);
  const fill = onBoard(play, () => play.ask("fill"));
  const checkpoints = () => openCheckpoints(play);
  const trial = onBoard(play, () => play.ask("begin-trial"));
  const why = onBoard(play, () => tutor.askWhere());
  const restart = () => confirmRestart(play);
  return [
    state.canFill && ["check", gettext("Fill the rest"), fill, play.keyFor("fill")],
    hasCheckpoints && ["flag", gettext("Checkpoints"), checkpoints, play.keyFor("checkpoints")],
    offersTrial && ["trial", gettext("Begin a trial"), trial, play.keyFor("trial")],
    takesMoves && ["help", gettext("Why here?"), why, play.keyFor("why")],
    takesMoves && ["key", gettext("Hint"), onBoard(play, () => tutor.hint())],
    takesMoves && ["eye", gettext("Reveal solution"), onBoard(play, () => tutor.reveal())],
    !state.lesson && ["restart", gettext("Restart"), restart, play.keyFor("restart")],
    offersPause && ["pause", gettext("Pause"), () => pause.take(), play.keyFor("pause")],
  ];
}

/**
 * @param {Play} play
 * @returns {(Item | false)[]}
 */
function puzzleItems(play) {
  const { records, score } = play.state;
  return [
    ["whole", gettext("Whole chart"), () => openOverview(play)],
    ["list", gettext("Board as text"), () => openBoardText(play)],
    ["link", gettext("Share or embed"), () => openSharing(play)],
    ["print", gettext("Print"), () => openPrinting(play)],
    !isEmbedded && ["pencil", gettext("Edit a copy"), () => editCopy(play)],
    records !== undefined && ["clock", gettext("Times"), () => openTimes(play)],
    score !== null && ["clock", gettext("Last score"), () => showLatestScore(play)],
  ];
}

/**
 * @param {Play} play
 * @returns {(Item | false)[]}
 */
function elsewhereItems({ app, screen }) {
  return [
    !isEmbedded && ["plus", gettext("New puzzle"), () => chooseNewPuzzle(app, screen.maker)],
    !isEmbedded && ["open", gettext("Open a puzzle"), () => askForPuzzle(app)],
    ["settings", gettext("Settings"), () => openSettings(app)],
  ];
}

/** @param {Play} play */
export function confirmRestart(play) {
  const { solved, helpCost } = play.state;
  const warning = solved
    ? gettext("This clears your entries. Your first finish is kept.")
    : gettext("This clears your entries. Undo brings them back.");
  const text = html`<p>${warning} ${helpCost && !solved ? play.screen.afterRestart : nothing}</p>`;
  dialog.close();
  confirm(gettext("Restart this puzzle?"), text, gettext("Restart"), () => play.restart());
}

/**
 * The editor shows the solution.
 * @param {Play} play
 */
function editCopy(play) {
  const copy = () => play.app.navigation.visit({ op: "copy-to-editor", route: play.screen.route });
  dialog.close();
  return play.isFinished ? copy() : withConsent(play, gettext("Edit a copy"), copy);
}
