/** @import { App } from "../app.js" */
/** @import { Direction } from "../protocol.js" */
import { openKeypad } from "../dialogs/keypad.js";
import { openSettings } from "../dialogs/settings.js";
import { topDialog } from "../ui/dialog.js";
import { followBackLink, moveFocus } from "./focus.js";
import { connectedPads } from "./pads.js";

// In the order of the Gamepad API's standard mapping.
const BUTTONS = "A B X Y LB RB LT RT Back Start LS RS Up Down Left Right".split(" ");
// Other pads mostly agree on the first six, which do nothing that cannot be taken back. Their Start
// is usually the eighth or the tenth, and the eighth is where the standard has a trigger.
const UNMAPPED_BUTTONS = [...BUTTONS.slice(0, 6), undefined, "Start", undefined, "Start"];
const DIRECTIONS = ["Up", "Down", "Left", "Right"];
const STICK_THRESHOLD = 0.6;
const STICK_CENTRE = 0.3;
const REPEAT_AFTER_MS = 400;
const REPEAT_EVERY_MS = 120;
const LOOK_FOR_PADS_MS = 100;

/** The axes that have been seen at rest in the middle. @type {Set<string>} */
const centredAxes = new Set();

/** @param {App} app */
export function listenToGamepads(app) {
  /** When each button that is down next repeats. @type {Map<string, number>} */
  const held = new Map();

  function poll() {
    const pads = connectedPads();
    // Watching every frame would keep a phone awake, so that waits for a pad.
    if (pads.length > 0) requestAnimationFrame(poll);
    else setTimeout(poll, LOOK_FOR_PADS_MS);

    const down = new Set(pads.flatMap(pressedButtons));
    const now = performance.now();
    for (const name of held.keys()) if (!down.has(name)) held.delete(name);
    for (const name of down) {
      const due = held.get(name);
      if (due !== undefined && !(DIRECTIONS.includes(name) && now >= due)) continue;
      held.set(name, now + (due === undefined ? REPEAT_AFTER_MS : REPEAT_EVERY_MS));
      press(app, name);
      // Afterwards, so that the button is judged by what could be seen when it was pressed.
      document.documentElement.toggleAttribute("data-gamepad", true);
    }
  }

  // Browsers show the focus for a keyboard, but know nothing of a controller's.
  addEventListener("pointerdown", () => document.documentElement.removeAttribute("data-gamepad"));
  poll();
}

/** @param {Gamepad} pad */
function pressedButtons(pad) {
  const layout = pad.mapping === "standard" ? BUTTONS : UNMAPPED_BUTTONS;
  const names = layout.flatMap((name, index) => (name && pad.buttons[index]?.pressed ? name : []));
  const [across, down] = [tilt(pad, 0), tilt(pad, 1)];
  if (Math.max(Math.abs(across), Math.abs(down)) < STICK_THRESHOLD) return names;
  if (Math.abs(across) > Math.abs(down)) return [...names, across > 0 ? "Right" : "Left"];
  return [...names, down > 0 ? "Down" : "Up"];
}

/**
 * A pedal or a throttle rests at one end of its axis, so an axis counts only once it has centred.
 * @param {Gamepad} pad
 * @param {number} axis
 */
function tilt({ index, id, axes }, axis) {
  const name = `${index} ${id} ${axis}`;
  const value = axes[axis] ?? 0;
  if (Math.abs(value) < STICK_CENTRE) centredAxes.add(name);
  return centredAxes.has(name) ? value : 0;
}

/**
 * @param {App} app
 * @param {string} name
 */
function press(app, name) {
  const { stage } = app;
  const isRailOpen = app.play?.gesture.isRailOpen;
  const isOnControl = document.activeElement?.matches("a, button, input, select") ?? false;
  const isSteering = name === "A" || DIRECTIONS.includes(name);
  if (name === "B" && dismissSomething(app)) return;
  if (topDialog() || !stage || (isSteering && isOnControl && !isRailOpen)) {
    pressOnPage(app, name);
  } else if (name === "A" && isRailOpen) {
    activateFocused();
  } else if (stage.controls.buttons[name]) {
    stage.perform(stage.controls.buttons[name]);
  }
}

/** @param {App} app */
function dismissSomething(app) {
  if (topDialog()) topDialog()?.dismiss();
  else if (app.engine.progress) app.ask({ op: "cancel" });
  else if (app.notice) app.tell(null);
  else return false;
  return true;
}

/**
 * @param {App} app
 * @param {string} name
 */
function pressOnPage(app, name) {
  if (DIRECTIONS.includes(name)) moveFocus(/** @type {Direction} */ (name.toLowerCase()));
  if (name === "A") activateFocused();
  if (topDialog()) return;
  if (name === "B") followBackLink();
  if (name === "Start") openSettings(app);
}

function activateFocused() {
  const element = document.activeElement;
  const isText = element instanceof HTMLInputElement && element.type === "text";
  if (isText || element instanceof HTMLTextAreaElement) {
    openKeypad(element);
  } else if (element instanceof HTMLSelectElement) {
    element.selectedIndex = (element.selectedIndex + 1) % element.length;
    element.dispatchEvent(new Event("change"));
  } else if (element instanceof HTMLElement && element.matches("a, button, input, summary")) {
    element.click();
  } else {
    moveFocus("down");
  }
}
