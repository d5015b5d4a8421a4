/** @import { BoardPatch, Direction, Layer, Layout, Shape, Target } from "../protocol.js" */
/** @import { PointerListener } from "./pointers.js" */
/** @import { Point, ViewportListener } from "./viewport.js" */
import { html, nothing, render, svg } from "lit-html";
import { gettext } from "../messages.js";
import { icon } from "../ui/icons.js";
import { Minimap } from "./minimap.js";
import { Pointers } from "./pointers.js";
import { CELL, DIRECTIONS, drawChangingShapes, drawShapes, viewBox } from "./scene.js";
import { Viewport } from "./viewport.js";

/**
 * @typedef {object} BoardOptions How a board looks, apart from its marks.
 * @property {string} [label] Its accessible name.
 * @property {boolean} [isSolved]
 * @property {boolean} [isBusy]
 * @property {Record<string, boolean>} [classes] For the styles.
 * @property {Target} [cursor]
 * @property {Target | null} [selected]
 * @property {Shape[]} [guides] Under the marks.
 * @property {{target: Target, shapes: Shape[]}[]} [ghosts] Each is drawn in one cell.
 * @property {Shape[]} [over] Over everything.
 * @property {Shape[]} [otherMarks] In place of the marks, which stay underneath.
 * @property {Record<string, string>} [otherLabels] In place of the labels.
 * @property {boolean} [drawsFlags]
 * @property {boolean} [namesFlags] Whether a flagged target's label says so.
 */

/**
 * @typedef {PointerListener & ViewportListener & {onFocus?: (target: Target) => void}} BoardSetup
 */

// A browser paints all of an <svg> again when any of it changes, so none is given many keys.
const KEYS_PER_SHEET = 64;

/**
 * A board that draws, labels, pans and zooms, and reports what pointers do. It knows no rules and
 * nothing of the page around it: put `element` anywhere, `apply` patches and `show` options.
 */
export class BoardView {
  element = division("board-space");
  viewport;
  pointers;
  /** Its element is for the page to place, so that it covers none of the board. */
  minimap;

  /** @type {number | undefined} */
  #revision;
  /** @type {BoardOptions} */
  #options = {};
  /** @type {KeyedLayer[]} */
  #marks = [];
  /** @type {KeyedLayer[]} */
  #flags = [];
  /** @type {Map<string, string>} */
  #labels = new Map();
  /** @type {Map<string, number>} */
  #tones = new Map();
  /** @type {SVGElement | undefined} */
  #tabStop;
  #surface = division("");
  #markSheets = division("marks");
  #flagSheets = division("flags");
  #flagPlace = division("");
  #sheets;
  #targets;
  #buttons;
  #layout;

  /**
   * @param {Layout} layout
   * @param {BoardSetup} [setup]
   */
  constructor(layout, setup = {}) {
    this.#layout = layout;
    this.#targets = new Map(layout.targets.map((target) => [target.cell, target]));
    this.#buttons = new Map(layout.targets.map((each) => [each.cell, button(each, layout.reach)]));
    this.#sheets = {
      guides: sheet(layout, "guides"),
      otherMarks: sheet(layout, "marks other-marks"),
      ghosts: sheet(layout, "ghosts"),
      cursor: sheet(layout),
      over: sheet(layout, "over"),
    };
    this.#stackSheets();

