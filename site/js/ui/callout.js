/** @import { ScreenPoint } from "../board/viewport.js" */
import { nothing, render } from "lit-html";

/** Something small that floats at a finger. The styles keep it on the screen. */
class Callout {
  #element = Object.assign(document.createElement("div"), {
    className: "callout",
    ariaHidden: "true",
  });
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #timer;

  constructor() {
    document.body.append(this.#element);
  }

  /**
   * @param {ScreenPoint} at
   * @param {unknown} content
   * @param {number} [milliseconds] How long it stays, if nothing else is to hide it.
   */
  show({ clientX, clientY }, content, milliseconds) {
    clearTimeout(this.#timer);
    if (milliseconds) this.#timer = setTimeout(() => this.hide(), milliseconds);
    this.#element.style.setProperty("--x", `${clientX}px`);
    this.#element.style.setProperty("--y", `${clientY}px`);
    render(content, this.#element);
  }

  hide() {
    render(nothing, this.#element);
  }
}

export const callout = new Callout();
