"""The little of WebDriver that the smoke test needs."""

import json
import os
import signal
import socket
import subprocess
import time
from contextlib import contextmanager, suppress
from urllib.error import HTTPError, URLError
from urllib.request import ProxyHandler, Request, build_opener

_PATIENCE_SECONDS = 90
_open = build_opener(ProxyHandler({})).open


class DriverError(Exception):
    """The browser refused a command, or never got there."""


class Session:
    def __init__(self, address):
        self._address = address

    def go(self, url):
        _send(f"{self._address}/url", {"url": url})

    def find(self, selector):
        """Wait for an element, and return its reference."""
        query = {"using": "css selector", "value": selector}
        return _once_it_works(lambda: _send(f"{self._address}/element", query), selector)

    def evaluate(self, expression):
        """Return an expression's value, once it has one."""
        return _send(
            f"{self._address}/execute/sync", {"script": f"return {expression}", "args": []}
        )

    def drag(self, start, end):
        steps = [
            {"type": "pointerMove", "origin": self.find(start), "x": 0, "y": 0},
            {"type": "pointerDown", "button": 0},
            {"type": "pointerMove", "origin": self.find(end), "x": 0, "y": 0},
            {"type": "pointerUp", "button": 0},
        ]
        mouse = {"type": "pointer", "id": "mouse", "actions": steps}
        _send(f"{self._address}/actions", {"actions": [mouse]})


@contextmanager
def session(command, capabilities):
    """Start a driver and its browser, and end both afterwards."""
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        port = probe.getsockname()[1]
    quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
    # In a process group of its own, so that the browser and its screen end with it.
    with subprocess.Popen([*command, f"--port={port}"], start_new_session=True, **quiet) as driver:
        try:
            root = f"http://127.0.0.1:{port}"
            _once_it_works(lambda: _send(f"{root}/status", method="GET"), command[-1])
            made = _send(f"{root}/session", {"capabilities": {"alwaysMatch": capabilities}})
            address = f"{root}/session/{made['sessionId']}"
            print(made["capabilities"]["browserName"], made["capabilities"]["browserVersion"])
            yield Session(address)
            _send(address, method="DELETE")
        finally:
            with suppress(ProcessLookupError):
                os.killpg(driver.pid, signal.SIGTERM)


def _send(url, body=None, method="POST"):
    data = None if body is None else json.dumps(body).encode()
    request = Request(url, data, {"Content-Type": "application/json"}, method=method)
    try:
        with _open(request, timeout=_PATIENCE_SECONDS) as response:
            return json.load(response)["value"]
    except HTTPError as error:
        raise DriverError(error.read().decode()[:300]) from None


def _once_it_works(attempt, what):
    deadline = time.monotonic() + _PATIENCE_SECONDS
    while time.monotonic() < deadline:
        with suppress(DriverError, URLError, ConnectionError):
            return attempt()
        time.sleep(0.1)
    raise DriverError(f"Gave up waiting for {what}")
