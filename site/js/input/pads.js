// Which controllers the page may listen to.

export function connectedPads() {
  // A page that can be seen hears the controller, even while it is playing something else.
  if (!document.hasFocus()) return [];
  try {
    return [...navigator.getGamepads()].flatMap((pad) => pad ?? []);
  } catch {
    // A frame may be refused gamepads.
    return [];
  }
}

export function hasController() {
  return connectedPads().length > 0;
}
