"""Serves `dist/` on loopback: as it is, or as a preview of another date."""

import re
import sys
from datetime import date
from functools import partial
from http import HTTPStatus
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any, ClassVar
from urllib.parse import urlsplit

from generator.core.errors import Place, refusal
from generator.files.disk import DIST

HOST = "127.0.0.1"
PORT = 8000
PREVIEW_PORT = 8100
"""Another origin, so that the real site's service worker cannot answer for a preview."""
PORTS_TO_TRY = 20

_PREVIEW_SCRIPT = Path(__file__).with_name("preview.js")


class _Server(ThreadingHTTPServer):
    allow_reuse_address = sys.platform != "win32"
    """On Windows it would bind a port that is in use."""
    request_queue_size = 128
    """A page asks for all its modules at once, and macOS resets what does not fit the queue."""


class _Site(SimpleHTTPRequestHandler):
    # Windows takes types from its registry, which often calls a script plain text.
    extensions_map: ClassVar = {".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml"}  # type: ignore[misc]

    def end_headers(self) -> None:
        self.send_header("Cache-Control", "no-store")
        super().end_headers()

    def send_error(self, code: int, message: str | None = None, explain: str | None = None) -> None:
        page = Path(self.directory, "404.html")
        if code == HTTPStatus.NOT_FOUND and page.exists():
            self.send_bytes(code, "text/html", page.read_bytes())
        else:
            super().send_error(code, message, explain)

    def send_bytes(self, code: int, kind: str, body: bytes) -> None:
        self.send_response(code)
        self.send_header("Content-Type", f"{kind}; charset=utf-8")
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        if self.command != "HEAD":
            self.wfile.write(body)

    def log_message(self, format: str, *args: Any) -> None:
        """Keep the terminal quiet."""


class _Preview(_Site):
    """The site under a path of its own, which gives it saves of its own, with the page's clock moved."""

    def __init__(self, *args: Any, base: str, **kwargs: Any) -> None:
        self.base = base
        super().__init__(*args, **kwargs)

    def translate_path(self, path: str) -> str:
        return super().translate_path("/" + path.removeprefix(self.base))

    def do_GET(self) -> None:
        path = urlsplit(self.path).path
        page = Path(self.translate_path(path), "index.html" if path.endswith("/") else "")
        if not path.startswith(self.base):
            self.send_response(HTTPStatus.FOUND)
            self.send_header("Location", self.base + re.sub(r"^/(preview/[^/]*/?)?", "", self.path))
            self.end_headers()
        elif page.name == "sw.js":
            self.send_error(HTTPStatus.NOT_FOUND)
        elif page.name == _PREVIEW_SCRIPT.name:
            self.send_bytes(HTTPStatus.OK, "text/javascript", _PREVIEW_SCRIPT.read_bytes())
        elif page.suffix == ".html" and page.is_file():
            script = f'<script src="{self.base}{_PREVIEW_SCRIPT.name}"></script>'.encode()
            self.send_bytes(
                HTTPStatus.OK, "text/html", page.read_bytes().replace(b"<script", script + b"<script", 1)
            )
        else:
            super().do_GET()


def open_server(root: Path, port: int | None, preview: date | None) -> tuple[ThreadingHTTPServer, str]:
    """A server ready to run, and the address to open. Without a `port`, it takes the first free one."""
    dist = root / DIST
    if not (dist / "index.html").exists():
        raise refusal(Place(DIST), "There is no site here yet.", "Run `fourfold year`.")
    base = f"/preview/{preview}/" if preview else "/"
    handler = (
        partial(_Preview, base=base, directory=str(dist)) if preview else partial(_Site, directory=str(dist))
    )
    first = PREVIEW_PORT if preview else PORT
    for candidate in range(first, first + PORTS_TO_TRY) if port is None else [port]:
        try:
            server = _Server((HOST, candidate), handler)
        except OSError as error:
            reason = error.strerror
        else:
            return server, f"http://{HOST}:{server.server_port}{base}"
    raise refusal(Place("--port"), f"Port {candidate} cannot be used: {reason}.", "Choose another.")
