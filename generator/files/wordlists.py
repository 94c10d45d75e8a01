"""Reads `wordlists/`: text, a word to a line, `#` for comments."""

import re
from pathlib import Path

from generator.core.errors import Place
from generator.core.words import as_word
from generator.files.text import find_file, read_text

FOLDER = "wordlists"

_SEPARATOR = re.compile("[,;\t]")
_BULLET = re.compile(r"^\s*([-*•]|\d+[.)]) ")
_FULL_STOP = re.compile(r"^(\w+)\.$")
_QUOTES = '"“” '


def read_list(root: Path, kind: str, *, required: bool = True) -> dict[str, Place]:
    """The words of `<kind>.txt`, each with its first line."""
    path = find_file(root / FOLDER, f"{kind}.txt")
    name = f"{FOLDER}/{path.name}"
    return read_words(read_text(path, name), name) if required or path.exists() else {}


def read_words(text: str, name: str) -> dict[str, Place]:
    """The words of a list. Bullets, full stops and a spreadsheet's quotes and commas are passed over."""
    words: dict[str, Place] = {}
    for number, line in enumerate(text.split("\n"), 1):
        if line.isalpha():
            words.setdefault(as_word(line), Place(name, number))
            continue
        for cell in _SEPARATOR.split(line.partition("#")[0]):
            if word := as_word(_FULL_STOP.sub(r"\1", _BULLET.sub("", cell).strip(_QUOTES))):
                words.setdefault(word, Place(name, number))
    return words


def read_notices(root: Path) -> dict[str, str]:
    """The licence of each source of words, by its name."""
    paths = sorted((root / FOLDER / "notices").glob("[!.]*"))
    return {path.stem: read_text(path, path.relative_to(root).as_posix()) for path in paths}
