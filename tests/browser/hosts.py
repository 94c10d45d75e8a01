"""A stand-in for a static host, with the quirks of the real ones on request."""

import mimetypes
import threading
from collections.abc import Mapping
from dataclasses import dataclass, field
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import Literal, Self
from urllib.parse import unquote, urlsplit


@dataclass
class Host:
    sites: dict[str, Mapping[str, bytes]]
    """The files of each site, by its path, such as "/games/"."""
    headers: Mapping[str, str] = field(
        default_factory=lambda: {"Content-Security-Policy": "default-src 'self'"}
    )
    redirects_index: bool = False
    slash: Literal["added", "ignored", "removed"] = "added"
    """What becomes of the slash after a folder's name."""
    home_for_missing: bool = False
    is_down: bool = False
    requests: list[str] = field(default_factory=list)

    def __enter__(self) -> Self:
        self._server = _Server(("127.0.0.1", 0), _Handler)
        self._server.host = self
        threading.Thread(target=self._server.serve_forever, args=(0.02,), daemon=True).start()
        return self

    def __exit__(self, *_: object) -> None:
        self._server.shutdown()
        self._server.server_close()

    @property
    def origin(self) -> str:
        return f"http://127.0.0.1:{self._server.server_port}"

    @property
    def url(self) -> str:
        """The address of the first site."""
        return self.origin + next(iter(self.sites))

    def answer(self, path: str) -> tuple[int, dict[str, str], bytes]:
        files = {root + name: body for root, site in self.sites.items() for name, body in site.items()}
        if self.redirects_index and path.endswith("/index.html"):
            return 308, {"Location": path.removesuffix("index.html")}, b""
        if self.slash == "removed" and path.endswith("/"):
            return 308, {"Location": path.removesuffix("/")}, b""
        if f"{path}/index.html" in files:
            if self.slash == "added":
                return 301, {"Location": f"{path}/"}, b""
            path += "/"
        name = f"{path}index.html" if path.endswith("/") else path
        status = 200 if name in files or self.home_for_missing else 404
        if name not in files:
            name = next(iter(self.sites)) + ("index.html" if self.home_for_missing else "404.html")
        return status, {"Content-Type": mimetypes.guess_type(name)[0] or "font/woff2"}, files[name]


class _Server(ThreadingHTTPServer):
    host: Host
    request_queue_size = 128

    def handle_error(self, *_: object) -> None:
        """A browser that closes in mid-request is no fault."""


class _Handler(BaseHTTPRequestHandler):
    server: _Server
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def do_GET(self) -> None:
        host = self.server.host
        if host.is_down:
            self.close_connection = True
            return
        path = unquote(urlsplit(self.path).path)
        host.requests.append(path)
        status, headers, body = host.answer(path)
        self.send_response(status)
        for name, value in {**host.headers, **headers, "Content-Length": str(len(body))}.items():
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(body)

    def log_message(self, *_: object) -> None:
        pass
