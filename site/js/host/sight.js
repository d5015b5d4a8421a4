import { isEmbedded } from "./embedder.js";

/**
 * Calls back once, when any of an element can be seen: not in a background tab, nor in a frame
 * that its host has out of view.
 * @param {Element} element
 * @param {() => void} onSeen
 */
export function whenSeen(element, onSeen) {
  if (document.hidden) {
    const lookAgain = () => whenSeen(element, onSeen);
    document.addEventListener("visibilitychange", lookAgain, { once: true });
  } else if (isEmbedded) {
    const observer = new IntersectionObserver((entries) => {
      if (!entries.some((entry) => entry.isIntersecting)) return;
      observer.disconnect();
      onSeen();
    });
    observer.observe(element);
  } else {
    onSeen();
  }
}
