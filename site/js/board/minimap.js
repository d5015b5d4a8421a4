/** @import { Layout, Shape } from "../protocol.js" */
/** @import { BoardView } from "./view.js" */
import { html, render } from "lit-html";
import { boardPicture, viewBox } from "./scene.js";

const REDRAW_AFTER_MS = 250;

/** The whole of a zoomed board in small, with the part in sight framed. A press on it pans there. */
export class Minimap {
  // Without a pointer, the board follows the cursor instead.
  element = Object.assign(document.createElement("div"), {
    className: "minimap",
    ariaHidden: "true",
  });

  /** @type {unknown} */
  #picture;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #timer;
  #layout;
  #board;

  /**
   * @param {Layout} layout
   * @param {BoardView} board
   */
  constructor(layout, board) {
    this.#layout = layout;
    this.#board = board;
    const { element } = this;
    // The focus stays on the board. Without this listener, Chrome gives taps to a button nearby.
    element.addEventListener("mousedown", (event) => event.preventDefault());
    element.addEventListener("pointerdown", (event) => {
      element.setPointerCapture(event.pointerId);
      this.#panTo(event);
    });
    element.addEventListener("pointermove", (event) => {
      if (element.hasPointerCapture(event.pointerId)) this.#panTo(event);
    });
  }

  /** Draws the marks again once play lets up, so that no move waits for it. */
  redrawSoon() {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => {
      this.#picture = undefined;
      this.follow();
    }, REDRAW_AFTER_MS);
  }

  /** Frames what is in sight. */
  follow() {
    const { viewport } = this.#board;
    if (!viewport.overflows) return;
    const layout = this.#layout;
    const { near, far } = viewport.sight();
    this.#picture ??= this.#drawBoard();
    const frame = html`<svg viewBox=${viewBox(layout)}>
      <rect x=${near.x} y=${near.y} width=${far.x - near.x} height=${far.y - near.y} />
    </svg>`;
    render([this.#picture, frame], this.element);
  }

  #drawBoard() {
    const layout = this.#layout;
    const backdrop = { ...layout, below: merged(layout.below), above: merged(layout.above) };
    return boardPicture(backdrop, merged(this.#board.shapes));
  }

  /** @param {PointerEvent} event */
  #panTo({ clientX, clientY }) {
    const toScene = this.element.querySelector("svg")?.getScreenCTM()?.inverse();
    this.#board.viewport.centreOn(new DOMPoint(clientX, clientY).matrixTransform(toScene));
  }
}

/**
 * One path for each paint and no figures: all that shows at this size, however large the board.
 * @param {Shape[]} shapes
 */
function merged(shapes) {
  const paths = shapes.filter((shape) => "d" in shape);
  return [...Map.groupBy(paths, ({ paint }) => paint)].map(([paint, alike]) => ({
    paint,
    d: alike.map(({ d }) => d).join(""),
  }));
}
