"""WebKit over WebDriver and Firefox over WebDriver BiDi, behind one small interface.

Playwright drives only its own patched builds of these two, so the tests speak the standard protocols.
"""

import base64
import json
import os
import shutil
import signal
import socket
import subprocess
import time
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, suppress
from http.client import HTTPConnection
from itertools import count
from pathlib import Path
from typing import Any, Protocol

from websockets.sync.client import ClientConnection, connect

PATIENCE = 60
"""Seconds. Nothing waits this long unless it is going to fail."""

LOOPBACK = "127.0.0.1"


class DriverError(Exception):
    """The browser refused a command, or a script threw."""


class Driver(Protocol):
    def go(self, url: str) -> None: ...

    def evaluate(self, expression: str) -> Any:
        """The value of a JavaScript expression, awaited. It must be a string."""

    def perform(self, source: dict) -> None:
        """Sends the actions of one input source, which both protocols write alike."""

    def screenshot(self) -> bytes: ...


def eventually(attempt: Callable[[], Any], what: str) -> Any:
    """The first true value of `attempt`."""
    deadline = time.monotonic() + PATIENCE
    while not (value := attempt()):
        assert time.monotonic() < deadline, f"Waited in vain for {what}"
        time.sleep(0.05)
    return value


class WebKit:
    def __init__(self, port: int) -> None:
        self._port = port
        # With no options, the driver starts the MiniBrowser that it was built with.
        self._session = "/session/" + self._send("POST", "/session", {"capabilities": {}})["sessionId"]

    def go(self, url: str) -> None:
        self._send("POST", f"{self._session}/url", {"url": url})

    def evaluate(self, expression: str) -> Any:
        return self._send(
            "POST", f"{self._session}/execute/sync", {"script": f"return {expression}", "args": []}
        )

    def perform(self, source: dict) -> None:
        self._send("POST", f"{self._session}/actions", {"actions": [source]})

    def screenshot(self) -> bytes:
        return base64.b64decode(self._send("GET", f"{self._session}/screenshot"))

    def _send(self, method: str, path: str, body: dict | None = None) -> Any:
        with closing(HTTPConnection(LOOPBACK, self._port, timeout=PATIENCE)) as connection:
            connection.request(method, path, body and json.dumps(body), {"Content-Type": "application/json"})
            response = connection.getresponse()
            value = json.load(response)["value"]
        if response.status != 200:
            raise DriverError(value)
        return value


class Firefox:
    def __init__(self, connection: ClientConnection) -> None:
        self._connection = connection
        self._ids = count()
        self._send("session.new", capabilities={})
        self._tab = self._send("browsingContext.create", type="tab")["context"]

    def go(self, url: str) -> None:
        self._send("browsingContext.navigate", context=self._tab, url=url, wait="complete")

    def evaluate(self, expression: str) -> Any:
        target = {"context": self._tab}
        outcome = self._send("script.evaluate", expression=expression, target=target, awaitPromise=True)
        if outcome["type"] != "success":
            raise DriverError(outcome["exceptionDetails"]["text"])
        return outcome["result"]["value"]

    def perform(self, source: dict) -> None:
        self._send("input.performActions", context=self._tab, actions=[source])

    def screenshot(self) -> bytes:
        return base64.b64decode(self._send("browsingContext.captureScreenshot", context=self._tab)["data"])

    def _send(self, method: str, **params: Any) -> Any:
        self._connection.send(json.dumps({"id": next(self._ids), "method": method, "params": params}))
        reply = json.loads(self._connection.recv(PATIENCE))
        if reply["type"] != "success":
            raise DriverError(reply)
        return reply["result"]


def firefox_program() -> str | None:
    return shutil.which("firefox-esr") or shutil.which("firefox")


def has_webkit() -> bool:
    return all(map(shutil.which, ["WebKitWebDriver", "xvfb-run", "xauth"]))


@contextmanager
def webkit(home: Path) -> Iterator[Driver]:
    with socket.create_server((LOOPBACK, 0)) as probe:
        port = probe.getsockname()[1]
    screen = ["xvfb-run", "--auto-servernum", "--server-args=-screen 0 1280x1024x24"]
    driver = ["WebKitWebDriver", f"--host={LOOPBACK}", f"--port={port}"]
    with _running([*screen, *driver], home, GDK_BACKEND="x11"):
        eventually(lambda: _is_listening(port), f"WebKitWebDriver; see {home}/log")
        yield WebKit(port)


@contextmanager
def firefox(home: Path) -> Iterator[Driver]:
    command = [firefox_program(), "--headless", "--no-remote", "--profile", home, "--remote-debugging-port=0"]
    with _running(command, home, MOZ_DISABLE_NONLOCAL_CONNECTIONS="1"):
        port = eventually(lambda: _announced_port(home), f"Firefox; see {home}/log")
        address = f"ws://{LOOPBACK}:{port}/session"
        with connect(address, proxy=None, max_size=None, open_timeout=PATIENCE, ping_interval=None) as link:
            yield Firefox(link)


@contextmanager
def _running(command: list, home: Path, **variables: str) -> Iterator[None]:
    """Runs a program with a home of its own, in a process group that ends with it."""
    inherited = {name: value for name, value in os.environ.items() if not name.startswith("XDG_")}
    environment = inherited | {"HOME": str(home), "TMPDIR": str(home), "TZ": "UTC"} | variables
    with (home / "log").open("wb") as log:
        process = subprocess.Popen(command, env=environment, stdout=log, stderr=log, start_new_session=True)
    try:
        yield
    finally:
        with suppress(ProcessLookupError):
            os.killpg(process.pid, signal.SIGTERM)
        process.wait(PATIENCE)


def _is_listening(port: int) -> bool:
    with socket.socket() as probe:
        return probe.connect_ex((LOOPBACK, port)) == 0


def _announced_port(profile: Path) -> int | None:
    try:
        return json.loads((profile / "WebDriverBiDiServer.json").read_text())["ws_port"]
    except (FileNotFoundError, json.JSONDecodeError):
        return None
