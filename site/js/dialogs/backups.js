/** @import { App } from "../app.js" */
import { html } from "lit-html";
import { dialog } from "../ui/dialog.js";
import { download, fileButton } from "../ui/files.js";

const BACKUP_MB = 20;

/** @param {App} app */
export function backups(app) {
  return html`
    <h3>Your data</h3>
    <p class="aside">
      It lives in this browser alone. Merging a backup keeps each puzzle’s newer progress and
      earlier first solve.
    </p>
    <div class="actions">
      <button class="button" @click=${() => exportBackup(app)}>Export a backup</button>
      ${fileButton("Merge a backup", BACKUP_MB, (text) => merge(app, text), dialog.tell)}
    </div>
  `;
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
