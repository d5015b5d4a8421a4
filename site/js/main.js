import { App } from "./app.js";
import { listenToDrops } from "./input/drops.js";
import { listenToGamepads } from "./input/gamepad.js";
import { listenToKeys } from "./input/keys.js";

const app = new App(/** @type {HTMLElement} */ (document.getElementById("app")));
listenToKeys(app);
listenToGamepads(app);
listenToDrops(app);
app.start();
