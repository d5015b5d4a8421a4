/** @import { Item } from "../ui/menu.js" */
/** @import { Editor } from "./editor.js" */
import { html } from "lit-html";
import { openSettings } from "../dialogs/settings.js";
import { gettext } from "../messages.js";
import { dialog } from "../ui/dialog.js";
import { onBoard, showMenu } from "../ui/menu.js";
import { keysList, rulesList } from "../ui/widgets.js";
import { openFindings, openSetup } from "./dialogs.js";
import { chooseNewDraft, openDrafts } from "./drafts.js";
import { openSets, openSharing } from "./sharing.js";

/**
 * All that the editor does, since a controller's D-pad stays on the board.
 * @param {Editor} editor
 */
export function openMenu(editor) {
  showMenu([
    [
      ["pencil", gettext("Title, size and symmetry"), () => openSetup(editor)],
      ["info", gettext("Findings"), () => openFindings(editor)],
      ["flame", gettext("Finish it for me"), onBoard(editor, () => editor.finish())],
      ["play", gettext("Try it"), onBoard(editor, () => editor.tryOut())],
    ],
    [
      ["share", gettext("Share or export"), () => openSharing(editor)],
      ["shelf", gettext("Add to a set"), () => openSets(editor)],
    ],
    [
      ["plus", gettext("New draft"), () => chooseNewDraft(editor)],
      ["open", gettext("Drafts"), () => openDrafts(editor)],
      ["help", gettext("Rules and controls"), () => openHelp(editor)],
      ["settings", gettext("Settings"), () => openSettings(editor.app)],
    ],
  ]);
}

/** @param {Editor} editor */
function openHelp({ screen, controls }) {
  dialog.open(
    gettext("Rules and controls"),
    () => html`${rulesList(screen.rules)} ${keysList(controls.help)}`,
  );
}
