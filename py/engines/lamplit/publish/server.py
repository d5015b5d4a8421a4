"""A static file server for this computer alone."""

from contextlib import suppress
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

from lamplit.core.messages import gettext
from lamplit.publish.errors import BuildError
from lamplit.publish.streams import Tell

_HOST = "127.0.0.1"
_USUAL_PORT = 8000


class _Handler(SimpleHTTPRequestHandler):
    # Browsers refuse files of the wrong type, and a system's own table may be wrong or lack these.
    extensions_map = {  # noqa: RUF012
        ".css": "text/css",
        ".gzip": "application/gzip",
        ".html": "text/html",
        ".js": "text/javascript",
        ".json": "application/json",
        ".mjs": "text/javascript",
        ".png": "image/png",
        ".svg": "image/svg+xml",
        ".txt": "text/plain",
        ".wasm": "application/wasm",
        ".webmanifest": "application/manifest+json",
        ".woff2": "font/woff2",
    }

    def end_headers(self) -> None:
        self.send_header("Cache-Control", "no-cache")
        # As GitHub Pages does. A sandboxed frame has no origin, and needs it for every file.
        self.send_header("Access-Control-Allow-Origin", "*")
        super().end_headers()

    def log_message(self, format: str, *args: object) -> None:
        """Keep the terminal quiet."""


def make_server(folder: Path, port: int) -> ThreadingHTTPServer:
    """Return a server that is not running yet. Port 0 is any free port."""
    return ThreadingHTTPServer((_HOST, port), partial(_Handler, directory=str(folder)))


def serve(folder: Path, port: int | None, tell: Tell) -> None:
    """Serve a folder until Ctrl+C."""
    try:
        server = make_server(folder, _USUAL_PORT if port is None else port)
    except (OSError, OverflowError) as error:
        if port is not None:
            message = gettext(
                "Port {port} cannot be used ({reason}). Choose another.", port=port, reason=error
            )
            raise BuildError(message) from None
        tell(
            gettext(
                "Port {port} is taken. Saves made there will not show at another port.",
                port=_USUAL_PORT,
            )
        )
        server = make_server(folder, 0)
    with server, suppress(KeyboardInterrupt):
        address = f"http://{_HOST}:{server.server_port}/"
        tell(gettext("Play at {address} (Ctrl+C stops)", address=address))
        server.serve_forever()
