/** @import { Play } from "../play/play.js" */
/** @import { IconName } from "../ui/icons.js" */

import { html, nothing } from "lit-html";
import { isEmbedded } from "../host/embedder.js";
import { gettext } from "../messages.js";
import { confirm } from "../ui/confirm.js";
import { dialog } from "../ui/dialog.js";
import { icon } from "../ui/icons.js";
import { openCheckpoints } from "./checkpoints.js";
import { chooseNewPuzzle } from "./maker.js";
import { askForPuzzle } from "./open.js";
import { openPrinting } from "./print.js";
import { openTimes, showLatestScore } from "./records.js";
import { openSettings } from "./settings.js";
import { openSharing } from "./share.js";
import { openBoardText, openOverview } from "./views.js";

/** @typedef {[icon: IconName, label: string, action: () => unknown]} Item */

/**
 * The one place for every rare action.
 * @param {Play} play
 */
export function openMenu(play) {
  const { app, state, tutor } = play;
  const lesson = isEmbedded ? undefined : tutor.frame?.lesson;
  const isOnTrial = state.isOnTrial && play.takesMoves;
  /** @param {() => unknown} action */
  const onBoard = (action) => () => {
    dialog.close();
    play.focusCursor();
    action();
  };
  /** @type {(Item | false)[][]} */
  const groups = [
    // The focus starts on the first item, so that must cost nothing.
    [
      state.canFill && ["check", gettext("Fill the rest"), onBoard(() => play.ask("fill"))],
      (play.takesMoves || state.hasVariants) && [
        "flag",
        gettext("Checkpoints"),
        () => openCheckpoints(play),
      ],
      play.offersTrial && [
        "trial",
        gettext("Begin a trial"),
        onBoard(() => play.ask("begin-trial")),
      ],
      isOnTrial && ["check", gettext("Keep the trial"), onBoard(() => play.ask("keep-trial"))],
      isOnTrial && ["undo", gettext("Drop the trial"), onBoard(() => play.ask("drop-trial"))],
      play.pause.isOffered && ["pause", gettext("Pause"), () => play.pause.take()],
      !state.lesson && ["restart", gettext("Restart"), () => confirmRestart(play)],
      ["whole", gettext("Whole chart"), () => openOverview(play)],
      ["list", gettext("Board as text"), () => openBoardText(play)],
    ],
    [
      play.takesMoves && ["flame", tutor.nextLabel, onBoard(() => tutor.advance())],
      play.takesMoves && ["help", gettext("Why here?"), onBoard(() => tutor.askWhere())],
      tutor.isShowingSteps &&
        Boolean(tutor.explanation?.keptNotes) && [
          "pencil",
          gettext("Move, and keep notes"),
          onBoard(() => tutor.keep()),
        ],
      lesson !== undefined && [
        "help",
        gettext("Lesson on this step"),
        () => location.assign(lesson),
      ],
      play.takesMoves && ["key", gettext("Hint"), onBoard(() => tutor.hint())],
      play.takesMoves && ["eye", gettext("Reveal solution"), onBoard(() => tutor.reveal())],
    ],
    [
      state.records !== undefined && ["clock", gettext("Times"), () => openTimes(play)],
      state.score !== null && ["clock", gettext("Last score"), () => showLatestScore(play)],
      ["link", gettext("Share or embed"), () => openSharing(play)],
      ["print", gettext("Print"), () => openPrinting(play)],
    ],
    [
      !isEmbedded && ["plus", gettext("New puzzle"), () => chooseNewPuzzle(app, play.screen.maker)],
      !isEmbedded && ["book", gettext("Course"), () => location.assign(play.screen.course)],
      !isEmbedded && ["open", gettext("Open a puzzle"), () => askForPuzzle(app)],
      ["settings", gettext("Settings"), () => openPuzzleSettings(play)],
    ],
  ];
  const shown = groups.map((group) => group.filter((item) => item !== false));
  dialog.open(gettext("Menu"), () => menu(shown.filter((group) => group.length > 0)));
}

/** @param {Play} play */
export function openPuzzleSettings(play) {
  openSettings(play.app, () => openMenu(play));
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

/** @param {Item[][]} groups */
function menu(groups) {
  /** @param {Item} item */
  const button = (item) => {
    const [name, label, action] = item;
    return html`<button ?autofocus=${item === groups[0][0]} @click=${action}>
      ${icon(name)} <span>${label}</span>
    </button>`;
  };
  return html`<div class="menu">${groups.map((group) => html`<div>${group.map(button)}</div>`)}</div>`;
}
