"""Reads `fourfold.yaml`."""

import re
from collections.abc import Callable
from pathlib import Path
from typing import Any

from generator.audit.findings import CODES
from generator.errors import Place, Problems, refusal, suggestion
from generator.ledger.forms import GAMES
from generator.quartets.board import LEVELS
from generator.quartets.difficulty import EASIEST, HARDEST, WEEK
from generator.quartets.spacing import FULL_SPACING
from generator.reading.nodes import Node, check_format, parse
from generator.reading.text import find_file, read_text
from generator.settings import SETTINGS_FILE, Settings

FORMAT = 1
MAX_TRAPS = 4


def settings_file(root: Path) -> Path:
    path = find_file(root, SETTINGS_FILE)
    if not path.exists():
        cure = "Run the command in a site's folder, or make one with `fourfold init DIR`."
        if above := next((folder for folder in root.parents if (folder / SETTINGS_FILE).exists()), None):
            cure = f"Run the command in {above}."
        raise refusal(Place(SETTINGS_FILE), "There is no such file here.", cure)
    return path


def read_settings(root: Path) -> Settings:
    path = settings_file(root)
    return settings_from(read_text(path, path.name), path.name)


def settings_from(text: str, name: str) -> Settings:
    document = parse(text, name)
    check_format(document, FORMAT)
    values: dict[str, Any] = {}
    places = {}
    problems = Problems()
    for key, node in document.pairs("The settings"):
        with problems.gathered():
            setting = key.one_of("setting", ["format", *_READERS])
            if setting in _READERS and not node.is_empty:
                values[setting] = _READERS[setting](node)
                places[setting] = node.place
                if setting == "spacing":
                    places |= {kind.text("A key").lower(): kind.place for kind, _ in node.pairs("`spacing`")}
    problems.raise_any()
    return Settings(**values, places=places)


def _address(node: Node) -> str:
    address = node.text("The address")
    if not re.fullmatch(r"https?://[\w.:-]+(/[\w.~%/-]*)?", address, re.IGNORECASE):
        raise node.refusal(
            f'"{address}" is not a site\'s address.', "Write it like https://example.org/games/."
        )
    return address.removesuffix("index.html").rstrip("/") + "/"


def _colour(node: Node) -> str:
    cure = 'Write it like "#3b5bdb", with the quotes: without them, # starts a comment.'
    if node.is_empty:
        raise node.refusal("This colour is empty.", cure)
    text = node.text("A colour")
    digits = text.lower().removeprefix("#")
    if not re.fullmatch("([0-9a-f]{3}){1,2}", digits):
        raise node.refusal(f'"{text}" is not a colour.', cure)
    return "#" + (digits if len(digits) == 6 else "".join(digit * 2 for digit in digits))


def _colours(node: Node) -> dict[str, str]:
    return {
        key: _colour(value) for key, value in node.fields("`colours`", optional=("accent", *LEVELS)).items()
    }


def _spacing(node: Node) -> dict[str, int]:
    fields = node.fields("`spacing`", optional=(*FULL_SPACING, "answer"))
    return {kind: rest.number(f"The {kind} spacing") for kind, rest in fields.items() if not rest.is_empty}


def _traps(node: Node) -> int:
    traps = node.number("`traps`")
    if traps > MAX_TRAPS:
        raise node.refusal(f"A board cannot be promised {traps} traps.", f"Ask for {MAX_TRAPS} at most.")
    return traps


def _difficulty(node: Node) -> tuple[int | None, ...]:
    entries = node.listed("`difficulty`")
    if len(entries) not in (1, len(WEEK)):
        cure = f"Give one for every day, or seven from Monday, such as {list(WEEK)}."
        raise node.refusal(f"`difficulty` has {len(entries)} entries.", cure)
    choices = {str(number): number for number in range(EASIEST, HARDEST + 1)} | {"any": None}
    return tuple(choices[entry.one_of("difficulty", choices)] for entry in entries) * (
        len(WEEK) // len(entries)
    )


def _acknowledgement(node: Node) -> str:
    if isinstance(node.value, list) and len(node.value) == 1:  # Copied with its brackets.
        node = node.value[0]
    text = node.text("An acknowledgement").lower()
    found = re.fullmatch(rf"(?:\d{{4}}-\d\d-\d\d )?(?:{'|'.join(GAMES)}) (\S+)", text)
    if not found:
        cure = 'Copy it from between the brackets of a warning, such as "2027-03-14 quartets second-split".'
        raise node.refusal(f'"{text}" does not name a warning.', cure)
    if found[1] not in CODES:
        raise node.refusal(f'There is no code "{found[1]}".', suggestion(found[1], CODES))
    return text


_READERS: dict[str, Callable[[Node], object]] = {
    "title": lambda node: node.text("The title"),
    "tagline": lambda node: node.text("The tagline"),
    "address": _address,
    "headers": Node.yes_or_no,
    "colours": _colours,
    "seed": lambda node: node.text("The seed"),
    "spacing": _spacing,
    "traps": _traps,
    "difficulty": _difficulty,
    "acknowledged": lambda node: frozenset(map(_acknowledgement, node.listed("`acknowledged`"))),
}
