/** @import { Direction, Layout, Target } from "../protocol.js" */
import { CELL } from "./scene.js";

/** @typedef {{x: number, y: number}} Point In a scene's units. */
/** @typedef {{clientX: number, clientY: number}} ScreenPoint */

/**
 * @typedef {object} ViewportListener
 * @property {boolean} [needsFullSize] Its targets are a fingertip wide, even if it must then pan.
 * @property {boolean} [opensWhole] The player would rather see all of such a board.
 * @property {(isWhole: boolean) => void} [onFit] The player has chosen between that and all of it.
 * @property {() => void} [onOverflow] `isTooLarge` or `overflows` has changed.
 * @property {() => void} [onSight] Another part may be in sight.
 */

const FINGERTIP_PX = 44;
const SMALL_FOR_FINGERS_PX = 32;
const MOUSE_TARGET_PX = 24;
const LARGEST_CELL_PX = 124;
const UNNOTICED_PX = 6;
// No board is drawn smaller than its space, so this scale fits it whatever that space becomes.
const WHOLE = 0;
const ZOOM_STEP = 1.4;
// Of the window, so that some of what was in sight stays there.
const PAN_STEP = 0.6;
const NEEDS_FINGERTIPS = "(max-width: 899px), (pointer: coarse)";

/** Sizes a board to its space, and pans and zooms it when it does not fit. */
export class Viewport {
  /** Whether its targets are small enough, with all of it in sight, for zooming to be offered. */
  isTooLarge = false;
  /** Whether part of the board is out of sight at its present size. */
  overflows = false;

  /** Pixels for each scene unit. */
  #chosenScale;
  /** The same, while `fitForNow` has put it aside. @type {number | undefined} */
  #scalePutAside;
  #scale = 1;
  /** The scale at which all of the board shows. */
  #wholeScale = 1;
  #layout;
  #space;
  #window;
  #surface;
  #listener;
  #observer = new ResizeObserver(() => this.#resize());

