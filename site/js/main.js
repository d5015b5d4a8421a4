import { App } from "./app.js";
import { listenToEngagement } from "./host/embedder.js";
import { listenToDoubleTaps } from "./input/double-taps.js";
import { listenToDrops } from "./input/drops.js";
import { listenToGamepads } from "./input/gamepad.js";
import { listenToKeys } from "./input/keys.js";

const app = new App(/** @type {HTMLElement} */ (document.getElementById("app")));
listenToDoubleTaps(app);
listenToEngagement();
listenToKeys(app);
listenToGamepads(app);
listenToDrops(app);
app.start();
