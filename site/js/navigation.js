/** @import { App } from "./app.js" */
/** @import { Screen, WaitingScreen } from "./protocol.js" */
/** @import { Stop } from "./trail.js" */
/** @import { Reply, Request } from "./engine/client.js" */

import { askWhichGame } from "./dialogs/which-game.js";
import { earlyScreen } from "./early/screens.js";
import { isEmbedded, whenSeen } from "./host/embedder.js";
import { release } from "./host/release.js";
import { isInSight } from "./input/focus.js";
import { gettext } from "./messages.js";
import { newEditor } from "./on-demand.js";
import { Play } from "./play/play.js";
import { Trail } from "./trail.js";
import { dialog } from "./ui/dialog.js";

const HOME = "#/";

/** Keeps the address bar and the screen in step. */
export class Navigation {
  /** Counts the addresses followed, so that a reply meant for an earlier one is ignored. */
  #journey = 0;
  /** The latest visit that has not been answered, as text. @type {string | undefined} */
  #awaited;
  /** Whether the puzzle on screen is still in the last language. */
  #isRewording = false;
  #isAnnounced = false;
  #trail = new Trail();
  #app;

  /** @param {App} app */
  constructor(app) {
    this.#app = app;
  }

  /** Resolves once all that can be drawn without the engine has arrived. */
  start() {
    addEventListener("hashchange", () => this.followAddress());
    return this.followAddress();
  }

  /** @param {string} otherwise Where Back leads for a player who came to this page directly. */
  wayBack(otherwise) {
    return this.#trail.back ?? otherwise;
  }

  /** The puzzle that led to this page, if one did. */
  get puzzle() {
    return this.#trail.puzzle;
  }

  /** Whether a screen that was asked for has yet to come. */
  get isAwaiting() {
    return this.#awaited !== undefined;
  }

