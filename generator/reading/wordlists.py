"""Reads `wordlists/`: text, a word to a line, `#` for comments."""

import re
from pathlib import Path

from generator.errors import Place, Problem, Problems, refusal
from generator.quad_word.puzzle import Lists, is_five_letters
from generator.reading.text import as_word, find_file, read_text

FOLDER = "wordlists"
MAX_ANSWERS = 15_000

_SEPARATOR = re.compile("[,;\t]")
_BULLET = re.compile(r"^\s*([-*•]|\d+[.)]) ")
_FULL_STOP = re.compile(r"^(\w+)\.$")
_QUOTES = '"“” '


def read_lists(root: Path) -> Lists:
    lists: dict[str, frozenset[str]] = {}
    problems = Problems()
    for kind in ("answers", "guesses", "blocked"):
        with problems.gathered():
            path = find_file(root / FOLDER, f"{kind}.txt")
            name = f"{FOLDER}/{path.name}"
            lists[kind] = read_words(read_text(path, name), name, five_letters=kind != "blocked")
            if kind == "answers" and len(lists[kind]) > MAX_ANSWERS:
                raise refusal(
                    Place(name), f"This is over the limit of {MAX_ANSWERS:,} answers.", "Shorten it."
                )
    problems.raise_any()
    return Lists(lists["answers"] - lists["blocked"], lists["guesses"] | lists["answers"], lists["blocked"])


def read_words(text: str, name: str, *, five_letters: bool) -> frozenset[str]:
    """The words of a list. Bullets, full stops and a spreadsheet's quotes and commas are passed over."""
    words = set()
    problems = Problems()
    for number, line in enumerate(text.split("\n"), 1):
        for cell in _SEPARATOR.split(line.partition("#")[0]):
            word = as_word(_FULL_STOP.sub(r"\1", _BULLET.sub("", cell).strip(_QUOTES)))
            if word and five_letters and not is_five_letters(word):
                cause = f'"{word[:40]}" is not a word of five letters from A to Z.'
                problems.append(Problem(Place(name, number), cause, "Mend it, or start the line with #."))
            words.add(word)
    problems.raise_any()
    return frozenset(words - {""})


def read_notices(root: Path) -> dict[str, str]:
    """The licence of each source of words, by its name."""
    paths = sorted((root / FOLDER / "notices").glob("[!.]*"))
    return {path.stem: read_text(path, path.relative_to(root).as_posix()) for path in paths}
