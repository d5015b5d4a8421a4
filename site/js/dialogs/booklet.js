// A booklet takes two steps: which puzzles, and then how they look on paper.

/** @import { App } from "../app.js" */
/** @import { BookletOffer, BookletPreview, BookletRequest, PuzzleKind } from "../protocol.js" */
import { html, nothing, render } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { entropy } from "../engine/stamp.js";
import { release } from "../host/release.js";
import { gettext, pgettext } from "../messages.js";
import { confirm } from "../ui/confirm.js";
import { dialog } from "../ui/dialog.js";
import { icon } from "../ui/icons.js";
import { chips, progress, stepper } from "../ui/widgets.js";
import { bookletPages } from "./booklet-pages.js";
import { kindFields, offerFor } from "./maker.js";
import { printOnly } from "./print.js";

const NEW_PUZZLES = "";
const USUAL_COUNT = 12;
const WHERE_LETTER_IS_USUAL = /-(US|CA|MX|PH)$/i;

/** @type {BookletRequest["paper"]} */
let paper = WHERE_LETTER_IS_USUAL.test(navigator.language) ? "letter" : "a4";

/**
 * @param {App} app
 * @param {string} route Of an atlas, a game's front page, a pack or a set.
 */
export async function openBooklet(app, route) {
  const address = location.hash;
  const { error, printables, maker, counts, perPage } = await app.ask({
    op: "booklet-offer",
    route,
  });
  if (location.hash !== address) return;
  if (!printables || !counts || !perPage) return app.tell(error?.message ?? null);
  new BookletDialog(app, { printables, maker: maker ?? null, counts, perPage }).open();
}

class BookletDialog {
  #app;
  #offer;
  #printable;
  /** @type {PuzzleKind | undefined} */
  #wish;
  #count = USUAL_COUNT;
  #entropy = entropy();
  /** @type {BookletRequest["perPage"]} */
  #perPage;
  /** @type {BookletPreview | undefined} */
  #preview;
  /** Counts the requests, since only the latest one's reply is wanted. */
  #turn = 0;

  /**
   * @param {App} app
   * @param {BookletOffer} offer
   */
  constructor(app, offer) {
    this.#app = app;
    this.#offer = offer;
    this.#printable = offer.printables[0]?.value ?? NEW_PUZZLES;
    this.#wish = offer.maker ? { ...offer.maker.chosen } : undefined;
  }

  open() {
    if (this.#offer.maker) return this.#show(() => this.#puzzlesStep());
    this.#show(() => this.#paperStep());
    this.#look();
  }

  /** @param {() => unknown} step */
  #show(step) {
    const app = this.#app;
    dialog.open(
      gettext("Print a booklet"),
      () => html`${step()} ${app.engine.progress ? progress(app) : nothing}`,
    );
    dialog.showsProgress = true;
    dialog.onDismiss = () => this.#drop();
  }

