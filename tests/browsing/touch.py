"""Drags and pinches, which Playwright's own touchscreen cannot make."""

_STEPS = 5


class Fingers:
    def __init__(self, page):
        self._session = page.context.new_cdp_session(page)
        self._points = []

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

    def _send(self, kind):
        points = [{"id": finger, "x": x, "y": y} for finger, (x, y) in enumerate(self._points)]
        self._session.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
