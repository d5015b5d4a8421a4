/** @import { Drag, Press } from "../../board/pointers.js" */
/** @import { Point } from "../../board/viewport.js" */
/** @import { Command, Direction, Shape, Target, Tool } from "../../protocol.js" */
/** @import { Intent } from "../play.js" */
import { html } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { distance } from "../../board/long-press.js";
import { CELL, DIRECTIONS } from "../../board/scene.js";
import { gettext, pgettext } from "../../messages.js";
import { icon } from "../../ui/icons.js";
import { iconButton } from "../../ui/widgets.js";
import { FLICK_PX, flickDirection, pickerDrag } from "./flick.js";
import { Gesture, toolForPress } from "./gesture.js";

const TAP_REACH = 0.35 * CELL;
const TAP_LEAD = 0.15 * CELL;

/** Hold a tool, then join two targets with it: by a flick, by two taps, or by the pad's buttons. */
export class LinkGesture extends Gesture {
  /** The target that a link will start from. @type {Target | null} */
  #anchor = null;
  /** The way from there that the pad has chosen. @type {Direction | null} */
  #heading = null;

  /** A link is named by the gesture that builds it. */
  get namesCells() {
    return false;
  }

  get subject() {
    return this.#anchor ?? this.cursor;
  }

  get highlighted() {
    const isSteered = document.documentElement.matches("[data-keys], [data-gamepad]");
    return this.#anchor ?? (isSteered ? this.cursor : undefined);
  }