  #drop() {
    this.#turn++;
    this.#app.ask({ op: "cancel" });
  }

  #puzzlesStep() {
    const options = [
      ...this.#offer.printables,
      { value: NEW_PUZZLES, label: gettext("New puzzles") },
    ].map(
      ({ value, label }) =>
        html`<option value=${value} .selected=${live(value === this.#printable)}>${label}</option>`,
    );
    /** @param {Event} event */
    const pick = ({ target }) =>
      this.#change(() => {
        this.#printable = /** @type {HTMLSelectElement} */ (target).value;
      });
    /** @param {Event} event */
    const goOn = async (event) => {
      event.preventDefault();
      if (await this.#look()) this.#show(() => this.#paperStep());
    };
    return html`<div class="maker"><form @submit=${goOn}>
      <label class="field">
        <span>${gettext("Puzzles")}</span><select autofocus @change=${pick}>${options}</select>
      </label>
      ${this.#printable === NEW_PUZZLES ? this.#newPuzzleFields() : nothing}
      <button class="button primary">${gettext("Preview")}</button>
    </form></div>`;
  }

  #newPuzzleFields() {
    const { maker, counts } = this.#offer;
    const wish = this.#wish;
    if (!maker || !wish) return nothing;
    const names = { label: gettext("How many"), less: gettext("Fewer"), more: gettext("More") };
    /** @param {number} count */
    const chooseCount = (count) =>
      this.#change(() => {
        this.#count = count;
      });
    return html`
      ${kindFields(maker, wish, (changes) => this.#change(() => Object.assign(wish, changes)))}
      <div class="how-many">${stepper(names, counts, this.#count, chooseCount)}</div>
    `;
  }

  /** @param {() => unknown} change To the choice of puzzles, which ends any work on the last. */
  #change(change) {
    change();
    this.#drop();
    dialog.tell("");
  }

  #paperStep() {
    const preview = this.#preview;
    const counts = this.#offer.perPage.map((count) => ({ value: `${count}`, label: `${count}` }));
    const papers = [
      { value: "a4", label: pgettext("paper", "A4") },
      { value: "letter", label: pgettext("paper", "Letter") },
    ];
    /** @param {string} count */
    const chooseCount = (count) => {
      this.#perPage = this.#offer.perPage.find((each) => `${each}` === count);
      this.#look();
    };
    /** @param {string} name */
    const choosePaper = (name) => {
      paper = name === "a4" ? "a4" : "letter";
      this.#look();
    };
    const back = () => {
      this.#drop();
      this.open();
    };
    const perPage = `${this.#perPage ?? preview?.perPage}`;
    return html`<div class="maker booklet-form">
      <div class="spread">
        ${this.#offer.maker ? html`<button class="icon-button" aria-label=${gettext("Choose other puzzles")} @click=${back}>${icon("back")}</button>` : nothing}
        ${preview ? bookletPages(preview.opening) : nothing}
      </div>
      <div role="status">
        <p class="aside">${preview?.summary}</p>
        ${preview?.cautions.map((text) => html`<p class="caution">${icon("warning")} ${text}</p>`)}
      </div>
      <div class="paper-choices">
        ${chips(gettext("Puzzles to a page"), counts, perPage, chooseCount)}
        ${chips(gettext("Paper"), papers, paper, choosePaper)}
      </div>
      <p class="aside" id="booklet-cost" ?hidden=${!preview?.cost}>${preview?.cost}</p>
      <div class="actions">
        <button class="button primary" autofocus aria-disabled=${!preview} @click=${() => this.#print(false)}>
          ${gettext("Print puzzles")}
        </button>
        <button class="button" aria-describedby="booklet-cost" aria-disabled=${!preview} @click=${() => this.#offerAnswers()}>
          ${gettext("Print with answers")}
        </button>
      </div>
    </div>`;
  }

  /** @returns {BookletRequest} */
  #request() {
    const layout = { paper, perPage: this.#perPage, publisher: release.title };
    const { maker } = this.#offer;
    if (this.#printable !== NEW_PUZZLES || !maker || !this.#wish) {
      return { puzzles: this.#printable, ...layout };
    }
    const { game, width, height, isSymmetric } = this.#wish;
    const grade = offerFor(maker, this.#wish).chosen.value;
    const kind = { game, size: `${width}x${height}`, grade, isSymmetric };
    return { puzzles: { ...kind, count: this.#count, entropy: this.#entropy }, ...layout };
  }

  /** Asks for the preview, and tells whether it has come. */
  async #look() {
    const turn = ++this.#turn;
    const reply = await this.#app.ask({ op: "preview-booklet", ...this.#request() });
    if (turn !== this.#turn || !dialog.isOpen) return false;
    if (reply.opening) this.#preview = /** @type {BookletPreview} */ (reply);
    dialog.tell(reply.opening ? "" : refusal(reply));
    return Boolean(reply.opening);
  }

  /** One slip must not cost the times of a whole shelf. New puzzles have none at stake yet. */
  #offerAnswers() {
    const cost = this.#preview?.cost;
    const print = () => this.#print(true);
    if (!cost || this.#printable === NEW_PUZZLES) return print();
    confirm(gettext("Take help?"), html`<p>${cost}</p>`, gettext("Print with answers"), print);
  }

  /** @param {boolean} hasAnswers */
  async #print(hasAnswers) {
    const preview = this.#preview;
    if (!preview) return;
    const turn = ++this.#turn;
    const request = this.#request();
    const reply = await this.#app.ask({ op: "print-booklet", ...request, hasAnswers });
    const { title, width, height, pages } = reply;
    if (!pages || !title || !width || !height) {
      if (turn === this.#turn) dialog.tell(refusal(reply));
      return;
    }
    if (hasAnswers) preview.cost = null;
    dialog.tell("");
    const holder = document.createElement("div");
    holder.classList.add("booklet", `on-${request.paper}`);
    render(bookletPages({ title, width, height, pages }), holder);
    printOnly(holder, title);
  }
}

/** @param {{error?: {message: string}}} reply */
function refusal({ error }) {
  return error?.message ?? gettext("Cancelled. Nothing was printed.");
}
