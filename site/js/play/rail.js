/** @import { Direction, Tool } from "../protocol.js" */
/** @import { Play } from "./play.js" */
import { html, nothing } from "lit-html";
import { cellPicture } from "../board/scene.js";
import { icon } from "../ui/icons.js";
import { keyHint } from "../ui/widgets.js";
import { linkPad, showLinkPad } from "./link-pad.js";

/**
 * The row of tools under or beside the board.
 * @param {Play} play
 */
export function rail(play) {
  const { gesture, tools } = play.controls;
  if (play.showsLinkPad) return linkPad(play);
  return html`
    <div class="rail" role="group" aria-label="Tools" @mousedown=${keepFocus} @pointerdown=${() => watchPress(play)}>
      ${tools.map((tool) => toolButton(play, tool))}
      ${tools.some((tool) => tool.pencil) ? notesButton(play) : nothing}
      ${gesture === "stroke" ? panButton(play) : nothing}
      ${gesture === "link" ? linkPadButton(play) : nothing}
    </div>
  `;
}

/**
 * Leaves the focus on the board, so that keys go on working there after a click.
 * @param {MouseEvent} event
 */
export function keepFocus(event) {
  event.preventDefault();
}

/**
 * Notes that a tool is being pressed, so that Escape can cancel that.
 * @param {Play} play
 */
function watchPress(play) {
  const ended = new AbortController();
  play.railPress = "held";
  function end() {
    ended.abort();
    // Later, since the click comes after the release.
    setTimeout(() => {
      play.railPress = null;
    });
  }
  // A context menu can swallow the release.
  for (const type of ["pointerup", "pointercancel", "contextmenu"]) {
    addEventListener(type, end, { signal: ended.signal });
  }
}

/** @param {Play} play */
export function openRail(play) {
  play.update({ isRailOpen: railButtons().length > 0 });
  railButtons()[0]?.focus();
}

/** @param {Direction} direction */
export function stepRail(direction) {
  const buttons = railButtons();
  const current = buttons.findIndex((button) => button.matches(":focus"));
  const step = direction === "right" || direction === "down" ? 1 : -1;
  buttons.at((current + step) % buttons.length)?.focus();
}

function railButtons() {
  return [...document.querySelectorAll("button")].filter((button) => button.closest(".rail"));
}

/**
 * @param {Play} play
 * @param {Tool} tool
 */
function toolButton(play, tool) {
  const isHoldable = play.controls.gesture !== "pick";
  const isHeld = play.heldTool === tool && !play.isPanning;
  const press = () => {
    if (play.railPress === "cancelled") return;
    if (isHoldable) play.update({ heldTool: tool, isPanning: false });
    const acts = isHoldable ? actsAtOnce(play, tool) : play.confirmCursor();
    if (acts) play.use(tool.id);
    if (play.isRailOpen) play.moveCursor(play.cursor);
  };
  return html`
    <button
      class="tool ${play.isPencilling && tool.pencil ? "in-pencil" : ""}"
      aria-pressed=${isHoldable ? isHeld : nothing}
      @click=${press}
    >
      ${cellPicture(tool.icon)}${label(tool.label, tool.key)}
    </button>
  `;
}

/**
 * A brush whose key works on the selected cell does so as a button too: if that cell was
 * chosen by keyboard and shows as selected. Picking it up must not change the last cell painted.
 * @param {Play} play
 * @param {Tool} tool
 */
function actsAtOnce({ controls, viewport, cursor }, tool) {
  const hasKey = Object.values(controls.keys).some(
    (key) => key.action === "use" && key.tool === tool.id,
  );
  const isByKeyboard = document.documentElement.hasAttribute("data-keys");
  return controls.gesture === "stroke" && hasKey && isByKeyboard && viewport.showsCursor(cursor);
}

/** @param {Play} play */
function notesButton(play) {
  const toggle = () => play.update({ isPencilling: !play.isPencilling });
  return html`
    <button class="tool" aria-pressed=${play.isPencilling} @click=${toggle}>
      ${icon("pencil")}${label("Notes", keyFor(play, "pencil"))}
    </button>
  `;
}

/** @param {Play} play */
function panButton(play) {
  const toggle = () => play.update({ isPanning: !play.isPanning });
  return html`
    <button class="tool" aria-pressed=${play.isPanning} @click=${toggle}>
      ${icon("pan")}${label("Pan", keyFor(play, "pan"))}
    </button>
  `;
}

/** @param {Play} play */
function linkPadButton(play) {
  return html`
    <button class="tool" @click=${() => showLinkPad(play, true)}>
      ${icon("pad")}${label("Buttons", undefined)}
    </button>
  `;
}

/**
 * @param {Play} play
 * @param {string} action
 */
export function keyFor({ controls }, action) {
  return Object.keys(controls.keys)
    .find((key) => controls.keys[key].action === action)
    ?.toUpperCase();
}

/**
 * @param {string} text
 * @param {string | undefined} key
 */
function label(text, key) {
  return html`<span>${text}</span>${keyHint(key)}`;
}
