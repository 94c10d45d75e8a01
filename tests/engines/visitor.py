"""What a player can do and see in WebKit or Firefox, with real clicks and key presses."""

import json
from collections.abc import Iterable
from typing import Any, Self

from tests.engines.drivers import Driver, eventually

_ENTER, _ESCAPE = "\ue007", "\ue00c"

_CENTRE_ONCE_STILL = """(selector, text) => {
  const target = [...document.querySelectorAll(selector)].find(
    (part) => part.offsetParent && (text === null || part.textContent.trim() === text),
  );
  const movesIt = (motion) => motion.playState === "running" && motion.effect.target.contains(target);
  if (!target || document.getAnimations().some(movesIt)) return null;
  target.scrollIntoView({ block: "nearest" });
  const box = target.getBoundingClientRect();
  const [x, y] = [box.x + box.width / 2, box.y + box.height / 2].map(Math.round);
  return target.contains(document.elementFromPoint(x, y)) && { x, y };
}"""


class Visitor:
    def __init__(self, driver: Driver, url: str) -> None:
        self.driver = driver
        self.url = url

    def call(self, function: str, *arguments: Any) -> Any:
        """What a JavaScript function returns in the page."""
        result = f"Promise.resolve(({function})(...{json.dumps(arguments)}))"
        return json.loads(self.driver.evaluate(f"{result}.then((value) => JSON.stringify(value ?? null))"))

    def until(self, function: str, *arguments: Any) -> Any:
        return eventually(lambda: self.call(function, *arguments), f"{function} of {arguments}")

    def open(self, path: str = "") -> Self:
        """Loads a page afresh, waits for its game or its notice, and dismisses the rules."""
        assert self.faults() == []
        self.driver.go("about:blank")
        self.driver.go(self.url + path)
        self.until(
            "() => document.readyState === 'complete' && !document.querySelector('#loading:not([hidden])')"
        )
        if self.call("() => document.querySelector('dialog[open]') !== null"):
            self.close_dialog()
        return self

    def faults(self) -> list[str]:
        """The script errors and breaches of policy on this page so far."""
        return self.call("() => window.faults ?? []")

    def sees(self, text: str) -> None:
        self.until("(text) => document.body.innerText.includes(text)", text)

    def click(self, selector: str, text: str | None = None) -> None:
        move = {"type": "pointerMove", "duration": 0, **self.until(_CENTRE_ONCE_STILL, selector, text)}
        steps = [move, {"type": "pointerDown", "button": 0}, {"type": "pointerUp", "button": 0}]
        self.driver.perform({"type": "pointer", "id": "mouse", "actions": steps})

    def press(self, keys: str) -> None:
        steps = [{"type": kind, "value": key} for key in keys for kind in ("keyDown", "keyUp")]
        self.driver.perform({"type": "key", "id": "keyboard", "actions": steps})

    def close_dialog(self) -> None:
        self.press(_ESCAPE)
        self.until("() => !document.querySelector('dialog[open]')")

    def type(self, *words: str) -> None:
        """Plays Quad Word guesses."""
        self.press("".join(word.lower() + _ENTER for word in words))

    def submit(self, *guesses: Iterable[str]) -> None:
        """Plays Quartets guesses."""
        for tiles in guesses:
            if self.call("() => document.querySelector('.tile[aria-pressed=true]') !== null"):
                self.click("#deselect")
            for tile in tiles:
                self.click(".tile", tile)
            self.click("#submit")

    def wait_until_installed(self) -> None:
        self.until("() => navigator.serviceWorker.controller?.state === 'activated'")
