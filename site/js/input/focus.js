// Getting around a page without a pointer.

/** @import { Direction } from "../protocol.js" */
import { topDialog } from "../ui/dialog.js";

const FOCUSABLE = 'a[href], button, input, select, textarea, summary, [tabindex="0"]';
const SCROLL_STEP_PX = 240;

/** @param {Direction} direction */
export function moveFocus(direction) {
  const scope = topDialog()?.element ?? document.documentElement;
  const all = /** @type {HTMLElement[]} */ ([...scope.querySelectorAll(FOCUSABLE)]).filter(
    (element) => element.checkVisibility(),
  );
  const current = all.find((element) => element === document.activeElement);
  const next = current ? nearest(current, all, direction) : all.find(isInSight);
  const isVertical = direction === "up" || direction === "down";
  // Text between two controls has to be readable too, so a long way is scrolled first.
  if (isVertical && (!next || distanceOutOfSight(next) > SCROLL_STEP_PX)) {
    scope.scrollBy(0, direction === "up" ? -SCROLL_STEP_PX : SCROLL_STEP_PX);
    return;
  }
  next?.focus({ preventScroll: true });
  next?.scrollIntoView({ block: "nearest" });
}

/**
 * Moves the focus within a small grid of buttons, and round its ends.
 * @param {HTMLElement[]} buttons
 * @param {Direction} direction
 */
export function stepInGrid(buttons, direction) {
  const current = buttons.findIndex((button) => button.matches(":focus"));
  const step = direction === "right" || direction === "down" ? 1 : -1;
  const isOneRow = buttons.every((button) => button.offsetTop === buttons[0].offsetTop);
  const isAlong = isOneRow || current < 0 || direction === "left" || direction === "right";
  if (isAlong) buttons.at((current + step) % buttons.length)?.focus();
  else nearest(buttons[current], buttons, direction)?.focus();
}

/**
 * @param {HTMLElement} current
 * @param {HTMLElement[]} all
 * @param {Direction} direction
 */
function nearest(current, all, direction) {
  // Left and right follow reading order, which reaches everything whatever the layout.
  if (direction === "left") return all[all.indexOf(current) - 1];
  if (direction === "right") return all[all.indexOf(current) + 1];
  const from = current.getBoundingClientRect();
  const scored = all.flatMap((element) => {
    const to = element.getBoundingClientRect();
    const ahead = direction === "down" ? to.top - from.bottom : from.top - to.bottom;
    const aside = Math.abs(to.left + to.right - from.left - from.right) / 2;
    return ahead > -from.height / 2 ? [{ element, score: 4 * ahead + aside }] : [];
  });
  const ranked = scored.sort((one, other) => one.score - other.score).map(({ element }) => element);
  // A sticky bar floats over the page, and its turn comes where it belongs in that page.
  const isFloating = (/** @type {HTMLElement} */ element) => {
    const [first, last] = [all.indexOf(element), all.indexOf(current)].sort((a, b) => a - b);
    return (
      isSticky(element) &&
      all.slice(first + 1, last).some((it) => ranked.includes(it) && !isSticky(it))
    );
  };
  return ranked.find((element) => !isFloating(element));
}

/** @param {Element} element */
function isSticky({ parentElement }) {
  return parentElement !== null && getComputedStyle(parentElement).position === "sticky";
}

/** @param {Element} element */
function distanceOutOfSight(element) {
  const { top, bottom } = element.getBoundingClientRect();
  return Math.max(0, -bottom, top - innerHeight);
}

/** @param {Element} element */
export function isInSight(element) {
  return distanceOutOfSight(element) === 0;
}

export function followBackLink() {
  document.querySelector("a[data-back]")?.dispatchEvent(new MouseEvent("click"));
}
