/** @import { App } from "../app.js" */
import { atlasScreen } from "./atlas.js";
import { calendarScreen } from "./calendar.js";
import { helpScreen } from "./help.js";
import { homeScreen } from "./home.js";
import { invitationScreen } from "./invitation.js";
import { loadingScreen } from "./loading.js";
import { playScreen } from "./play.js";

/** @param {App} app */
export function drawScreen(app) {
  const { screen, play } = app;
  if (play) return playScreen(play);
  switch (screen?.kind) {
    case "home":
      return homeScreen(app, screen);
    case "atlas":
      return atlasScreen(app, screen);
    case "help":
      return helpScreen(screen);
    case "calendar":
      return calendarScreen(screen);
    case "invitation":
      return invitationScreen(app, screen);
    default:
      return loadingScreen(app);
  }
}
