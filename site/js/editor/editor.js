/** @import { App } from "../app.js" */
/** @import { Op, Reply, Request } from "../engine/client.js" */
/** @import { Command, DraftState, DraftView, EditorScreen, EditorTool, Layout, MoveRequest, Operations, Report, Target } from "../protocol.js" */
import { BoardView } from "../board/view.js";
import { entropy } from "../engine/stamp.js";
import { gettext } from "../messages.js";
import { cue } from "../ui/cues.js";
import { perform } from "./commands.js";
import { Hand } from "./hand.js";
import { editorScreen } from "./screen.js";

const REMARK_MS = 8000;

/** A draft on screen: what Python last said of it. It joins a board and the setter's hand. */
export class Editor {
  /** @type {BoardView} */
  board;
  /** @readonly @type {Hand} */
  hand;
  /** @type {DraftState} */
  draft;
  /** The latest verdict. @type {Report | undefined} */
  report;
  /** The latest report that had views, which stays until the next one has. @type {Report | undefined} */
  findings;
  /** Whether the draft has changed since those. */
  isStale = true;
  /** What came of the last request, if there is anything to say. @type {{text: string, isRefusal: boolean} | undefined} */
  remark;

  /** The view that was chosen for each verdict. @type {Map<string, number>} */
  #chosenViews = new Map();
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #remarkTimer;

  /**
   * @param {App} app
   * @param {EditorScreen} screen
   */
  constructor(app, screen) {
    /** @readonly */
    this.app = app;
    /** @readonly */
    this.screen = screen;
    /** @readonly */
    this.controls = screen.controls;
    this.draft = screen.draft;
    this.board = this.#newBoard(/** @type {Layout} */ (screen.draft.layout));
    this.board.apply(screen.draft.board);
    this.hand = new Hand(this);
  }

  /** @returns {DraftView | undefined} */
  get view() {
    const { status = "", views = [] } = this.findings ?? {};
    return views[this.#chosenViews.get(status) ?? 0];
  }

  template() {
    const { view, hand } = this;
    this.board.show({
      label: gettext("{name} draft, {size}", { name: this.screen.name, size: this.draft.size }),
      classes: { stale: this.isStale },
      cursor: hand.cursor,
      ghosts: hand.ghosts,
      guides: view?.under,
      over: view?.over,
    });
    return editorScreen(this);
  }

  /**
   * Asks the engine about this draft, and shows the reason if it refuses.
   * @template {Op} O
   * @param {O} op
   * @param {Omit<Operations[O][0], "route">} [fields]
   * @returns {Promise<Reply<O>>}
   */
  async ask(op, fields) {
    const request = /** @type {Request<O>} */ ({ op, route: this.screen.route, ...fields });
    const reply = await this.app.ask(request);
    if (reply.error) this.say(reply.error.message, true);
    return this.app.editor === this ? reply : {};
  }

  /** @param {Omit<MoveRequest, "route">} intent */
  edit(intent) {
    cue("move", this.app.settings);
    return this.ask("edit", intent);
  }

  /** Asks for the draft as it is stored, and for its verdict. */
  catchUp() {
    return this.ask("show-draft");
  }

  async finish() {
    const { text } = await this.ask("finish-draft", { entropy: entropy() });
    if (text) this.say(text);
  }

  tryOut() {
    return this.app.navigation.visit({ op: "try-draft", route: this.screen.route });
  }

  /** @param {{draft?: DraftState, report?: Report}} reply */
  advance({ draft, report }) {
    if (draft?.route === this.screen.route) this.#adopt(draft);
    if (report) this.report = report;
    if (report?.views) [this.findings, this.isStale] = [report, false];
  }

  showNextView() {
    const { status = "", views = [] } = this.findings ?? {};
    const chosen = this.#chosenViews.get(status) ?? 0;
    if (views.length > 0) this.#chosenViews.set(status, (chosen + 1) % views.length);
    this.say(undefined);
  }

  /**
   * @param {string | undefined} text Shown for a while, in place of the view's caption.
   * @param {boolean} [isRefusal]
   */
  say(text, isRefusal = false) {
    this.remark = text ? { text, isRefusal } : undefined;
    clearTimeout(this.#remarkTimer);
    if (text) this.#remarkTimer = setTimeout(() => this.say(undefined), REMARK_MS);
    if (isRefusal) cue("fault", this.app.settings);
    this.app.draw();
  }

  /** @param {Command} command */
  perform(command) {
    perform(this, command);
  }

  focusCursor() {
    this.board.focus(this.hand.cursor);
  }

  /** Another screen has taken this one's place. */
  close() {
    this.board.close();
  }

  /** @param {DraftState} draft */
  #adopt(draft) {
    if (draft.layout && draft.size !== this.draft.size) {
      this.close();
      this.board = this.#newBoard(draft.layout);
      this.findings = undefined;
      this.hand.moveToNewBoard();
    }
    this.draft = draft;
    this.isStale = true;
    const outcome = this.board.apply(draft.board);
    if (outcome === "missed") this.catchUp();
    if (outcome === "changed") this.remark = undefined;
  }

  /** @param {Layout} layout */
  #newBoard(layout) {
    return new BoardView(layout, {
      onPress: (press) => this.hand.press(press),
      onClick: (target) => this.hand.pick(target),
      onFocus: (target) => this.hand.moveCursor(target),
      onOverflow: () => this.app.draw(),
    });
  }
}
