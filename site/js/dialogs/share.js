/** @import { Play } from "../play/play.js" */
import { html, nothing } from "lit-html";
import { publicLink, publicSite } from "../host/release.js";
import { dialog } from "../ui/dialog.js";
import { icon } from "../ui/icons.js";

/** @param {Play} play */
export function openSharing({ screen }) {
  const site = publicSite();
  dialog.open(
    "Share this puzzle",
    () => html`
      ${copyField("Lamplit link", publicLink(screen.share))} ${pasteAdvice()}
      ${copyField("puzz.link link", screen.link)}
      ${site ? html`<button class="button" @click=${() => openEmbedding(site, screen.link)}>${icon("code")} Embed this puzzle</button>` : nothing}
    `,
  );
}

/**
 * @param {string} site
 * @param {string} link
 */
function openEmbedding(site, link) {
  const script = new URL("embed.js", site);
  const snippet = `<script src="${script}"></script>\n<lamplit-puzzle link="${link}"></lamplit-puzzle>`;
  dialog.open(
    "Embed this puzzle",
    () => html`
      <label class="field">
        <span>Put this in your page</span>
        <textarea readonly rows="6">${snippet}</textarea>
      </label>
      <button class="button primary" autofocus @click=${() => copy(snippet)}>Copy snippet</button>
    `,
  );
}

/** What to tell a friend when this copy knows of no hosted one. */
export function pasteAdvice() {
  if (publicSite()) return nothing;
  return html`<p class="aside">Your friend pastes this into “Open a puzzle”, in any copy of Lamplit.</p>`;
}

/**
 * @param {string} label
 * @param {string} text
 */
function copyField(label, text) {
  return html`
    <div class="field-and-button">
      <label class="field"><span>${label}</span><input readonly .value=${text} /></label>
      <button class="button" aria-label="Copy ${label}" @click=${() => copy(text)}>Copy</button>
    </div>
  `;
}

/**
 * @param {string} text
 * @param {(message: string) => void} [tell]
 */
export async function copy(text, tell = dialog.tell) {
  try {
    await navigator.clipboard.writeText(text);
    tell("Copied.");
  } catch {
    tell(`This browser would not copy it. Select it and copy it by hand: ${text}`);
  }
}