  /** Shows the same screen in the language that is now spoken. */
  reword() {
    if (this.#journey === 0) return;
    this.#isRewording = true;
    this.followAddress(this.#app.play?.screen.route === location.hash);
  }

  followAddress(isOnScreen = false) {
    const address = location.hash || HOME;
    const journey = ++this.#journey;
    this.#openAddress(address, journey, isOnScreen);
    if (this.#app.engine.state === "ready") return undefined;
    const early = earlyScreen(this.#app, address);
    // Queued, so that whoever waits for its arrival is not kept waiting by the drawing too.
    queueMicrotask(() => early.then((screen) => this.#showEarly(screen, journey)));
    return early;
  }

  /**
   * Asks for another screen. If it is refused, nothing changes.
   * @param {Request<"open"> | Request<"new"> | Request<"accept-challenge"> | Request<"new-draft"> | Request<"try-draft"> | Request<"copy-to-editor">} request
   * @returns {Promise<string | undefined>} The reason for a refusal.
   */
  async visit(request) {
    const journey = this.#journey;
    // A double tap asks twice when the first answer is slow, and chance is all that differs.
    const wish = JSON.stringify({ ...request, entropy: undefined, journey });
    if (wish === this.#awaited) return undefined;
    this.#awaited = wish;
    // An earlier refusal would seem to be about this order.
    if (request.op === "new") this.#app.tell(null);
    /** @type {Reply<"open">} */
    const { screen, question, error, warning } = await this.#app.ask(request);
    if (wish === this.#awaited) this.#awaited = undefined;
    if (screen && journey === this.#journey) {
      const isNewEntry = screen.route !== location.hash && !isEmbedded;
      history[isNewEntry ? "pushState" : "replaceState"](null, "", screen.route);
      dialog.close();
      this.#showAnswer(screen, warning);
    }
    if (question && journey === this.#journey) askWhichGame(this.#app, question);
    // With no dialog to show the reason in, the page does.
    if (error && !dialog.isOpen) this.#app.tell(error.message);
    return error?.message;
  }

  /** Draws the overview on screen again, after a change to what it shows. */
  async refresh() {
    const app = this.#app;
    const route = app.screen?.route;
    const { screen } = route ? await app.ask({ op: "refresh", route }) : {};
    if (!screen || app.screen?.route !== route) return;
    app.screen = screen;
    app.memory.vouchFor(screen);
    document.title = titleOf(screen);
    app.draw();
  }

  /** @param {string} text One puzzle in any form, or several. */
  openPasted(text) {
    return this.visit({ op: "open", route: `#/open?${new URLSearchParams({ p: text })}` });
  }

  /**
   * @param {string} address
   * @param {number} journey
   * @param {boolean} isOnScreen
   */
  async #openAddress(address, journey, isOnScreen) {
    const app = this.#app;
    let { screen, question, error, warning } = await app.ask({
      op: "open",
      route: address,
      isOnScreen,
    });
    if (journey !== this.#journey) return;
    if (!screen && !app.screen) ({ screen } = await app.ask({ op: "open", route: HOME }));
    if (journey !== this.#journey) return;

    history.replaceState(this.#trail.state, "", (screen ?? app.screen)?.route);
    if (screen) this.#showAnswer(screen, warning);
    if (error) {
      app.updates.noteRefusal(address, error.message);
      app.tell(error.message);
    }
    if (question) askWhichGame(app, question);
    if (!isOnScreen || !this.#isAnnounced) app.embedder.announce(error?.message);
    this.#isAnnounced = true;
  }

  /**
   * @param {Screen | WaitingScreen | undefined} screen
   * @param {number} journey
   */
  #showEarly(screen, journey) {
    const app = this.#app;
    if (journey !== this.#journey || app.engine.state === "ready") return;
    if (screen && screen.kind !== "waiting") return this.#show(screen);
    // A board that takes moves is better than a wait for the same one, or for nothing known.
    if (app.play && (!screen || app.screen?.route === location.hash)) return;
    app.waiting = screen ?? null;
    this.#show(null);
  }

  /**
   * @param {Screen} screen
   * @param {string} [notice]
   */
  #showAnswer(screen, notice) {
    this.#show(screen, notice);
    this.#app.memory.vouchFor(screen);
  }

  /**
   * @param {Screen | null} screen
   * @param {string} [notice]
   */
  #show(screen, notice) {
    const app = this.#app;
    const cameFrom = app.screen?.route;
    const isSamePage = screen?.route === cameFrom;
    const pager = document.activeElement?.getAttribute("data-pager");
    const asLeft = screen ? this.#trail.reach(screen) : undefined;
    history.replaceState(this.#trail.state, "");
    app.memory.keepScreen();
    app.screen = screen;
    if (screen) app.waiting = null;
    if (screen?.kind === "play" && isSamePage && app.play && !this.#isRewording) {
      app.play.refresh(screen);
    } else {
      app.play?.close();
      app.play = screen?.kind === "play" ? new Play(app, screen) : null;
    }
    this.#isRewording = false;
    app.editor?.close();
    app.editor = screen?.kind === "editor" ? newEditor(app, screen) : null;
    app.editor?.catchUp();
    document.title = titleOf(screen ?? app.waiting);
    if (!isSamePage) dialog.close();
    // What was said as the page started, of moves or saves that it found, has yet to be read.
    const isStart = this.#journey === 1 && (isSamePage || !cameFrom);
    app.tell(notice ?? (isStart ? app.notice : null));
    this.#startClockOnceSeen();
    if (isSamePage) return;
    this.#arrive(cameFrom, asLeft);
    // A link that turns the page keeps the focus, so that it can be pressed again.
    const samePager = pager && document.querySelector(`[data-pager="${pager}"]`);
    if (samePager instanceof HTMLElement) samePager.focus();
  }

  #startClockOnceSeen() {
    const { play } = this.#app;
    const board = play?.board.element.firstElementChild;
    if (play && board) whenSeen(board, () => this.#app.play === play && play.ask("shown"));
  }

  /**
   * @param {string | undefined} cameFrom
   * @param {Stop | undefined} asLeft
   */
  #arrive(cameFrom, asLeft) {
    if (isEmbedded && !document.hasFocus()) return this.#app.play?.offerFocus();
    scrollTo(0, asLeft?.scroll ?? 0);
    if (this.#app.stage) return this.#app.stage.focusCursor();
    if (!cameFrom) return;
    // Back in an atlas after several charts, the last of them is where the player expects to be.
    if (asLeft?.leftFor !== cameFrom) {
      document
        .querySelector(`.chart[href="${CSS.escape(cameFrom)}"]`)
        ?.scrollIntoView({ block: "center" });
    }
    const links = [...document.links].filter(
      ({ hash }) => hash === cameFrom || hash === asLeft?.leftFor,
    );
    const wayHere = links.filter((link) => !link.hasAttribute("data-back") && isInSight(link));
    const last = wayHere.find(({ hash }) => hash === cameFrom) ?? wayHere[0];
    (last ?? document.querySelector("h1"))?.focus({ preventScroll: true });
  }
}

/** @param {Screen | WaitingScreen | null} screen */
function titleOf(screen) {
  const page = screen && pageName(screen);
  return page ? gettext("{page} – {site}", { page, site: release.title }) : release.title;
}

/** @param {Screen | WaitingScreen} screen */
function pageName(screen) {
  switch (screen.kind) {
    case "play":
      return gettext("{game} {caption}", { game: screen.name, caption: screen.caption });
    case "help":
      return gettext("How to play {name}", { name: screen.name });
    case "editor":
      return gettext("Make a {game}", { game: screen.name });
    case "course":
      return gettext("Learn {game}", { game: screen.name });
    case "calendar":
      return gettext("Daily puzzles");
    case "statistics":
      return gettext("Statistics");
    case "invitation":
      return screen.title;
    case "home":
      return undefined;
    default:
      return screen.name;
  }
}
