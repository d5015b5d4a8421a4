/** @import { Play } from "./play.js" */
import { html } from "lit-html";
import { gettext } from "../messages.js";
import { dialog } from "../ui/dialog.js";
import { icon } from "../ui/icons.js";

/** Stops a clock that may stop: at the player's word, and while the tab is out of sight. */
export class Pause {
  #isTaken = false;
  #listening = new AbortController();
  #play;

  /** @param {Play} play */
  constructor(play) {
    this.#play = play;
    const { signal } = this.#listening;
    document.addEventListener("visibilitychange", () => this.#followTab(), { signal });
    dialog.element.addEventListener("close", () => dialog.isOpen || this.#resume(), { signal });
  }

  get isOffered() {
    return this.#play.state.clock?.canPause ?? false;
  }

  /** Whether the player has paused, and so the board is hidden. */
  get isTaken() {
    return this.#isTaken;
  }

  take() {
    const play = this.#play;
    if (!this.isOffered) return;
    this.#isTaken = true;
    play.board.pointers.cancel();
    play.ask("pause");
    dialog.open(
      gettext("Paused"),
      () => html`
        <p>${gettext("The clock has stopped, and the board is out of sight.")}</p>
        <button class="button primary" autofocus @click=${dialog.close}>
          ${icon("play")} ${gettext("Resume")}
        </button>
      `,
    );
    play.draw();
  }

  close() {
    this.#listening.abort();
  }

  #resume() {
    if (!this.#isTaken) return;
    const play = this.#play;
    this.#isTaken = false;
    play.ask("shown");
    play.draw();
    play.focusCursor();
  }

  #followTab() {
    const play = this.#play;
    if (!this.isOffered || this.#isTaken) return;
    if (!document.hidden) play.ask("shown");
    else if (play.app.settings.values.pausesWithTab) play.ask("pause");
  }
}
