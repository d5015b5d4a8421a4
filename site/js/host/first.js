// Runs before anything is drawn, as a classic script, so that it also runs where modules cannot.

// Browsers refuse modules and workers to a page from disk, but the one-file edition needs neither.
const isOneFile = document.documentElement.hasAttribute("data-one-file");
if (location.protocol === "file:" && !isOneFile) location.replace(`lamplit.html${location.hash}`);

try {
  const settings = JSON.parse(localStorage.getItem("lamplit:settings") || "{}");
  document.documentElement.dataset.theme = settings.theme || "system";
} catch {
  // The system's theme will do.
}

const isModern =
  typeof DecompressionStream === "function" &&
  typeof HTMLDialogElement === "function" &&
  CSS.supports("color", "light-dark(red, red)");
document.documentElement.toggleAttribute("data-old-browser", !isModern);

/**
 * The page's messages are hidden by their attribute, since the stylesheet may be what failed.
 * @param {string} id
 */
function show(id) {
  document.getElementById(id)?.removeAttribute("hidden");
}

if (isModern) {
  const tellOfMissingPart = () => show("part-missing");
  document.querySelector("script[src][type=module]")?.addEventListener("error", tellOfMissingPart);
  // A stylesheet of the wrong type may be dropped with no error event, so look for its effect.
  addEventListener("load", () => {
    if (!getComputedStyle(document.documentElement).getPropertyValue("--room")) tellOfMissingPart();
  });
} else {
  addEventListener("DOMContentLoaded", () => show("too-old"));
}
