"""What a player can do and see, in the words of the games."""

from collections.abc import Iterable
from datetime import UTC, datetime
from typing import Self
from urllib.parse import urljoin

from playwright.sync_api import ConsoleMessage, Locator, Page, Request, expect

from tests.browser import sample

TODAY = "2027-03-15"
"""A Monday, and puzzle 15 of the sample site."""

SMALL_PHONE = {"width": 320, "height": 568}
PHONE = {"width": 390, "height": 844}
LAPTOP = {"width": 1366, "height": 768}

GAMES = ["quad-word", "quartets"]

_RECORD_COPIES = """
  Object.defineProperty(navigator, "clipboard", {
    configurable: true,
    value: { writeText: async (text) => { window.copied = text } },
  })
"""


class Player:
    def __init__(self, page: Page, url: str) -> None:
        self.page = page
        self.url = url
        self.faults: list[str] = []
        page.on("pageerror", lambda error: self.faults.append(f"{error.message}\n{error.stack}"))
        page.on("console", self._watch_console)
        page.on("request", self._watch_request)

    def _watch_console(self, message: ConsoleMessage) -> None:
        if "Content Security Policy" in message.text:
            self.faults.append(message.text)

    def _watch_request(self, request: Request) -> None:
        if request.url.startswith("http") and not request.url.startswith(urljoin(self.url, "/")):
            self.faults.append(f"asked another origin for {request.url}")

    def open(self, path: str = "", keep_rules: bool = False) -> Self:
        """Loads a page afresh, waits for its game or its notice, and dismisses the rules."""
        address = urljoin(self.url, path)
        if self.page.url.split("#")[0] == address.split("#")[0]:
            self.page.goto("about:blank")
        self.page.goto(address)
        self.page.locator("#loading").wait_for(state="hidden")
        if not keep_rules:
            self.page.keyboard.press("Escape")
        return self

    def reload(self) -> None:
        self.page.reload()
        self.page.locator("#loading").wait_for(state="hidden")

    def new_tab(self) -> "Player":
        tab = Player(self.page.context.new_page(), self.url)
        tab.faults = self.faults
        return tab

    def set_clock(self, at: str) -> None:
        self.page.clock.set_fixed_time(datetime.fromisoformat(at).replace(tzinfo=UTC))

    def leave_until(self, at: str) -> None:
        """Hides the tab, and shows it again at a later time."""
        show = """(shown) => {
          Object.defineProperty(document, "hidden", { value: !shown, configurable: true });
          document.dispatchEvent(new Event("visibilitychange"));
        }"""
        self.page.evaluate(show, False)
        self.set_clock(at)
        self.page.evaluate(show, True)

    def wait_until_installed(self) -> None:
        self.page.evaluate("""async () => {
          await navigator.serviceWorker.ready;
          while (!navigator.serviceWorker.controller) await new Promise((wake) => setTimeout(wake, 20));
        }""")

    def button(self, name: str) -> Locator:
        return self.page.get_by_role("button", name=name, exact=True)

    def link(self, name: str) -> Locator:
        return self.page.get_by_role("link", name=name, exact=True)

    def sees(self, text: str) -> None:
        expect(self.page.get_by_text(text).filter(visible=True).first).to_be_visible()

    @property
    def announcement(self) -> Locator:
        return self.page.get_by_role("status")

    @property
    def dateline(self) -> Locator:
        return self.page.locator("#dateline")

    def type(self, *words: str) -> None:
        """Plays Quad Word guesses."""
        self.page.keyboard.type("".join(f"{word.lower()}\n" for word in words))

    def rows(self, board: int = 3) -> list[str]:
        """What is written on a Quad Word board."""
        rows = self.page.locator(".board").nth(board).locator(".row").all_text_contents()
        return [row for row in rows if row]

    @property
    def tiles(self) -> Locator:
        return self.page.get_by_label("Board").get_by_role("button")

    def pick(self, tiles: Iterable[str]) -> None:
        for tile in tiles:
            self.page.get_by_label("Board").get_by_role("button", name=tile, exact=True).click(force=True)

    def submit(self, *guesses: Iterable[str]) -> None:
        """Plays Quartets guesses."""
        for tiles in guesses:
            self.button("Deselect").click(force=True)
            self.pick(tiles)
            self.button("Submit").click(force=True)

    def begin(self) -> None:
        """Makes one wrong guess in either game of the sample site."""
        self._play(sample.MISSES[:1], sample.WRONG[:1])

    def win(self) -> None:
        self._play(sample.ANSWERS, sample.GROUPS)
        expect(self.button("Share")).to_be_visible()

    def run_out(self) -> None:
        """Loses, and leaves open the choice to play on."""
        self._play(sample.MISSES, sample.WRONG)

    def lose(self) -> None:
        """Loses, and asks for the answers if the game offers to play on."""
        self.run_out()
        answers = self.button("See the answers")
        expect(answers.or_(self.button("Share"))).to_be_visible()
        if answers.is_visible():
            answers.press("Enter")
        expect(self.button("Share")).to_be_visible()

    def take_hint(self, offer: str) -> None:
        """Takes a hint by keyboard, which no guard against double taps delays, and returns to the game."""
        self.button("Hint").press("Enter")
        self.button(offer).press("Enter")
        self.page.keyboard.press("Escape")
        expect(self.page.get_by_role("dialog")).to_have_count(0)

    def give_up(self) -> None:
        self.button("Hint").press("Enter")
        for dialog in ("Stuck?", "Give up?"):
            self.page.get_by_role("dialog", name=dialog).get_by_role("button", name="Give up").press("Enter")
        expect(self.button("Share")).to_be_visible()

    def _play(self, words: list[str], guesses: list[list[str]]) -> None:
        if "/quad-word/" in self.page.url:
            self.type(*words)
        else:
            self.submit(*guesses)

    def statistics(self) -> tuple[int, ...]:
        """Played, win rate, streak and best streak."""
        self.button("Statistics").click()
        names = ("played", "win-rate", "streak", "best-streak")
        figures = tuple(int(self.page.locator(f'[data-stat="{name}"]').inner_text()) for name in names)
        self.page.keyboard.press("Escape")
        return figures

    def shared_text(self) -> str:
        self.page.evaluate(_RECORD_COPIES)
        self.button("Share").click()
        self.sees("Copied")
        return self.page.evaluate("window.copied")

    def choose(self, setting: str) -> None:
        """Ticks a theme, or colour-blind mode."""
        self.button("Settings").click()
        self.page.get_by_label(setting).check()
        self.page.keyboard.press("Escape")

    def export_history(self) -> bytes:
        self.button("Settings").click()
        with self.page.expect_download() as download:
            self.button("Export").click()
        self.page.keyboard.press("Escape")
        return download.value.path().read_bytes()

    def import_history(self, content: bytes) -> str:
        """Imports a file, and gives the site's answer."""
        self.button("Settings").click()
        with self.page.expect_file_chooser() as chooser:
            self.button("Import").click()
        chooser.value.set_files({"name": "history.json", "mimeType": "application/json", "buffer": content})
        status = self.page.locator("#transfer-status")
        expect(status).not_to_be_empty()
        answer = status.inner_text()
        self.page.keyboard.press("Escape")
        return answer

    def storage(self) -> dict[str, str]:
        return self.page.evaluate("({ ...localStorage })")

    def store(self, values: dict[str, str]) -> None:
        self.page.evaluate("(values) => { Object.assign(localStorage, values) }", values)
