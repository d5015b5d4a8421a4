/** @import { Play } from "../play/play.js" */
/** @import { Shape, Target } from "../types.js" */
import { html, nothing, svg } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import { ref } from "lit-html/directives/ref.js";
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
  const { pointers, position } = play;
  const { frame } = play.tutor;
  const shapes = play.answer?.shapes ?? frame?.shapes ?? position.shapes;
  const flags = play.showsFaults && !frame ? position.flags : NO_SHAPES;
  const over = frame?.over ?? (play.isFinished ? undefined : position.lesson?.over) ?? NO_SHAPES;
  return html`
    <div class="board-space" ${ref(play.viewport.attach)}>
      <div class="board-frame">
        <div
          class="board-window"
          tabindex="-1"
          @wheel=${(/** @type {WheelEvent} */ event) => zoom(play, event)}
          @scroll=${play.viewport.markHiddenSides}
        >
          <svg
            data-board
            data-state=${position.solved ? "solved" : "playing"}
            class="gesture-${play.controls.gesture} ${play.isPanning ? "panning" : ""} ${frame ? "tutored" : ""}"
            viewBox=${viewBox(layout)}
            role="application"
            aria-label="${name} board, ${caption}"
            aria-busy=${play.pending.length > 0}
            @pointerdown=${pointers.press}
            @pointermove=${pointers.move}
            @pointerup=${pointers.release}
            @pointercancel=${pointers.lose}
            @touchmove=${{ handleEvent: pointers.claimTouch, passive: false }}
            @contextmenu=${(/** @type {Event} */ event) => event.preventDefault()}
            @click=${(/** @type {MouseEvent} */ event) => clickWithoutPointer(play, event)}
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
            <g>${guard([position, play.anchor, play.answer, flags], () => targets(play))}</g>
          </svg>
        </div>
        ${DIRECTIONS.map((side) => html`<div class="more-board more-${side}">${icon("next")}</div>`)}
      </div>
    </div>
  `;
}

/** @param {Play} play */
function targets({ screen, position, anchor, controls, answer, showsFaults }) {
  const faulty = new Set(showsFaults ? position.broken.flatMap((rule) => rule.cells) : []);
  const { labels } = answer ?? position;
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
function targetOf(play, event) {
  return play.target(/** @type {SVGElement} */ (event.target).dataset.cell);
}

/**
 * Screen readers and voice control can click with no pointer at all.
 * @param {Play} play
 * @param {MouseEvent} event
 */
function clickWithoutPointer(play, event) {
  const target = targetOf(play, event);
  if (target && event.detail === 0) play.activate(target);
}

/**
 * @param {Play} play
 * @param {Event} event
 */
function followFocus(play, event) {
  const target = targetOf(play, event);
  if (target && !play.pointers.isHeld && (target !== play.cursor || play.isRailOpen)) {
    play.moveCursor(target);
  }
}

/**
 * A touchpad's pinch arrives as the wheel with Ctrl.
 * @param {Play} play
 * @param {WheelEvent} event
 */
function zoom(play, event) {
  if (!event.ctrlKey) return;
  event.preventDefault();
  play.viewport.zoomBy(Math.exp(-Math.max(-25, Math.min(event.deltaY, 25)) / 100), event);
}