  /** @param {Press} press */
  press(press) {
    const { target, point } = press;
    const tool = toolForPress(this.#boardTool, press);
    if (press.isSecondary) this.play.tips.drop("other-tool");
    if (target) return { drag: this.#drag(press, target, tool) };
    const cells = this.#linkAt(point);
    // With a selection, a tap beside it only lets go.
    const tap = () => (cells && !this.#anchor ? this.send({ tool, cells }) : this.#select(null));
    return cells ? { tap, longPress: () => this.#ruleOut(press, cells) } : { tap };
  }

  /**
   * @param {Target} target
   * @param {string} [tool]
   */
  tap(target, tool = this.#boardTool.id) {
    this.moveCursor(target);
    if (!this.play.takesMoves) return;
    const anchor = this.#anchor;
    if (anchor && neighboursOf(anchor).includes(target.cell)) {
      this.play.tips.offer("slow-move");
      this.send({ tool, cells: [anchor.cell, target.cell] });
    } else {
      this.play.clearRefusal();
      this.#select(anchor === target ? null : target);
    }
  }

  /** @param {Command} command */
  perform(command) {
    const { action, direction, tool } = command;
    if (action === "link" && direction && tool) this.#linkToward(direction, tool);
    else super.perform(command);
  }

  clearSelection() {
    const wasSelected = this.#anchor !== null;
    this.#anchor = this.#heading = null;
    return wasSelected;
  }

  overlays() {
    const shared = super.overlays();
    const anchor = this.#anchor;
    const offers = anchor ? neighboursOf(anchor).map((to) => [anchor.cell, to]) : [];
    const drafts = [...this.unanswered.map(({ cells }) => cells), this.#chosenLink ?? []];
    const guides = [
      ...offers.flatMap((cells) => this.#line(cells, "link-offer")),
      ...drafts.flatMap((cells) => this.#line(cells, "link-draft")),
    ];
    const classes = { ...shared.classes, "gesture-link": true };
    return { ...shared, selected: anchor, guides, classes };
  }

  rail() {
    if (this.#showsPad) return this.#pad();
    const buttons = this.play.controls.tools.map((tool) =>
      this.toolButton(tool, () => this.#pickUp(tool), { isHeld: this.heldTool === tool }),
    );
    const padButton = html`<button class="tool" @click=${() => this.#showPad(true)}>
      ${icon("pad")}<span>${gettext("Buttons")}</span>
    </button>`;
    return this.railOf([...buttons, padButton]);
  }

  /** @param {string} tool To use on the link from the anchor to the cursor. */
  use(tool) {
    const ends = new Set([this.subject, this.cursor]);
    this.play.board.viewport.reveal(this.cursor, 0);
    this.send({ tool, cells: [...ends].map((target) => target.cell) });
  }

  /** @param {Intent} intent */
  send(intent) {
    this.clearSelection();
    super.send(intent);
  }

  /** @param {Tool} tool */
  #pickUp(tool) {
    if (tool.id === this.play.controls.tools[0].opposite) this.play.tips.offer("other-tool");
    this.hold(tool);
  }

  get #showsPad() {
    return this.play.app.settings.values.showsLinkPad;
  }

  /** What a press on the board uses: the held tool, but only while the rail shows which that is. */
  get #boardTool() {
    const isRailHidden =
      this.#showsPad || this.play.tutor.isShowingSteps || this.play.tutor.awaitsPlace;
    return isRailHidden ? this.play.controls.tools[0] : this.heldTool;
  }

  /** The two cells that the pad points at. */
  get #chosenLink() {
    const other = this.#heading && this.#anchor?.links?.[this.#heading];
    return this.#anchor && other ? [this.#anchor.cell, other] : null;
  }

  /**
   * @param {Target | null} anchor
   * @param {Direction | null} [heading]
   */
  #select(anchor, heading = null) {
    this.#anchor = anchor;
    this.#heading = heading;
    this.play.draw();
  }

  /**
   * @param {Direction} direction
   * @param {string} tool
   */
  #linkToward(direction, tool) {
    if (!this.confirmCursor()) return;
    const { play, cursor } = this;
    const other = cursor.links?.[direction];
    play.board.viewport.reveal(cursor);
    if (other) this.send({ tool, cells: [cursor.cell, other] });
    else play.refuse(play.controls.link_words?.nowhere);
  }

  /**
   * A flick toward a neighbour is enough: the pointer need not arrive.
   * @param {Press} press
   * @param {Target} from
   * @param {string} tool
   * @returns {Drag}
   */
  #drag({ onScreen }, from, tool) {
    let hasSetOff = false;
    let hasBeenOutside = false;
    /** @type {string | undefined} */
    let to;
    return {
      move: (point, event) => {
        const under = this.play.board.targetAt(point);
        hasSetOff ||= distance(onScreen, event) >= FLICK_PX;
        hasBeenOutside ||= hasSetOff && under !== from;
        const isBack = hasBeenOutside && under === from;
        const direction = isBack ? undefined : flickDirection(onScreen, event);
        const end =
          hasSetOff && isAimedOutOfLine(from, point, under)
            ? under?.cell
            : direction && from.links?.[direction];
        if (end === to) return;
        to = end;
        this.preview(to ? { tool, cells: [from.cell, to] } : null);
      },
      release: () => {
        if (!hasSetOff) return this.tap(from, tool);
        if (to) this.send({ tool, cells: [from.cell, to] });
        this.moveCursor(from);
      },
      cancel: () => this.preview(null),
    };
  }

  /**
   * A long press on a link rules it out. Sliding up from there makes the expert's mark instead.
   * @param {Press} press
   * @param {string[]} cells
   */
  #ruleOut({ onScreen }, cells) {
    const { play, expertMark } = this;
    return pickerDrag(onScreen, {
      centre: this.tool(play.controls.tools[0].opposite),
      petals: expertMark ? { up: expertMark } : {},
      onChoice: (tool) => {
        if (tool) play.cue("hold");
        this.preview(tool ? { tool: tool.id, cells } : null);
      },
      onPick: (tool) => {
        play.tips.drop("other-tool");
        if (tool === expertMark) play.tips.drop("expert-mark");
        else if (expertMark) play.tips.offer("expert-mark");
        this.send({ tool: tool.id, cells, manner: "tap" });
      },
    });
  }

  /**
   * Returns the ends of the link that a point plainly lies on, if any.
   * @param {Point} point
   */
  #linkAt({ x, y }) {
    const { screen, board } = this.play;
    const links = screen.layout.targets.flatMap((from) =>
      [from.links?.right, from.links?.down]
        .flatMap((cell) => board.target(cell) ?? [])
        .map((to) => ({
          cells: [from.cell, to.cell],
          distance: Math.max(from.x - x, x - to.x, from.y - y, y - to.y),
        })),
    );
    const [nearest, next] = links.sort((one, other) => one.distance - other.distance);
    if (!nearest || nearest.distance > TAP_REACH) return undefined;
    // Where two links cross, a guess could cost a placement.
    return next && next.distance - nearest.distance < TAP_LEAD ? undefined : nearest.cells;
  }

