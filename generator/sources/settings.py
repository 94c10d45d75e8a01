"""Reads `fourfold.yaml`."""

import re
from collections.abc import Callable
from pathlib import Path
from typing import Any

from generator.core.errors import InputError, Place, Problems, refusal, suggestion
from generator.core.findings import CODES, WHOLE_SITE
from generator.core.nodes import Node
from generator.core.settings import COLOURS, SETTINGS_FILE, Settings
from generator.files.text import find_file, read_text
from generator.files.yaml import check_format, parse
from generator.games import GAMES
from generator.sources import publishing
from generator.sources.dailies import possible_ids, read_dailies, usual_dailies, usual_tagline

FORMAT = 1

_STARTER_TAGLINE = "Two word games, new every day."
"""Release 1 wrote this into every new site, where it would turn false as the dailies change."""


def settings_file(root: Path) -> Path:
    path = find_file(root, SETTINGS_FILE)
    if not path.exists():
        cure = "Run the command in a site's folder, or make one with `fourfold init DIR`."
        if above := next((folder for folder in root.parents if (folder / SETTINGS_FILE).exists()), None):
            cure = f"Run the command in {above}."
        raise refusal(Place(SETTINGS_FILE), "There is no such file here.", cure)
    return path


def read_settings(root: Path) -> tuple[Settings, Problems]:
    """As much of the settings as can be read, and the problems with the rest."""
    path = settings_file(root)
    try:
        return settings_from(read_text(path, path.name), path.name)
    except InputError as error:
        return Settings(dailies=(), tagline=""), Problems(error.problems)


def settings_from(text: str, name: str) -> tuple[Settings, Problems]:
    document = parse(text, name)
    check_format(document, FORMAT)
    of_games = {key: reader for game in GAMES for key, reader in game.settings.items()}
    readers = _READERS | of_games
    values: dict[str, Any] = {}
    nodes: dict[str, Node] = {}
    problems = Problems()
    for key, node in document.pairs("The settings"):
        with problems.gathered():
            setting = key.one_of("setting", ["format", "dailies", *readers])
            nodes[setting] = node
            if setting in readers and not node.is_empty:
                values[setting] = readers[setting](node)
    places = {setting: node.place for setting, node in nodes.items()}
    if "spacing" in values:
        places |= {kind.text("A key").lower(): kind.place for kind, _ in nodes["spacing"].pairs("`spacing`")}

    dailies = usual_dailies()
    if "dailies" in nodes and nodes["dailies"].value != "":
        dailies = []  # If they cannot be read, it is not known which games' files to ask for.
        with problems.gathered():
            dailies = read_dailies(nodes["dailies"], values.get("launch"))
    if values.get("tagline") in (None, _STARTER_TAGLINE):
        values["tagline"] = usual_tagline(dailies)
    own = {key: values.pop(key) for key in of_games if key in values}
    values = {key.replace("-", "_"): value for key, value in values.items()}
    return Settings(dailies, **values, of_games=own, places=places), problems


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
    return {key: _colour(value) for key, value in node.fields("`colours`", optional=COLOURS).items()}


def _spacing(node: Node) -> dict[str, int]:
    fields = node.fields("`spacing`", optional=[kind for game in GAMES for kind in game.spacings])
    return {kind: rest.number(f"The {kind} spacing") for kind, rest in fields.items() if not rest.is_empty}


def _acknowledgement(node: Node) -> str:
    if isinstance(node.value, list) and len(node.value) == 1:  # Copied with its brackets.
        node = node.value[0]
    text = node.text("An acknowledgement").lower()
    ids = "|".join([*possible_ids(), WHOLE_SITE])
    found = re.fullmatch(rf"(?:\d{{4}}-\d\d-\d\d )?(?:{ids}) (\S+)( \S+)?", text)
    if not found:
        example = f"2027-03-14 {possible_ids()[-1]} spacing"
        cure = f'Copy it from between the brackets of a warning, such as "{example}".'
        raise node.refusal(f'"{text}" does not name a warning.', cure)
    codes = [*CODES, *(code for game in GAMES for code in game.codes)]
    if found[1] not in codes:
        raise node.refusal(f'There is no code "{found[1]}".', suggestion(found[1], codes))
    return text


_READERS: dict[str, Callable[[Node], object]] = {
    "title": lambda node: node.text("The title"),
    "tagline": lambda node: node.text("The tagline"),
    "address": _address,
    "headers": Node.yes_or_no,
    "colours": _colours,
    "seed": lambda node: node.text("The seed"),
    "spacing": _spacing,
    "launch": Node.date,
    "publish-ahead": publishing.days_ahead,
    "publisher": publishing.publisher,
    "contact": publishing.contact,
    "analytics": publishing.analytics,
    "acknowledged": lambda node: frozenset(map(_acknowledgement, node.listed("`acknowledged`"))),
}
