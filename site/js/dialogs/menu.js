/** @import { Play } from "../play/play.js" */
/** @import { IconName } from "../ui/icons.js" */
import { html } from "lit-html";
import { isEmbedded } from "../host/embedder.js";
import { dialog } from "../ui/dialog.js";
import { icon } from "../ui/icons.js";
import { openCheckpoints } from "./checkpoints.js";
import { chooseNewPuzzle } from "./maker.js";
import { askForPuzzle } from "./open.js";
import { openPrinting } from "./print.js";
import { openTimes, showLatestScore } from "./records.js";
import { confirmRestart } from "./restart.js";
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
      state.canFill && ["check", "Fill the rest", onBoard(() => play.ask("fill"))],
      (play.takesMoves || state.hasVariants) && [
        "flag",
        "Checkpoints",
        () => openCheckpoints(play),
      ],
      !state.lesson && ["restart", "Restart", () => confirmRestart(play)],
      ["whole", "Whole chart", () => openOverview(play)],
      ["list", "Board as text", () => openBoardText(play)],
    ],
    [
      play.takesMoves && ["flame", tutor.nextLabel, onBoard(() => tutor.advance())],
      lesson !== undefined && ["help", "Lesson on this step", () => location.assign(lesson)],
      play.takesMoves && ["key", "Hint", onBoard(() => tutor.hint())],
      play.takesMoves && ["eye", "Reveal solution", onBoard(() => tutor.reveal())],
    ],
    [
      state.records !== undefined && ["clock", "Times", () => openTimes(play)],
      state.score !== null && ["clock", "Last score", () => showLatestScore(play)],
      ["link", "Share or embed", () => openSharing(play)],
      ["print", "Print", () => openPrinting(play)],
    ],
    [
      !isEmbedded && ["plus", "New puzzle", () => chooseNewPuzzle(app, play.screen.maker)],
      !isEmbedded && ["open", "Open a puzzle", () => askForPuzzle(app)],
      ["settings", "Settings", () => openSettings(app)],
    ],
  ];
  const shown = groups.map((group) => group.filter((item) => item !== false));
  dialog.open("Menu", () => menu(shown.filter((group) => group.length > 0)));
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