  /**
   * @param {string[]} cells
   * @param {string} paint
   * @returns {Shape[]}
   */
  #line(cells, paint) {
    const [from, to] = cells.map((cell) => this.play.board.target(cell));
    return from && to ? [{ paint, d: `M${from.x} ${from.y}L${to.x} ${to.y}` }] : [];
  }

  /** Linking by a list and buttons, for anyone who cannot aim at a small target. */
  #pad() {
    const cells = this.#chosenLink;
    // The selection stays, so that the same link can be pressed again.
    const actions = this.play.controls.tools.concat(this.expertMark ?? []).map(
      (tool) => html`<button
        class="button"
        aria-disabled=${!cells}
        @click=${() => cells && this.play.move({ tool: tool.id, cells })}
      >
        ${tool.action}
      </button>`,
    );
    const hide = iconButton("close", gettext("Hide buttons"), () => this.#showPad(false));
    return html`
      <div class="link-pad" role="group" aria-label=${gettext("Buttons")}>
        <div class="actions">${this.#targetList()} ${hide}</div>
        <div class="actions">
          ${DIRECTIONS.map((direction) => this.#directionButton(direction))}
          <button class="button" aria-disabled=${!this.#anchor} @click=${() => this.#select(null)}>
            ${gettext("Clear selection")}
          </button>
        </div>
        <div class="actions">${actions}</div>
      </div>
    `;
  }

  /** @param {boolean} showsLinkPad */
  #showPad(showsLinkPad) {
    this.play.app.settings.change({ showsLinkPad });
    this.#select(null);
    const list = document.querySelector("select");
    if (list) list.focus();
    else this.play.focusCursor();
  }

  #targetList() {
    const { board, controls, screen } = this.play;
    const label = controls.link_words?.from ?? "";
    /** @param {Event} event */
    const choose = (event) => {
      this.#select(board.target(/** @type {HTMLSelectElement} */ (event.target).value) ?? null);
      this.placeCursor(this.subject);
      board.offerFocus(this.cursor);
      board.viewport.reveal(this.cursor);
    };
    const options = screen.layout.targets.map(
      (target) => html`<option value=${target.cell} .selected=${live(target === this.#anchor)}>
        ${board.labelOf(target)}
      </option>`,
    );
    return html`<select aria-label=${label} @change=${choose}>
      <option value="" .selected=${live(!this.#anchor)}>
        ${pgettext("a list with nothing chosen", "{label}…", { label })}
      </option>
      ${options}
    </select>`;
  }

  /** @param {Direction} direction */
  #directionButton(direction) {
    const isPossible = Boolean(this.#anchor?.links?.[direction]);
    return html`<button
      class="button square"
      aria-label=${directionName(direction)}
      aria-disabled=${!isPossible}
      aria-pressed=${isPossible && this.#heading === direction}
      @click=${() => isPossible && this.#select(this.#anchor, direction)}
    >
      ${icon(direction)}
    </button>`;
  }
}

/** @param {Target} target */
function neighboursOf({ links }) {
  return Object.values(links ?? {});
}

/** @param {Direction} direction */
function directionName(direction) {
  const names = {
    up: pgettext("direction", "Up"),
    right: pgettext("direction", "Right"),
    down: pgettext("direction", "Down"),
    left: pgettext("direction", "Left"),
  };
  return names[direction];
}

/**
 * Such a drag goes to the engine, which says why the two cannot be linked. A wide target's rim
 * does not count, since a straight drag may graze it.
 * @param {Target} from
 * @param {Point} point
 * @param {Target | undefined} under
 */
function isAimedOutOfLine(from, point, under) {
  if (!under || under.x === from.x || under.y === from.y) return false;
  return Math.hypot(point.x - under.x, point.y - under.y) < CELL / 2;
}
