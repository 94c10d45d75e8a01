"""Reads `categories/<folder>/<theme>.yaml`, where the folder is a level, `decoys` or `retired`."""

import re
import unicodedata
from collections.abc import Iterator
from functools import partial
from pathlib import Path

from generator.core.errors import Place, Problem, Problems, refusal
from generator.core.meanwhile import shared_out
from generator.core.nodes import Node
from generator.core.words import identity
from generator.files.folders import file_names, is_hidden, is_yaml, yaml_files
from generator.files.tables import SPREADSHEETS
from generator.files.text import MAX_FILE_BYTES, read_text
from generator.files.yaml import parse_all
from generator.games.quartets.bank.bank import Category
from generator.games.quartets.board import GROUP_SIZE, LEVELS
from generator.games.quartets.wordplay.read import read_rule

FOLDER = "categories"
DECOYS, RETIRED = "decoys", "retired"
SHELVES = (*LEVELS, DECOYS, RETIRED)

_MISTAKEN_SUFFIXES = ("", ".txt", ".json", ".yam", ".yalm")
_PLAIN_LIST = re.compile(r"(\n  (?:words|also): )\[([A-Z]+(?:,? [A-Z]+|[-'][A-Z]+)*+)\](?=\n)(?!\n+ {3})")
"""Most of a bank is such lists. Without its brackets each means the same, and is one value to parse."""


def read_categories(root: Path) -> dict[Category, Place]:
    """Every category of a site, and where it is written."""
    if not (root / FOLDER).is_dir():
        raise refusal(Place(FOLDER), "This folder is missing.", "Restore it, or run `fourfold init DIR`.")
    places: dict[Category, Place] = {}
    names: dict[str, Place] = {}
    problems = Problems(_misnamed(root))
    with shared_out(partial(_read_file, root), yaml_files(root / FOLDER)) as files:
        for categories, faults in files:
            problems += faults
            for category, place in categories.items():
                if first := names.get(category.name.casefold()):
                    cause = f'The category "{category.name}" is given twice: here and at {first}.'
                    problems.append(Problem(place, cause, "Merge the two, or rename one."))
                else:
                    places[category] = names[category.name.casefold()] = place
    problems.raise_any()
    return places


def _read_file(root: Path, path: Path) -> tuple[dict[Category, Place], Problems]:
    """The categories of one file that can be read, and what is wrong with the rest."""
    name = path.relative_to(root).as_posix()
    places, problems = {}, Problems()
    with problems.gathered():
        shelf = _shelf(name)
        for node in category_nodes(_PLAIN_LIST.sub(r"\1\2", read_text(path, name)), name):
            with problems.gathered():
                places[read_category(node, shelf)] = node.place
    return places, problems


def category_nodes(text: str, name: str) -> list[Node]:
    """A file is a list of categories, or just one."""
    return [
        node
        for document in parse_all(text, name)
        for node in ([document] if isinstance(document.value, dict) else document.items("A category file"))
    ]


def read_category(node: Node, shelf: str) -> Category:
    fields = node.fields(
        "A category", required=("name", "words"), optional=("also", "rule", "decoy", "favourite")
    )
    name = fields["name"].text("The name")
    words = fields["words"].placed_words("`words`")
    also = fields["also"].words("`also`") if "also" in fields else []
    rule = read_rule(fields["rule"]) if "rule" in fields else None
    decoy = fields["decoy"].yes_or_no() if "decoy" in fields else shelf == DECOYS
    favourite = "favourite" in fields and fields["favourite"].yes_or_no()

    problems = Problems()
    if shelf not in LEVELS and decoy != (shelf == DECOYS):
        cause = f'"{name}" says `decoy: {"yes" if decoy else "no"}`, and is in {FOLDER}/{shelf}/.'
        cure = f"Remove this line, or move the entry to {FOLDER}/{DECOYS if decoy else RETIRED}/."
        problems.append(Problem(fields["decoy"].place, cause, cure))
    if len(words) < GROUP_SIZE:
        what = "decoy" if shelf == DECOYS else "category"
        cause = f'"{name}" has {len(words)} words; a {what} needs at least {GROUP_SIZE}.'
        problems.append(Problem(node.place, cause, "Add more, with commas between them."))
    kept: dict[str, str] = {}
    left_out = []
    for word, place in words.items():
        if rule and not rule.read(word):
            cause = f'{word} does not fit the `{rule.kind}` rule of "{name}".'
            if not _fits_without_marks(word, fields["rule"]):
                problems.append(Problem(place, cause, "Remove the word, or mend the rule."))
            left_out.append(
                f"{word} does not fit its rule, as a marked letter such as Ñ is a letter of its own"
            )
        elif (first := kept.setdefault(identity(word), word)) != word:
            left_out.append(f"{word} is the same word as {first}")
    problems.raise_any()
    level = shelf if shelf in LEVELS else None
    return Category(name, level, (*kept.values(),), frozenset(also), rule, decoy, favourite, (*left_out,))


def _fits_without_marks(word: str, rule: Node) -> bool:
    """Release 1 read Ñ as N. A category that it accepted must still open, so such a word is only left out."""

    def unmarked(text: str) -> str:
        return "".join(it for it in unicodedata.normalize("NFD", text) if unicodedata.category(it)[0] != "M")

    return read_rule(rule.mapped(unmarked)).read(unmarked(word)) is not None


def _misnamed(root: Path) -> Iterator[Problem]:
    """Categories in a file that would otherwise be passed over in silence."""
    for path in sorted((root / FOLDER).glob("*/[!.~]*")):
        name = path.relative_to(root).as_posix()
        if path.suffix.lower() in _MISTAKEN_SUFFIXES and path.is_file() and not is_yaml(name):
            with path.open("rb") as file:
                if re.search(rb'words"?\s*:', file.read(MAX_FILE_BYTES).replace(b"\0", b"").lower()):
                    yield Problem(
                        Place(name), "This holds categories, and is not read.", "End its name in .yaml."
                    )


def spreadsheets(root: Path) -> list[Place]:
    """The tables among the categories. Release 1 passed them over, so they are mentioned and stop nothing."""
    names = file_names(root / FOLDER)
    return [
        Place(f"{FOLDER}/{name}")
        for name in names
        if name.lower().endswith(SPREADSHEETS) and not is_hidden(name)
    ]


def _shelf(name: str) -> str:
    _, folder, *within = name.split("/")
    if not within or folder.lower() not in SHELVES:
        cure = f"Move it into one of {', '.join(f'{FOLDER}/{shelf}/' for shelf in SHELVES)}."
        raise refusal(Place(name), "This file is not in a level's folder.", cure)
    return folder.lower()
