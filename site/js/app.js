/** @import { Reply, Request, Screen } from "./types.js" */
import { html, render } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import { Engine } from "./engine/client.js";
import { listenToKeys } from "./input/keys.js";
import { Play } from "./play/play.js";
import { homeScreen } from "./screens/home.js";
import { loadingScreen } from "./screens/loading.js";
import { playScreen } from "./screens/play.js";
import { Saves } from "./storage.js";
import { closeDialog } from "./ui/dialog.js";
import { notices } from "./ui/notices.js";

const HOME = "#/";

/** Joins the address bar, the engine and storage to the screen. */
export class App {
  saves = new Saves();
  engine = new Engine({
    greeting: () => ({ op: "stored", entries: this.saves.readAll() }),
    onReply: (reply) => this.#absorb(reply),
    onStateChange: () => this.#onEngineChange(),
  });
  /** @type {Screen | null} */
  screen = null;
  /** The puzzle on screen, if there is one. @type {Play | null} */
  play = null;
  /** Something to tell the player, until it is dismissed. @type {string | null} */
  notice = null;

  #root;

  /** @param {HTMLElement} root */
  constructor(root) {
    this.#root = root;
  }

  start() {
    addEventListener("hashchange", () => this.#followAddress());
    // A page that was frozen in the back-forward cache has missed other tabs' writes.
    addEventListener("pageshow", (event) => event.persisted && this.#share(this.saves.readAll()));
    this.saves.watch((entries) => this.#share(entries));
    listenToKeys(() => this.play);
    this.engine.start();
    this.#followAddress();
  }

  /** @param {Request} request */
  async ask(request) {
    const page = document.documentElement;
    page.toggleAttribute("data-busy", true);
    const reply = await this.engine.send({ ...request, now: Date.now() });
    page.toggleAttribute("data-busy", !this.engine.isIdle);
    return reply;
  }

  /**
   * Asks for another screen. If it is refused, nothing changes.
   * @param {Request} request
   * @returns {Promise<string | undefined>} The reason for a refusal.
   */
  async visit(request) {
    const { screen, error, warning } = await this.ask(request);
    if (screen) {
      if (screen.route !== location.hash) history.pushState(null, "", screen.route);
      this.#show(screen, warning);
    }
    return error?.message;
  }

  /** @param {string | null} notice */
  tell(notice) {
    this.notice = notice;
    this.draw();
  }

  draw() {
    render(html`${notices(this)}${keyed(this.screen?.route, this.#content())}`, this.#root);
  }

  #content() {
    if (this.play) return playScreen(this, this.play);
    return this.screen?.kind === "home" ? homeScreen(this, this.screen) : loadingScreen(this);
  }

  async #followAddress() {
    const address = location.hash;
    if (this.engine.state !== "ready") this.#showWithoutEngine(address);
    let { screen, error, warning } = await this.ask({ op: "open", route: address });
    if (error && !this.screen) ({ screen } = await this.ask({ op: "open", route: HOME }));
    // The player has gone elsewhere in the meantime.
    if (location.hash !== address) return;

    history.replaceState(null, "", (screen ?? this.screen)?.route);
    if (screen) this.#show(screen, warning);
    if (error) this.tell(error.message);
  }

  /** @param {string} address */
  async #showWithoutEngine(address) {
    if (!["", HOME].includes(address)) {
      if (!this.play) this.#show(null);
      return;
    }
    try {
      const screen = await (await fetch("home.json")).json();
      if (this.engine.state !== "ready" && location.hash === address) this.#show(screen);
    } catch {
      // The engine will draw it instead.
    }
  }

  /**
   * @param {Screen | null} screen
   * @param {string} [notice]
   */
  #show(screen, notice) {
    const isSamePage = screen?.route === this.screen?.route;
    const wasShowing = this.screen !== null;
    this.screen = screen;
    this.play = screen?.kind === "play" ? new Play(this, screen) : null;
    document.title =
      screen?.kind === "play" ? `${screen.name} ${screen.caption} – Lamplit` : "Lamplit";
    closeDialog();
    this.tell(notice ?? null);
    if (!isSamePage) scrollTo(0, 0);
    if (this.play) this.play.focusCursor();
    else if (wasShowing && !isSamePage) this.#root.querySelector("h1")?.focus();
  }

  /** @param {Reply} reply */
  #absorb({ writes, position, screen, warning }) {
    if (writes) this.saves.write(writes);
    if (position) this.play?.advance(position);
    if (warning && !screen) this.notice = warning;
    this.draw();
  }

  /** @param {Record<string, string | null>} entries */
  #share(entries) {
    // A worker that is not ready yet reads all of storage when it is.
    if (this.engine.state === "ready") this.ask({ op: "stored", entries });
  }

  #onEngineChange() {
    document.documentElement.dataset.engine = this.engine.state;
    if (this.engine.fault === "crash") {
      this.notice = "The puzzle engine stopped, and was restarted from your save.";
    }
    this.draw();
  }
}
