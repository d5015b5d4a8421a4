"""Drags, pinches and paced taps, which Playwright's own touchscreen cannot make."""

import time

_STEPS = 5
_CONTACT_S = 0.05
_QUICK_S = 0.15
# Longer than the page waits for the second tap of a pair.
PAUSE_MS = 1000


def middle_of(control):
    control.scroll_into_view_if_needed()
    box = control.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


class Fingers:
    def __init__(self, page):
        self._session = page.context.new_cdp_session(page)
        self._points = []
        self._time = time.time()

    def tap(self, point, *, quickly=False):
        """Tap after a pause, or hard on the last tap.

        The events carry their own times, so it makes no difference how long they really take.
        """
        self._time += _QUICK_S if quickly else PAUSE_MS / 1000
        self._points = [point]
        self._send("touchStart", timestamp=self._time)
        self._time += _CONTACT_S
        self._points = []
        self._send("touchEnd", timestamp=self._time)

    def put(self, point):
        """Put one more finger down."""
        self._points.append(point)
        self._send("touchStart")

    def slide(self, *goals):
        """Move each finger that is down to its goal."""
        starts = self._points
        for step in range(1, _STEPS + 1):
            share = step / _STEPS
            self._points = [
                (x + (to_x - x) * share, y + (to_y - y) * share)
                for (x, y), (to_x, to_y) in zip(starts, goals, strict=True)
            ]
            self._send("touchMove")

    def lift(self):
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
        self._points = []
        self._send("touchEnd", timestamp=time.time() + PAUSE_MS / 1000)

    def _send(self, kind, **fields):
        points = [{"id": finger, "x": x, "y": y} for finger, (x, y) in enumerate(self._points)]
        self._session.send(
            "Input.dispatchTouchEvent", {"type": kind, "touchPoints": points, **fields}
        )
