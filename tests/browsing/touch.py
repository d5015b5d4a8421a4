"""Drags, pinches and paced taps, which Playwright's own touchscreen cannot make."""

import time

_STEPS = 5
_CONTACT_S = 0.05
_QUICK_S = 0.15
_STEP_S = 0.03
_LONG_S = 0.6
# Longer than the page waits for the second tap of a pair.
PAUSE_MS = 1000


def middle_of(control):
    control.scroll_into_view_if_needed()
    box = control.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


class Fingers:
    """The events carry their own times, so it makes no difference how long they really take."""

    def __init__(self, page):
        self._page = page
        self._session = page.context.new_cdp_session(page)
        self._points = []
        self._time = time.time()

    def tap(self, point, *, quickly=False):
        """Tap after a pause, or hard on the last tap."""
        self._time += _QUICK_S if quickly else PAUSE_MS / 1000
        self._points = [point]
        self._send("touchStart")
        self.lift()

    def put(self, point):
        """Put one more finger down."""
        self._time = max(time.time(), self._time + (0 if self._points else PAUSE_MS / 1000))
        self._points.append(point)
        self._send("touchStart")

    def rest(self):
        """Stay put for long enough to make a long press."""
        # By the page's own timers, which fire in order.
        self._page.evaluate("(ms) => new Promise((done) => setTimeout(done, ms))", _LONG_S * 1000)
        self._time += _LONG_S

    def long_press(self, point):
        self.put(point)
        self.rest()
        self.lift()

    def flick(self, start, right, down):
        self.swipe(start, (start[0] + right, start[1] + down))

    def slide(self, *goals):
        """Move each finger that is down to its goal."""
        starts = self._points
        for step in range(1, _STEPS + 1):
            share = step / _STEPS
            self._points = [
                (x + (to_x - x) * share, y + (to_y - y) * share)
                for (x, y), (to_x, to_y) in zip(starts, goals, strict=True)
            ]
            self._time += _STEP_S
            self._send("touchMove")

    def lift(self):
        self._time += _CONTACT_S
        self._points = []
        self._send("touchEnd")

    def get_interrupted(self):
        """End the touch as the system does when a call comes in."""
        self._points = []
        self._send("touchCancel")

    def swipe(self, start, end):
        self.put(start)
        self.slide(end)
        self.lift()

    def scroll(self, start, end):
        """Swipe, and come to rest before lifting, so that nothing flings on."""
        self.put(start)
        self.slide(end)
        self._time += PAUSE_MS / 1000
        self.lift()

    def _send(self, kind):
        points = [{"id": finger, "x": x, "y": y} for finger, (x, y) in enumerate(self._points)]
        self._session.send(
            "Input.dispatchTouchEvent",
            {"type": kind, "touchPoints": points, "timestamp": self._time},
        )
