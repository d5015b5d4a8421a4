/** @import { Play } from "../play/play.js" */
/** @import { Direction, Shape, Target } from "../protocol.js" */
import { html, nothing, svg } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import { ref } from "lit-html/directives/ref.js";
import { isResting } from "../host/engagement.js";
import { sideOf } from "../input/gestures.js";
import { icon } from "../ui/icons.js";
import { cursor, ghosts, linkGuides } from "./overlays.js";
import { CELL, DIRECTIONS, drawChangingShapes, drawShapes, viewBox } from "./scene.js";

/** @type {Shape[]} */
const NO_SHAPES = [];

/**
 * The board in play.
 * @param {Play} play
 */
export function board(play) {
  const { layout, name, caption } = play.screen;
  const { pointers, state } = play;
  const { frame } = play.tutor;
  const shapes = play.answer?.shapes ?? frame?.shapes ?? play.shapes;
  const flags = play.showsFaults && !frame ? play.flags : NO_SHAPES;
  const over = frame?.over ?? (play.isFinished ? undefined : state.lesson?.over) ?? NO_SHAPES;
  return html`
    <div class="board-space" ${ref(play.viewport.attach)}>
      <div
        class="board-frame"
        @click=${pointers.click}
        @touchmove=${{ handleEvent: pointers.claimTouch, passive: false }}
        @wheel=${(/** @type {WheelEvent} */ event) => turnWheel(play, event)}
      >
        <div class="board-window" tabindex="-1" @scroll=${play.viewport.markHiddenSides}>
          <svg
            data-board
            data-state=${state.solved ? "solved" : "playing"}
            class="gesture-${play.controls.gesture} ${play.isPanning ? "panning" : ""} ${play.isCursorVeiled ? "cursor-veiled" : ""}"
            viewBox=${viewBox(layout)}
            role="application"
            aria-label="${name} board, ${caption}"
            aria-busy=${play.pending.length > 0}
            @contextmenu=${(/** @type {Event} */ event) => event.preventDefault()}
            @focusin=${(/** @type {Event} */ event) => followFocus(play, event)}
          >
            <g aria-hidden="true">
              <g>${guard([layout], () => drawShapes(layout.below))}</g>
              <g>${linkGuides(play)}</g>
              <g class="marks">${guard([shapes], () => drawChangingShapes(shapes))}</g>
              <g class="ghosts">${ghosts(play)}</g>
              <g>${guard([layout], () => drawShapes(layout.above))}</g>
              ${cursor(play)}
              <g>${drawShapes(flags)}${drawShapes(over)}</g>
            </g>
            <g>${guard([state, play.anchor, play.answer, flags], () => targets(play))}</g>
          </svg>
        </div>
        ${DIRECTIONS.map(moreBoard)}
      </div>
    </div>
  `;
}

/**
 * Keys pan by moving the cursor, so this arrow takes no focus.
 * @param {Direction} side
 */
function moreBoard(side) {
  return html`<div class="more-board more-${side}"><div data-side=${side}>${icon("next")}</div></div>`;
}

/** @param {Play} play */
function targets({ screen, labels: own, flagged, anchor, controls, answer, showsFaults }) {
  const faulty = new Set(showsFaults ? flagged : []);
  const labels = answer ? Object.values(answer.labels) : own;
  return screen.layout.targets.map((target, index) => {
    const label = labels[index] + (faulty.has(target.cell) ? ", breaks a rule" : "");
    const isPressed = controls.gesture === "link" ? target === anchor : nothing;
    return guard([label, isPressed], () => targetButton(target, label, isPressed));
  });
}

/**
 * @param {Target} target
 * @param {string} label
 * @param {boolean | typeof nothing} isPressed
 */
function targetButton({ cell, x, y }, label, isPressed) {
  return svg`<rect
    data-cell=${cell}
    x=${x - CELL / 2}
    y=${y - CELL / 2}
    width=${CELL}
    height=${CELL}
    role="button"
    tabindex="-1"
    aria-label=${label}
    aria-pressed=${isPressed}
  />`;
}

/**
 * @param {Play} play
 * @param {Event} event
 */
function followFocus(play, event) {
  const target = play.targetOf(event);
  if (target && !play.pointers.isHeld && (target !== play.cursor || play.isRailOpen)) {
    play.moveCursor(target);
  }
}

/**
 * @param {Play} play
 * @param {WheelEvent} event
 */
function turnWheel({ viewport }, event) {
  if (event.ctrlKey) {
    // A touchpad's pinch arrives this way too.
    event.preventDefault();
    viewport.zoomBy(Math.exp(-Math.max(-25, Math.min(event.deltaY, 25)) / 100), event);
  } else if (sideOf(event) && !isResting()) {
    // An arrow lies over the part that scrolls, not in it.
    event.preventDefault();
    viewport.panBy(-event.deltaX, -event.deltaY);
  }
}
