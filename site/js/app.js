/** @import { Editor } from "./editor/editor.js" */
/** @import { Play } from "./play/play.js" */
/** @import { Screen, WaitingScreen, Write } from "./protocol.js" */
/** @import { AnyReply, Op, Reply, Request } from "./engine/client.js" */

import { html, render } from "lit-html";
import { repeat } from "lit-html/directives/repeat.js";
import { Memory } from "./early/memory.js";
import { Engine } from "./engine/client.js";
import { Freshness } from "./freshness.js";
import { Embedder, isEmbedded } from "./host/embedder.js";
import { Persistence } from "./host/persistence.js";
import { libraryFile } from "./host/release.js";
import { hasOfflineCopy, Updates } from "./host/updates.js";
import { WakeLock } from "./host/wake-lock.js";
import { Language } from "./language.js";
import { gettext, spokenLanguage } from "./messages.js";
import { Navigation } from "./navigation.js";
import { withEditor } from "./on-demand.js";
import { atlasScreen } from "./screens/atlas.js";
import { calendarScreen } from "./screens/calendar.js";
import { courseScreen } from "./screens/course.js";
import { frontScreen } from "./screens/front.js";
import { helpScreen } from "./screens/help.js";
import { homeScreen } from "./screens/home.js";
import { invitationScreen } from "./screens/invitation.js";
import { loadingScreen } from "./screens/loading.js";
import { packScreen } from "./screens/pack.js";
import { playScreen } from "./screens/play.js";
import { statisticsScreen } from "./screens/statistics.js";
import { Settings } from "./settings.js";
import { Saves } from "./storage.js";
import { dialog } from "./ui/dialog.js";
import { notices } from "./ui/notices.js";

/** Joins the engine and storage to the screen. */
export class App {
  saves = new Saves();
  settings = new Settings(this.saves);
  language = new Language(this);
  navigation = new Navigation(this);
  updates = new Updates(() => this.draw());
  freshness = new Freshness(this);
  persistence = new Persistence(this);
  embedder = new Embedder(this);
  memory = new Memory(this);
  engine = new Engine({
    greeting: () => ({
      op: "stored",
      entries: this.saves.readAll(),
      embedded: isEmbedded,
      files: this.#supplied,
      catalogue: spokenLanguage(),
    }),
    onReply: (reply, writes) => this.#absorb(reply, writes),
    onChange: () => this.#onEngineChange(),
    onEarlyQuestion: () => {
      this.#uncoverProgress();
      this.draw();
    },
    fetchFile: (path) => this.#fetchFile(path),
  });
  /** @type {Screen | null} */
  screen = null;
  /** Something to read while there is no screen. @type {WaitingScreen | null} */
  waiting = null;
  /** The puzzle on screen, if there is one. @type {Play | null} */
  play = null;
  /** The draft on screen, if there is one. @type {Editor | null} */
  editor = null;
  /** Something to tell the player, until it is dismissed. @type {string | null} */
  notice = null;

  #root;
  #wakeLock = new WakeLock();
  /** The library's files that were fetched. A restarted engine has them at once. @type {Record<string, string>} */
  #supplied = {};
  #unanswered = 0;
  #isDrawDue = false;

  /** @param {HTMLElement} root */
  constructor(root) {
    this.#root = root;
  }

  /** Whatever has a board on screen, and takes the keys. */
  get stage() {
    return this.play ?? this.editor;
  }

  async start() {
    this.embedder.start();
    await this.language.start();
    this.freshness.start();
    this.#root.replaceChildren();
    for (const request of await this.engine.journal.recover()) this.ask(request);
    const firstScreen = this.navigation.start();
    // On a first visit, that gets the network to itself before Python's megabytes start.
    const isFirstVisit = this.saves.isEmpty && !hasOfflineCopy();
    this.engine.start(isFirstVisit ? firstScreen : undefined);
  }

