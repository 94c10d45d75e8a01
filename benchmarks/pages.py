"""What a baked site costs a player: bytes, layout shift, and waiting on a slow phone."""

import gzip
import json
import os
import shutil
import statistics
import threading
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import date, timedelta
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import NamedTuple

from playwright.sync_api import Browser, Page, Playwright, Response, sync_playwright

SLOWDOWN = 4
GUESSES = ("aahed", "zones", "jinks", "vexed", "walks", "boxed")
GAMES_TYPED = 5
"""One game is over so soon that a busy moment would decide its median."""
HISTORIES = {"no history": 0, "ten years of results": 3650}
"""In days. Only results pile up over the years: whole games are limited in number."""
PAGES = {"Home": "", "Quad Word": "quad-word/", "Quartets": "quartets/"}

# A full Chromium builds its address bar's pop-ups for each new window, even headless, at great cost.
_LEAN = ["--disable-gpu", "--disable-features=WebUIOmniboxPopup,WebUIOmniboxAimPopup"]

# Only Date is moved. Playwright's own clock would replace performance.now() and animation frames too.
_SET_DATE = """{
  const offset = new Date("%sT12:00") - Date.now();
  Date = class extends Date {
    constructor(...parts) { super(...(parts.length ? parts : [Date.now()])) }
    static now() { return super.now() + offset }
  };
}"""

_LAYOUT_SHIFT = """async () => {
  await document.fonts.ready;
  await new Promise((painted) => requestAnimationFrame(() => setTimeout(painted, 100)));
  const observer = new PerformanceObserver(() => {});
  observer.observe({ type: "layout-shift", buffered: true });
  return observer.takeRecords().reduce((sum, shift) => sum + shift.value, 0);
}"""

# From the input's own timestamp to the end of the first frame after the page changes.
_TIME_NEXT = """([type, selector]) => {
  window.waited = new Promise((done) => addEventListener(type, ({ timeStamp }) => {
    const observer = new MutationObserver(() => {
      observer.disconnect();
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = () => done(performance.now() - timeStamp);
      requestAnimationFrame(() => port2.postMessage(null));
    });
    observer.observe(document.querySelector(selector), { subtree: true, childList: true, attributes: true });
  }, { capture: true, once: true }));
}"""

_TIME_READY = """window.ready = new Promise((done) => new MutationObserver(() => {
  if (document.querySelector("#loading")?.hidden) done(performance.now());
}).observe(document, { subtree: true, attributeFilter: ["hidden"] }))"""


class Arrival(NamedTuple):
    """A first visit, up to the moment that the page can be used."""

    addresses: list[str]
    gzipped_bytes: int
    layout_shift: float


def measure(dist: Path, today: date) -> dict[str, float]:
    """Each figure by its label. `dist` must hold puzzles for `today`."""
    figures: dict[str, float] = {}
    with serving(dist) as url, sync_playwright() as playwright, launch_chromium(playwright) as browser:
        for name, path in PAGES.items():
            arrival = first_visit(browser, url + path, today)
            figures[f"{name}, gzipped until playable (KB)"] = arrival.gzipped_bytes / 1000
            figures[f"{name}, layout shift (CLS)"] = arrival.layout_shift
        waits = _typing(browser, url, today) | _tapping(browser, url, today) | _opening(browser, url, today)
    for action, times in waits.items():
        figures[f"{action}, CPU slowed {SLOWDOWN}x, median (ms)"] = statistics.median(times)
        figures[f"{action}, CPU slowed {SLOWDOWN}x, worst (ms)"] = max(times)
    return figures


def first_visit(browser: Browser, address: str, today: date) -> Arrival:
    with _phone(browser, today) as page:
        responses: list[Response] = []
        page.on("response", lambda response: responses.append(response))
        page.goto(address)
        page.locator("#loading").wait_for(state="hidden")
        shift = page.evaluate(_LAYOUT_SHIFT)
        bodies = {response.url: response.body() for response in responses}
    return Arrival(list(bodies), sum(len(gzip.compress(body, 6)) for body in bodies.values()), shift)


def _typing(browser: Browser, url: str, today: date) -> dict[str, list[float]]:
    waits: dict[str, list[float]] = defaultdict(list)
    for history, days in [*HISTORIES.items()] * GAMES_TYPED:
        with _slow_game(browser, f"{url}quad-word/", today, days) as page:
            for key in "".join(f"{word}\n" for word in GUESSES):
                page.evaluate(_TIME_NEXT, ["keydown", "#boards"])
                page.keyboard.type(key)
                action = f"Enter, {history}" if key == "\n" else "Letter to paint"
                waits[action].append(page.evaluate("waited"))
                page.wait_for_timeout(150)
    return waits


def _tapping(browser: Browser, url: str, today: date) -> dict[str, list[float]]:
    with _slow_game(browser, f"{url}quartets/#practice", today) as page:

        def wait_after_click(selector: str) -> float:
            page.wait_for_timeout(600)  # Any sooner, and the page takes it for half of a double tap.
            page.evaluate(_TIME_NEXT, ["click", "#grid"])
            page.locator(selector).first.click()
            return float(page.evaluate("waited"))

        return {
            "Tile to paint": [wait_after_click(".tile") for _ in range(20)],
            "Free board dealt and painted": [wait_after_click("#new-game") for _ in range(20)],
        }


def _opening(browser: Browser, url: str, today: date) -> dict[str, list[float]]:
    waits: dict[str, list[float]] = defaultdict(list)
    for history, days in HISTORIES.items():
        with _slow_game(browser, f"{url}quad-word/", today, days) as page:
            page.add_init_script(_TIME_READY)
            for _ in range(5):
                page.reload()
                waits[f"Opening, {history}"].append(page.evaluate("ready"))
    return waits


@contextmanager
def _phone(browser: Browser, today: date) -> Iterator[Page]:
    with browser.new_context(viewport={"width": 390, "height": 844}, service_workers="block") as context:
        context.add_init_script(_SET_DATE % today)
        yield context.new_page()


@contextmanager
def _slow_game(browser: Browser, address: str, today: date, days_played: int = 0) -> Iterator[Page]:
    with _phone(browser, today) as page:
        if days_played:
            results = {str(today - timedelta(ago)): 7 for ago in range(1, days_played + 1)}
            page.goto(f"{address}how-to-play/")
            stored = json.dumps({"format": 1, "results": results})
            page.evaluate("(value) => localStorage.setItem('fourfold:/:quad-word:daily', value)", stored)
        page.goto(address)
        page.keyboard.press("Escape")
        page.locator("#table").wait_for()
        page.context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": SLOWDOWN})
        page.wait_for_timeout(500)
        yield page


def launch_chromium(playwright: Playwright) -> Browser:
    """The Chromium named in $CHROMIUM, else the one on PATH, else Playwright's own."""
    path = os.environ.get("CHROMIUM") or shutil.which("chromium") or shutil.which("chromium-browser")
    return playwright.chromium.launch(executable_path=path, args=_LEAN)


class _QuietHandler(SimpleHTTPRequestHandler):
    protocol_version = "HTTP/1.1"

    def log_message(self, format: str, *args: object) -> None:
        pass


@contextmanager
def serving(dist: Path) -> Iterator[str]:
    """The address of `dist` on loopback."""
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(_QuietHandler, directory=str(dist))) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}/"
        finally:
            server.shutdown()
