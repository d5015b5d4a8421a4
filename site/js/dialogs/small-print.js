import { html, nothing } from "lit-html";
import { embeddedText, publicSite, release } from "../host/release.js";
import { gettext } from "../messages.js";
import { dialog } from "../ui/dialog.js";
import { download } from "../ui/files.js";

// A link to one of these would lead a friend nowhere.
const THIS_COMPUTER = ["localhost", "127.0.0.1", "[::1]"];

/** The one-file edition and the licences, at the foot of the settings. */
export function smallPrint() {
  const oneFile = html`<a class="text-button" href="lamplit.html" download @click=${downloadOneFile}>
    ${gettext("Download as one file")}
  </a>`;
  return html`
    <div class="small-print">
      ${release.isOneFile ? nothing : oneFile}
      <button class="text-button" @click=${openLicences}>${gettext("Licences")}</button>
    </div>
  `;
}

/**
 * Writes this site's address into the download, so that links shared from it lead somewhere.
 * @param {Event} event
 */
async function downloadOneFile(event) {
  event.preventDefault();
  dialog.tell(gettext("Downloading…"));
  try {
    const page = await fetchText("lamplit.html");
    const isLocal = THIS_COMPUTER.includes(location.hostname);
    const site = JSON.stringify(isLocal ? "" : publicSite()).replaceAll("<", "\\u003c");
    const addressed = page.replace(/"site":""/, () => `"site":${site}`);
    download(new Blob([addressed], { type: "text/html" }), "lamplit.html");
    dialog.tell(gettext("lamplit.html is in your downloads. It works with no network."));
  } catch {
    dialog.tell(gettext("The file could not be downloaded. Check your connection and try again."));
  }
}

async function openLicences() {
  const excuse = () => gettext("The licences could not be downloaded.");
  const text = embeddedText("licences") || (await fetchText("licences.txt").catch(excuse));
  dialog.open(gettext("Licences"), () => html`<pre class="licences" tabindex="0">${text}</pre>`);
}

/** @param {string} name */
async function fetchText(name) {
  const response = await fetch(name);
  if (!response.ok) throw new Error(`${name}: ${response.status}`);
  return response.text();
}