  /**
   * @param {Layout} layout
   * @param {Record<"space" | "view" | "surface", HTMLElement>} parts The room that the board is
   *   centred in, the window that scrolls, and the board itself.
   * @param {ViewportListener} listener
   */
  constructor(layout, { space, view, surface }, listener) {
    this.#layout = layout;
    this.#space = space;
    this.#window = view;
    this.#surface = surface;
    this.#chosenScale = listener.needsFullSize && !listener.opensWhole ? this.#fullSize : WHOLE;
    this.#listener = listener;
    // The styles give a wide board a wider space.
    const aspect = Math.max(1, layout.width / layout.height);
    document.documentElement.style.setProperty("--board-aspect", `${aspect}`);
    this.#observer.observe(space);
    view.addEventListener("scroll", () => this.#markHiddenSides());
  }

  close() {
    this.#observer.disconnect();
  }

  /**
   * @param {ScreenPoint} where
   * @returns {Point}
   */
  pointAt({ clientX, clientY }) {
    const box = this.#surface.getBoundingClientRect();
    const { margin } = this.#layout;
    return {
      x: (clientX - box.left) / this.#scale - margin,
      y: (clientY - box.top) / this.#scale - margin,
    };
  }

  /**
   * @param {Point} point
   * @returns {ScreenPoint}
   */
  onScreen({ x, y }) {
    const box = this.#surface.getBoundingClientRect();
    const { margin } = this.#layout;
    return {
      clientX: box.left + (x + margin) * this.#scale,
      clientY: box.top + (y + margin) * this.#scale,
    };
  }

  /** @param {Point} point */
  centreOn(point) {
    const [from, to] = [this.onScreen(point), this.#middle()];
    this.panBy(to.clientX - from.clientX, to.clientY - from.clientY);
  }

  /**
   * @param {number} right
   * @param {number} down
   */
  panBy(right, down) {
    this.#window.scrollBy(-right, -down);
  }

  /** @param {Direction} side */
  panToward(side) {
    const { clientWidth, clientHeight } = this.#window;
    const step = side === "left" || side === "up" ? PAN_STEP : -PAN_STEP;
    if (side === "left" || side === "right") this.panBy(step * clientWidth, 0);
    else this.panBy(0, step * clientHeight);
  }

  /**
   * @param {number} factor
   * @param {ScreenPoint} [around] This stays over the same part of the board.
   */
  zoomBy(factor, around = this.#middle()) {
    const before = this.pointAt(around);
    this.#choose(this.#scale * factor);
    const after = this.pointAt(around);
    this.panBy((after.x - before.x) * this.#scale, (after.y - before.y) * this.#scale);
  }

  zoomIn() {
    this.zoomBy(ZOOM_STEP);
  }

  zoomOut() {
    this.zoomBy(1 / ZOOM_STEP);
  }

  /**
   * Switches between the whole board and full size.
   * @param {Target} around What to have in sight afterwards.
   */
  toggleFit(around) {
    if (this.#listener.needsFullSize && this.isTooLarge) this.#listener.onFit?.(this.overflows);
    this.#choose(this.overflows ? WHOLE : this.#fullSize);
    this.reveal(around, 3);
  }

  /** Shows the whole board until `restoreZoom`, unless it would be too small to read. */
  fitForNow() {
    const isLegible = this.#wholeScale * this.#layout.reach >= MOUSE_TARGET_PX;
    if (!isLegible || this.#scalePutAside !== undefined) return;
    this.#scalePutAside = this.#chosenScale;
    this.#chosenScale = WHOLE;
    this.#resize();
  }

  /** @param {Target} around What to have in sight afterwards. */
  restoreZoom(around) {
    if (this.#scalePutAside === undefined) return;
    this.#choose(this.#scalePutAside);
    this.reveal(around, 3);
  }

  /** Tells the styles on which sides the board goes on out of sight. */
  #markHiddenSides() {
    const view = this.#window;
    const hidden = {
      left: view.scrollLeft,
      right: view.scrollWidth - view.clientWidth - view.scrollLeft,
      up: view.scrollTop,
      down: view.scrollHeight - view.clientHeight - view.scrollTop,
    };
    const sides = Object.entries(hidden).filter(([, pixels]) => pixels > UNNOTICED_PX);
    this.#space.dataset.hidden = sides.map(([side]) => side).join(" ");
    this.#listener.onSight?.();
  }

  /**
   * Pans until a target is in sight. scrollIntoView would scroll an embedding page too.
   * @param {Target} target
   * @param {number} [cellsAround] How much of its surroundings to show too.
   */
  reveal(target, cellsAround = 1) {
    if (!this.overflows) return;
    const { near, far } = this.sight();
    const room = (cellsAround + 0.5) * CELL;
    /** @param {"x" | "y"} axis */
    const shortfall = (axis) => {
      const wanted = Math.min(room, (far[axis] - near[axis]) / 2);
      const before = Math.max(0, near[axis] - (target[axis] - wanted));
      return (before - Math.max(0, target[axis] + wanted - far[axis])) * this.#scale;
    };
    this.panBy(shortfall("x"), shortfall("y"));
  }

  /**
   * Tells whether any of a target is in sight.
   * @param {Target} target
   */
  shows({ x, y }) {
    if (!this.overflows) return true;
    const { near, far } = this.sight();
    const half = CELL / 2;
    return x + half > near.x && x - half < far.x && y + half > near.y && y - half < far.y;
  }

  get #fullSize() {
    return FINGERTIP_PX / this.#layout.reach;
  }

  /** @param {number} scale */
  #choose(scale) {
    // A board that was zoomed out to its whole stays whole when its space changes.
    const isWhole = scale <= this.#wholeScale && scale !== this.#fullSize;
    this.#chosenScale = isWhole ? WHOLE : scale;
    this.#scalePutAside = undefined;
    this.#resize();
  }

  /** Returns the corners of the part that is in sight. */
  sight() {
    const { left, top, right, bottom } = this.#window.getBoundingClientRect();
    return {
      near: this.pointAt({ clientX: left, clientY: top }),
      far: this.pointAt({ clientX: right, clientY: bottom }),
    };
  }

  #middle() {
    const { left, top, width, height } = this.#space.getBoundingClientRect();
    return { clientX: left + width / 2, clientY: top + height / 2 };
  }

  #resize() {
    if (!this.#space.isConnected) return;
    const { margin, reach } = this.#layout;
    const width = this.#layout.width + 2 * margin;
    const height = this.#layout.height + 2 * margin;
    const frame = 2 * Number.parseFloat(getComputedStyle(this.#space).getPropertyValue("--frame"));
    const largest = LARGEST_CELL_PX / CELL;
    const whole = Math.min(
      (this.#space.clientWidth - frame) / width,
      (this.#space.clientHeight - frame) / height,
      largest,
    );
    const least = matchMedia(NEEDS_FINGERTIPS).matches ? SMALL_FOR_FINGERS_PX : MOUSE_TARGET_PX;
    const usable = this.#listener.needsFullSize ? this.#fullSize : least / reach;

    this.#wholeScale = whole;
    this.#scale = Math.min(Math.max(this.#chosenScale, whole), largest);
    this.#space.style.setProperty("--board-width", `${width * this.#scale}px`);
    this.#space.style.setProperty("--board-height", `${height * this.#scale}px`);

    const overflows = this.#scale > whole;
    const isTooLarge = usable > whole;
    const hasChanged = overflows !== this.overflows || isTooLarge !== this.isTooLarge;
    this.overflows = overflows;
    this.isTooLarge = isTooLarge;
    this.#space.classList.toggle("overflows", overflows);
    this.#markHiddenSides();
    if (hasChanged) this.#listener.onOverflow?.();
  }
}
