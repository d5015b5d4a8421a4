let heldSince = 0;

addEventListener("keydown", ({ key, repeat }) => {
  if (key === "Shift" && !repeat) heldSince = Date.now();
});
addEventListener("keyup", ({ key }) => {
  if (key === "Shift") heldSince = 0;
});

/** Returns a number for this one press of Shift. All that is painted during it is one stroke. */
export function shiftPress() {
  return heldSince;
}
