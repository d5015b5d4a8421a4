/** @import { App } from "../app.js" */
import { html, nothing } from "lit-html";
import { confirm } from "../ui/confirm.js";
import { dialog } from "../ui/dialog.js";
import { download, fileButton } from "../ui/files.js";
import { progress } from "../ui/widgets.js";

const BACKUP_MB = 20;
// What browsers give each origin, in characters. None of them can be asked.
const ROOM = 5_000_000;
const NO_ROOM = "There is not enough room here for that backup, so nothing was changed.";

/** The part of Settings that exports, merges and makes room. */
export class DataSection {
  #app;
  #used;

  /** @param {App} app */
  constructor(app) {
    this.#app = app;
    this.#used = app.saves.measure();
  }

  draw() {
    const app = this.#app;
    const used =
      this.#used < 100_000
        ? `${Math.ceil(this.#used / 1000)} KB`
        : `${(this.#used / 1e6).toFixed(1)} MB`;
    const risk = app.persistence.state === "refused" ? ", which may erase it if you stay away" : "";
    return html`
      <h3>Your data</h3>
      <p class="aside">It lives in this browser alone${risk}. Merging a backup never costs a mark.</p>
      <div class="actions">
        <button class="button" @click=${() => this.#export()}>Export a backup</button>
        ${fileButton("Merge a backup", BACKUP_MB, (text) => this.#merge(text), this.#tell)}
      </div>
      <div class="space">
        <label>
          <small>${used} of 5 MB used</small>
          <meter value=${this.#used} max=${ROOM} high=${0.8 * ROOM}></meter>
        </label>
        <button class="text-button" @click=${() => this.#offerToClear()}>Clear finished boards</button>
      </div>
      ${app.engine.progress ? progress(app.engine.progress, () => app.ask({ op: "cancel" })) : nothing}
    `;
  }

  /** @param {string | undefined} message The dialog may have been closed during the work. */
  #tell = (message) => {
    this.#used = this.#app.saves.measure();
    if (dialog.isOpen) dialog.tell(message ?? "");
    this.#app.tell(dialog.isOpen ? null : message || null);
  };

  async #export() {
    const { text, error } = await this.#app.ask({ op: "export" });
    if (!text) return this.#tell(error?.message ?? "Cancelled. No backup was made.");
    download(new Blob([text], { type: "application/json" }), "lamplit-backup.json");
    this.#tell("The backup is in your downloads.");
  }

  /**
   * @param {string} backup
   * @param {boolean} [lean] Leaves out its finished boards.
   */
  async #merge(backup, lean = false) {
    const app = this.#app;
    const { proposal, text, error } = await app.ask({ op: "merge", text: backup, lean });
    if (!proposal) return error?.message ?? "Cancelled. Nothing was changed.";
    if (app.saves.writeAllOrNone(proposal)) {
      app.freshness.hear(Object.fromEntries(proposal));
      return text;
    }
    if (!lean) {
      const offer = html`<p>${NO_ROOM} It may fit without its finished boards: their times still come along.</p>`;
      const retry = async () => this.#tell(await this.#merge(backup, true));
      confirm("Not enough room", offer, "Merge the rest", retry);
    }
    return `${NO_ROOM} Clear finished boards, and try again.`;
  }

  async #offerToClear() {
    const app = this.#app;
    const { boards, text, error } = await app.ask({ op: "finished-boards" });
    if (!boards || Object.keys(boards).length === 0) return this.#tell(error?.message ?? text);
    confirm("Clear finished boards?", html`<p>${text}</p>`, "Clear", () => {
      app.freshness.hear(app.saves.discard(boards));
      this.#tell("The finished boards are cleared.");
    });
  }
}