  /**
   * @template {Op} O
   * @param {Request<O>} request
   * @returns {Promise<Reply<O>>}
   */
  async ask(request) {
    this.freshness.passOnNews();
    const page = document.documentElement;
    page.toggleAttribute("data-busy", ++this.#unanswered > 0);
    let reply = await this.engine.send(request);
    if (/** @type {AnyReply} */ (reply).screen?.kind === "editor") {
      reply = /** @type {Reply<O>} */ (await withEditor(reply));
    }
    page.toggleAttribute("data-busy", --this.#unanswered > 0);
    return reply;
  }

  /** @param {string | null} notice */
  tell(notice) {
    this.notice = notice;
    this.draw();
  }

  draw() {
    this.#isDrawDue = false;
    this.persistence.follow();
    const isPlaying = this.play !== null && !this.play.isFinished && !this.play.pause.isTaken;
    this.#wakeLock.follow(isPlaying && this.settings.values.keepsAwake);
    // Each route gets new elements. Unlike `keyed`, `repeat` also lets the old ones be collected.
    const screen = repeat([this.screen?.route], String, () => drawScreen(this));
    // A class, since `:has()` above the board would restyle its every cell on each move.
    this.#root.classList.toggle("playing", this.stage !== null);
    const focused = document.activeElement;
    render(html`${notices(this)}${screen}`, this.#root);
    if (focused && !focused.isConnected) this.#catchFocus();
    dialog.redraw();
  }

  /** @param {string} path Of a file that the engine's library lacks. */
  async #fetchFile(path) {
    const text = await libraryFile(path);
    if (text !== undefined) this.#supplied[path] = text;
    return text;
  }

  /** The focused control has gone, and the focus must not fall to the top of the page. */
  #catchFocus() {
    if (isEmbedded && !document.hasFocus()) return;
    if (this.stage) this.stage.focusCursor();
    else this.#root.querySelector("h1")?.focus({ preventScroll: true });
  }

  /**
   * @param {AnyReply} reply
   * @param {Write[] | undefined} writes
   */
  #absorb({ state, screen, warning, deferred, draft, report }, writes) {
    if (writes) this.saves.write(writes);
    if (state) this.play?.advance(state);
    this.editor?.advance({ draft, report });
    if (state || writes) this.memory.noteChange();
    if (warning && !screen) this.notice = warning;
    if (deferred) this.#uncoverProgress();
    if (state || draft || report || writes || warning) this.draw();
    else this.#drawSoon();
  }

  /** A long request's progress, and the way to cancel it, would be out of reach behind a dialog. */
  #uncoverProgress() {
    if (!dialog.showsProgress) dialog.close();
  }

  #drawSoon() {
    if (this.#isDrawDue) return;
    this.#isDrawDue = true;
    setTimeout(() => this.#isDrawDue && this.draw(), 100);
  }

  #onEngineChange() {
    document.documentElement.dataset.engine = this.engine.state;
    if (this.engine.fault === "crash") {
      this.notice = gettext("The puzzle engine stopped, and was restarted from your save.");
      // Whatever the lost engine was doing for this puzzle will not be finished.
      if (this.play?.state.awaitsVerdict) this.play.ask("shown");
      this.editor?.catchUp();
    }
    if (this.engine.state === "ready") this.updates.start(!this.engine.isRestored);
    this.draw();
  }
}

/** @param {App} app */
function drawScreen(app) {
  const { screen, play, editor } = app;
  if (editor) return editor.template();
  if (play) return playScreen(play);
  switch (screen?.kind) {
    case "home":
      return homeScreen(app, screen);
    case "atlas":
      return atlasScreen(app, screen);
    case "pack":
      return packScreen(app, screen);
    case "front":
      return frontScreen(app, screen);
    case "statistics":
      return statisticsScreen(app, screen);
    case "help":
      return helpScreen(app, screen);
    case "course":
      return courseScreen(app, screen);
    case "calendar":
      return calendarScreen(app, screen);
    case "invitation":
      return invitationScreen(app, screen);
    default:
      return loadingScreen(app);
  }
}
