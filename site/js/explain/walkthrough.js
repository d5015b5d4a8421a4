/** @import { HelpScreen } from "../protocol.js" */

import { html } from "lit-html";
import { AsyncDirective, directive } from "lit-html/async-directive.js";
import { boardPicture } from "../board/scene.js";
import { gettext, pgettext } from "../messages.js";
import { icon } from "../ui/icons.js";
import { spokenText } from "../ui/widgets.js";

const LOOKING_MS = 1200;
const READING_MS_PER_LETTER = 30;

/** A solve that plays by itself, and can be paused and stepped. */
export const walkthrough = directive(
  class extends AsyncDirective {
    /** @type {HelpScreen["walkthrough"] | undefined} */
    #solve;
    #index = 0;
    /** Set while it plays. @type {ReturnType<typeof setTimeout> | undefined} */
    #timer;

    /** @param {HelpScreen["walkthrough"]} solve */
    render(solve) {
      this.#solve = solve;
      const frame = solve.frames[this.#index];
      const last = solve.frames.length - 1;
      const isPlaying = this.#timer !== undefined;
      const toggle = () =>
        this.#show(isPlaying ? this.#index : (this.#index + 1) % (last + 1), !isPlaying);
      return html`
        <div class="walkthrough">
          <div class="framed">${boardPicture(solve.backdrop, frame.shapes ?? [], frame.over)}</div>
          <div>
            <small>${gettext("Step {number} of {total}", { number: this.#index, total: last })}</small>
            <p role="status">${spokenText(frame)}</p>
            <div class="actions">
              ${this.#stepButton("back", gettext("Previous step"), -1, this.#index === 0)}
              <button class="button primary" @click=${toggle}>
                ${icon(isPlaying ? "pause" : "play")} ${isPlaying ? pgettext("animation", "Pause") : pgettext("animation", "Play")}
              </button>
              ${this.#stepButton("next", gettext("Next step"), 1, this.#index === last)}
            </div>
          </div>
        </div>
      `;
    }

    disconnected() {
      clearTimeout(this.#timer);
    }

    /**
     * @param {"back" | "next"} name
     * @param {string} label
     * @param {number} by
     * @param {boolean} isAtEnd
     */
    #stepButton(name, label, by, isAtEnd) {
      const step = () => isAtEnd || this.#show(this.#index + by, false);
      return html`<button class="button square" aria-label=${label} aria-disabled=${isAtEnd} @click=${step}>
        ${icon(name)}
      </button>`;
    }

    /**
     * @param {number} index
     * @param {boolean} playsOn
     */
    #show(index, playsOn) {
      if (!this.#solve) return;
      const { frames } = this.#solve;
      clearTimeout(this.#timer);
      this.#index = index;
      this.#timer = undefined;
      if (playsOn && index + 1 < frames.length) {
        const delay = LOOKING_MS + READING_MS_PER_LETTER * frames[index].text.length;
        this.#timer = setTimeout(() => this.#show(index + 1, true), delay);
      }
      this.setValue(this.render(this.#solve));
    }
  },
);
