/** @import { Backdrop, Direction, Picture, Shape } from "../protocol.js" */
import { html, svg } from "lit-html";
import { repeat } from "lit-html/directives/repeat.js";

/** The side of a cell, in a scene's units. */
export const CELL = 100;

/** @type {Direction[]} */
export const DIRECTIONS = ["up", "right", "down", "left"];

/** @param {Shape[]} shapes */
export function drawShapes(shapes) {
  return shapes.map(drawShape);
}

/**
 * Keeps the element of each shape that has not changed, so that only new ones animate.
 * @param {Shape[]} shapes
 */
export function drawChangingShapes(shapes) {
  return repeat(shapes, (shape) => Object.values(shape).join(), drawShape);
}

/**
 * A scene to look at, not to play.
 * @param {Picture} scene
 */
export function picture(scene) {
  return html`<svg class="picture" viewBox=${viewBox(scene)} aria-hidden="true">
    ${drawShapes(scene.shapes)}
  </svg>`;
}

/** @param {Shape[]} shapes Drawn in one cell. */
export function cellPicture(shapes) {
  return picture({ width: CELL, height: CELL, margin: 0, shapes });
}

/**
 * A board with some marks on it, as a picture.
 * @param {Backdrop} backdrop
 * @param {Shape[]} marks
 * @param {Shape[]} [over]
 */
export function boardPicture(backdrop, marks, over = []) {
  return picture({
    ...backdrop,
    shapes: [...backdrop.below, ...marks, ...backdrop.above, ...over],
  });
}

/** @param {{width: number, height: number, margin: number}} scene */
export function viewBox({ width, height, margin }) {
  return `${-margin} ${-margin} ${width + 2 * margin} ${height + 2 * margin}`;
}

/** @param {Shape} shape */
function drawShape(shape) {
  if ("d" in shape) return svg`<path class=${shape.paint} d=${shape.d} />`;
  return svg`<text class=${shape.paint} x=${shape.x} y=${shape.y} dy="0.35em">${shape.text}</text>`;
}
