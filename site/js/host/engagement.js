// In someone else's page, fingers and the wheel scroll that page until the player taps the puzzle.

import { isEmbedded } from "./embedder.js";

const page = document.documentElement;

export function isResting() {
  return page.hasAttribute("data-resting");
}

export function listenToEngagement() {
  if (!isEmbedded) return;
  const rest = () => page.toggleAttribute("data-resting", true);
  const engage = () => page.toggleAttribute("data-resting", false);
  rest();
  addEventListener("click", engage, { capture: true });
  addEventListener("keydown", engage);
  addEventListener("blur", rest);
  // The browser has taken a swipe for scrolling, so the player is moving on.
  addEventListener("pointercancel", rest);
  new IntersectionObserver((entries) => entries.at(-1)?.isIntersecting || rest()).observe(page);
}
