/** @import { App } from "../app.js" */
import { html, nothing } from "lit-html";
import { embeddedText, publicSite, release } from "../host/release.js";
import { dialog } from "../ui/dialog.js";
import { download, fileButton } from "../ui/files.js";
import { icon } from "../ui/icons.js";
import { chips } from "../ui/widgets.js";
import { openMenu } from "./menu.js";

const BACKUP_MB = 20;
// A link to one of these would lead a friend nowhere.
const THIS_COMPUTER = ["localhost", "127.0.0.1", "[::1]"];
const THEMES = [
  { value: "system", label: "System" },
  { value: "light", label: "Day" },
  { value: "dark", label: "Night" },
];

/** @param {App} app */
export function openSettings(app) {
  const { play, settings } = app;
  /** @param {Partial<typeof settings.values>} changes */
  const change = (changes) => {
    settings.change(changes);
    app.draw();
  };
  /**
   * @param {string} label
   * @param {"showsFaults" | "showsClock"} name
   */
  const toggle = (label, name) => html`
    <label class="switch">
      ${label}
      <input
        type="checkbox"
        role="switch"
        .checked=${settings.values[name]}
        @change=${() => change({ [name]: !settings.values[name] })}
      />
    </label>
  `;
  dialog.open(
    "Settings",
    () => html`
      ${play ? html`<button class="button" autofocus @click=${() => openMenu(play)}>${icon("menu")} Puzzle menu</button>` : nothing}
      ${chips("Theme", THEMES, settings.values.theme, (theme) => change({ theme }))}
      <div>${toggle("Show broken rules", "showsFaults")}${toggle("Show the clock", "showsClock")}</div>
      <h3>Your data</h3>
      <p class="aside">It lives in this browser alone. A backup merges into another without losing either’s progress.</p>
      <div class="actions">
        <button class="button" @click=${() => exportBackup(app)}>Export a backup</button>
        ${fileButton("Merge a backup", BACKUP_MB, (text) => merge(app, text), dialog.tell)}
      </div>
      <div class="small-print">
        ${release.isOneFile ? nothing : html`<a class="text-button" href="lamplit.html" download @click=${downloadOneFile}>Download as one file</a>`}
        <button class="text-button" @click=${openLicences}>Licences</button>
      </div>
    `,
  );
}

/** @param {App} app */
async function exportBackup(app) {
  const { text, error } = await app.ask({ op: "export" });
  if (text) download(new Blob([text], { type: "application/json" }), "lamplit-backup.json");
  dialog.tell(error?.message ?? "The backup is in your downloads.");
}

/**
 * @param {App} app
 * @param {string} backup
 */
async function merge(app, backup) {
  const { text, error } = await app.ask({ op: "merge", text: backup });
  if (!error) app.navigation.followAddress();
  return error?.message ?? text;
}

/**
 * Writes this site's address into the download, so that links shared from it lead somewhere.
 * @param {Event} event
 */
async function downloadOneFile(event) {
  event.preventDefault();
  dialog.tell("Downloading…");
  try {
    const page = await fetchText("lamplit.html");
    const isLocal = THIS_COMPUTER.includes(location.hostname);
    const site = JSON.stringify(isLocal ? "" : publicSite()).replaceAll("<", "\\u003c");
    const addressed = page.replace(/"site":""/, () => `"site":${site}`);
    download(new Blob([addressed], { type: "text/html" }), "lamplit.html");
    dialog.tell("lamplit.html is in your downloads. It works with no network.");
  } catch {
    dialog.tell("The file could not be downloaded. Check your connection and try again.");
  }
}

async function openLicences() {
  const text = embeddedText("licences") || (await fetchText("licences.txt").catch(String));
  dialog.open("Licences", () => html`<pre class="licences" tabindex="0">${text}</pre>`);
}

/** @param {string} name */
async function fetchText(name) {
  const response = await fetch(name);
  if (!response.ok) throw new Error(`${name} could not be downloaded.`);
  return response.text();
}