    const frame = division("board-frame");
    const view = division("board-window");
    view.tabIndex = -1;
    view.append(this.#surface);
    frame.append(view);
    render(DIRECTIONS.map(moreBoard), frame);
    this.element.append(frame);

    const parts = { space: this.element, view, surface: this.#surface };
    this.viewport = new Viewport(layout, parts, {
      ...setup,
      onSight: () => this.minimap.follow(),
    });
    this.minimap = new Minimap(layout, this);
    this.pointers = new Pointers(this, frame, setup);
    this.#surface.addEventListener("focusin", (event) => {
      const target = this.targetOf(event);
      if (target && !this.pointers.isHeld) setup.onFocus?.(target);
    });
  }

  /** The marks, from the bottom up. */
  get shapes() {
    return this.#marks.flatMap((layer) => layer.shapes);
  }

  /** A patch that would draw all that is here on a new board. @returns {BoardPatch} */
  get whole() {
    return {
      base: null,
      revision: 0,
      marks: this.#marks.map((layer) => layer.whole),
      flags: this.#flags.map((layer) => layer.whole),
      labels: Object.fromEntries(this.#labels),
      tones: Object.fromEntries(this.#tones),
    };
  }

  /** @param {Target} target */
  labelOf({ cell }) {
    return this.#labels.get(cell) ?? "";
  }

  /**
   * Returns a number that is the same for cells that a stroke treats alike, and 0 for a bare one.
   * @param {Target} target
   */
  toneOf({ cell }) {
    return this.#tones.get(cell) ?? 0;
  }

  /** @param {string | null | undefined} cell */
  target(cell) {
    return cell ? this.#targets.get(cell) : undefined;
  }

  /** @param {Event} event */
  targetOf(event) {
    return this.target(/** @type {SVGElement} */ (event.target).dataset.cell);
  }

  /** @param {Point} point */
  targetAt({ x, y }) {
    /** @type {(right: number, down: number) => Target | undefined} */
    const inCell = (right, down) =>
      this.target(`${Math.floor(y / CELL) + down},${Math.floor(x / CELL) + right}`);
    // A round target may be wider than its cell.
    const beside = [inCell(0, -1), inCell(1, 0), inCell(0, 1), inCell(-1, 0)];
    const radius = this.#layout.reach / 2;
    return inCell(0, 0) ?? beside.find((it) => it && Math.hypot(it.x - x, it.y - y) < radius);
  }

  /**
   * Redraws and relabels the keys that a patch names.
   * @param {BoardPatch} patch
   * @returns {"changed" | "same" | "missed"} What became of the marks. A patch that follows a
   *   missed one is not applied, and only a whole one can mend that.
   */
  apply({ base, revision, marks, flags, labels, tones }) {
    const isWhole = base === null;
    if (!isWhole && base !== this.#revision) return "missed";
    this.#revision = revision;
    this.#patchLayers(this.#marks, marks, this.#markSheets, isWhole);
    this.#patchLayers(this.#flags, flags, this.#flagSheets, isWhole);
    for (const [cell, tone] of Object.entries(tones)) this.#tones.set(cell, tone);
    this.minimap.redrawSoon();

    const cells = Object.keys(labels);
    // A whole patch names every cell, changed or not.
    const hasChanged = cells.some((cell) => !isWhole || labels[cell] !== this.#labels.get(cell));
    for (const cell of cells) this.#labels.set(cell, labels[cell]);
    this.#relabel([...cells, ...Object.keys(flags[0] ?? {})]);
    return hasChanged ? "changed" : "same";
  }

  /** @param {BoardOptions} options All of them: one that is left out is switched off. */
  show(options) {
    const before = this.#options;
    this.#options = options;
    this.#describeSurface();
    this.#drawOverlays(before);
    if (options.drawsFlags !== before.drawsFlags) {
      this.#flagPlace.replaceChildren(...(options.drawsFlags ? [this.#flagSheets] : []));
    }
    if (options.namesFlags !== before.namesFlags || options.otherLabels !== before.otherLabels) {
      this.#relabel(this.#buttons.keys());
    }
    if (options.selected !== before.selected) {
      this.#button(before.selected)?.setAttribute("aria-pressed", "false");
      this.#button(options.selected)?.setAttribute("aria-pressed", "true");
    }
  }

  /**
   * Makes a target the board's one tab stop.
   * @param {Target} target
   */
  offerFocus(target) {
    const button = this.#button(target);
    if (button === this.#tabStop) return;
    this.#tabStop?.setAttribute("tabindex", "-1");
    button?.setAttribute("tabindex", "0");
    this.#tabStop = button;
  }

  /** @param {Target} target */
  focus(target) {
    this.offerFocus(target);
    this.#tabStop?.focus({ preventScroll: true });
  }

  /** Tells whether the cursor can be seen. The styles decide whether it is drawn. */
  showsCursor() {
    const { cursor } = this.#options;
    const drawn = this.#sheets.cursor.lastElementChild;
    if (!cursor || !drawn) return false;
    return getComputedStyle(drawn).visibility === "visible" && this.viewport.shows(cursor);
  }

  /** Drops any drag, and stops listening to the page. */
  close() {
    this.pointers.cancel();
    this.pointers.close();
    this.viewport.close();
  }

  #stackSheets() {
    const layout = this.#layout;
    const { guides, otherMarks, ghosts, cursor, over } = this.#sheets;
    const [below, above] = [sheet(layout), sheet(layout, "still")];
    render(drawShapes(layout.below), below);
    render(drawShapes(layout.above), above);
    const drawing = division("drawing");
    drawing.ariaHidden = "true";
    drawing.append(below, guides, this.#markSheets, otherMarks, ghosts, above);
    drawing.append(cursor, this.#flagPlace, over);

    const targets = sheet(layout, "targets");
    targets.setAttribute("role", "none");
    targets.append(...this.#buttons.values());

    const surface = this.#surface;
    const edges = 2 * layout.margin;
    surface.toggleAttribute("data-board", true);
    surface.setAttribute("role", "application");
    surface.style.aspectRatio = `${layout.width + edges} / ${layout.height + edges}`;
    surface.addEventListener("contextmenu", (event) => event.preventDefault());
    surface.append(drawing, targets);
  }

  #describeSurface() {
    const { label = "", isSolved, isBusy = false, classes = {}, otherMarks } = this.#options;
    const surface = this.#surface;
    const names = Object.keys(classes).filter((name) => classes[name]);
    setAttribute(surface, "class", names.join(" "));
    setAttribute(surface, "data-state", isSolved ? "solved" : "playing");
    setAttribute(surface, "aria-label", label);
    setAttribute(surface, "aria-busy", `${isBusy}`);
    this.#markSheets.classList.toggle("covered", otherMarks !== undefined);
  }

  /** @param {BoardOptions} before */
  #drawOverlays(before) {
    const { guides = [], ghosts = [], cursor, selected, otherMarks, over } = this.#options;
    const sheets = this.#sheets;
    render(drawShapes(guides), sheets.guides);
    render(ghosts.map(ghost), sheets.ghosts);
    render(outlines(cursor, selected, this.#layout.reach), sheets.cursor);
    if (over !== before.over) render(drawShapes(over ?? []), sheets.over);
    if (otherMarks !== before.otherMarks) {
      render(drawChangingShapes(otherMarks ?? []), sheets.otherMarks);
    }
  }

  /**
   * @param {KeyedLayer[]} layers
   * @param {Layer[]} changes
   * @param {HTMLElement} holder
   * @param {boolean} isWhole
   */
  #patchLayers(layers, changes, holder, isWhole) {
    for (const [index, change] of changes.entries()) {
      layers[index] ??= new KeyedLayer(this.#layout, holder);
      layers[index].patch(change, isWhole);
    }
  }

  /** @param {Iterable<string>} cells */
  #relabel(cells) {
    const { otherLabels, namesFlags } = this.#options;
    for (const cell of cells) {
      const label = otherLabels?.[cell] ?? this.#labels.get(cell) ?? "";
      const isFlagged = namesFlags && this.#flags[0]?.has(cell);
      const name = isFlagged ? gettext("{label}, breaks a rule", { label }) : label;
      this.#buttons.get(cell)?.setAttribute("aria-label", name);
    }
  }

  /** @param {Target | null | undefined} target */
  #button(target) {
    return target ? this.#buttons.get(target.cell) : undefined;
  }
}

/** One layer of a board, with an element for each key. */
class KeyedLayer {
  /** @type {Map<string, {group: SVGElement, shapes: Shape[]}>} */
  #entries = new Map();
  #element = division("");
  #layout;

  /**
   * @param {Layout} layout
   * @param {HTMLElement} holder
   */
  constructor(layout, holder) {
    this.#layout = layout;
    holder.append(this.#element);
  }

  get shapes() {
    return [...this.#entries.values()].flatMap((entry) => entry.shapes);
  }

  /** @returns {Layer} */
  get whole() {
    return Object.fromEntries([...this.#entries].map(([key, { shapes }]) => [key, shapes]));
  }

  /** @param {string} key */
  has(key) {
    return Boolean(this.#entries.get(key)?.shapes.length);
  }

  /**
   * @param {Layer} changes
   * @param {boolean} isWhole Then a key that is not named is gone.
   */
  patch(changes, isWhole) {
    for (const key of isWhole ? this.#entries.keys() : []) {
      if (!(key in changes)) this.#draw(key, []);
    }
    for (const [key, shapes] of Object.entries(changes)) this.#draw(key, shapes);
  }

  /**
   * @param {string} key
   * @param {Shape[]} shapes
   */
  #draw(key, shapes) {
    if (shapes.length === 0 && !this.has(key)) return;
    const group = this.#entries.get(key)?.group ?? this.#addGroup();
    this.#entries.set(key, { group, shapes });
    render(drawChangingShapes(shapes), group);
  }

  #addGroup() {
    if (this.#entries.size % KEYS_PER_SHEET === 0) this.#element.append(sheet(this.#layout));
    const group = svgElement("g", {});
    this.#element.lastElementChild?.append(group);
    return group;
  }
}

/**
 * Keys pan by moving the cursor, so this arrow takes no focus.
 * @param {Direction} side
 */
function moreBoard(side) {
  return html`<div class="more-board more-${side}"><div data-side=${side}>${icon("next")}</div></div>`;
}

/**
 * @param {Target} target
 * @param {number} reach
 */
function button({ cell, x, y, links }, reach) {
  const side = Math.max(CELL, reach);
  return svgElement("rect", {
    "data-cell": cell,
    x: x - side / 2,
    y: y - side / 2,
    width: side,
    height: side,
    // One that is wider than its cell would overlap others at the corners.
    rx: side > CELL ? side / 2 : 0,
    role: "button",
    tabindex: -1,
    ...(links && { "aria-pressed": "false" }),
  });
}

/** @param {{target: Target, shapes: Shape[]}} ghost */
function ghost({ target: { x, y }, shapes }) {
  return svg`<g transform="translate(${x - CELL / 2} ${y - CELL / 2})">${drawShapes(shapes)}</g>`;
}

/**
 * @param {Target | undefined} cursor
 * @param {Target | null | undefined} selected
 * @param {number} reach
 */
function outlines(cursor, selected, reach) {
  const paints = ["cursor-halo", "cursor-line"];
  return svg`
    ${selected ? outline(selected, "anchor", reach, 1) : nothing}
    <g class="cursor">${cursor ? paints.map((paint) => outline(cursor, paint, reach, 0)) : nothing}</g>
  `;
}

/**
 * A ring around a linkable target, or a square inside a cell.
 * @param {Target} target
 * @param {string} paint
 * @param {number} reach
 * @param {number} grow
 */
function outline({ x, y, links }, paint, reach, grow) {
  if (links) return svg`<circle class=${paint} cx=${x} cy=${y} r=${reach / 2 + 6 + grow} />`;
  const half = CELL / 2 - 6 + grow;
  return svg`<rect class=${paint} x=${x - half} y=${y - half} width=${2 * half} height=${2 * half} rx="8" />`;
}

/**
 * A transparent drawing, the size of the board.
 * @param {Layout} layout
 * @param {string} [classes]
 */
function sheet(layout, classes = "") {
  return svgElement("svg", { class: `sheet ${classes}`, viewBox: viewBox(layout) });
}

/** @param {string} className */
function division(className) {
  return Object.assign(document.createElement("div"), { className });
}

/**
 * @param {string} tag
 * @param {Record<string, string | number>} attributes
 */
function svgElement(tag, attributes) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, `${value}`);
  return element;
}

/**
 * Even an unchanged value would be news to the styles, and to a screen reader.
 * @param {Element} element
 * @param {string} name
 * @param {string} value
 */
function setAttribute(element, name, value) {
  if (element.getAttribute(name) !== value) element.setAttribute(name, value);
}
