"""A scripted gamepad, plugged in before the page loads."""

from playwright.sync_api import expect

# The Gamepad API's standard mapping.
_BUTTONS = [
    *("A", "B", "X", "Y", "LB", "RB", "LT", "RT", "Back", "Start", "LS", "RS"),
    *("Up", "Down", "Left", "Right"),
]
_MOST_PRESSES = 60

# A button is down for exactly one poll, so a slow machine never makes it repeat.
_PLUG_IN = """
const polls = [];
window.pad = { index: 1, id: "Scripted", mapping: "standard", restingAxes: [0, 0] };
navigator.getGamepads = () => {
  const { down, axes = pad.restingAxes, done } = polls.shift() ?? {};
  done?.();
  const buttons = Array.from({ length: 16 }, (_, index) => ({ pressed: index === down }));
  return [null, { ...pad, buttons, axes }];
};
window.pulse = (state) => new Promise((done) => polls.push(state, { done }));
"""
# In the page, which spares two round trips for each press.
_STEER_TO = """async (goal, { left, right, most }) => {
  for (let presses = 0; presses < most && document.activeElement !== goal; presses++) {
    const place = document.activeElement.compareDocumentPosition(goal);
    await pulse({ down: place & Node.DOCUMENT_POSITION_FOLLOWING ? right : left });
  }
}"""


class Controller:
    def __init__(self, player):
        self._player = player
        player.page.add_init_script(_PLUG_IN)

    def press(self, *buttons):
        for button in buttons:
            self.press_number(_BUTTONS.index(button))

    def swap_for_unmapped(self, resting_axes):
        """Become a pad whose layout the browser does not know."""
        other = {"id": "Unmapped", "mapping": "", "restingAxes": resting_axes}
        self._player.page.evaluate("(other) => Object.assign(pad, other)", other)

    def press_number(self, number):
        self._player.page.evaluate("(down) => pulse({ down })", number)

    def tilt(self, right, down):
        self._player.page.evaluate("(axes) => pulse({ axes })", [right, down])

    def reach(self, control):
        """Steer the focus to a control with the D-pad."""
        buttons = {"left": _BUTTONS.index("Left"), "right": _BUTTONS.index("Right")}
        control.evaluate(_STEER_TO, {**buttons, "most": _MOST_PRESSES})
        expect(control).to_be_focused()

    def use(self, control):
        self.reach(control)
        self.press("A")

    def type(self, field, text):
        """Fill in a field through the keypad."""
        self.use(field)
        keypad = self._player.page.get_by_role("dialog", name="Type")
        for key in [*text, "Done"]:
            self.use(keypad.get_by_role("button", name=key, exact=True))
        expect(field).to_be_focused()
