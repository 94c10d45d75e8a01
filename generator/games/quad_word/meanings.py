"""Reads `wordlists/meanings.txt`: a word and its meaning on each line, as `CRANE: A tall machine.`"""

import re
from pathlib import Path

from generator.core.errors import Place, Problems, refusal
from generator.core.words import as_word
from generator.files.text import find_file, read_text
from generator.files.wordlists import FOLDER
from generator.games.quad_word.puzzle import is_five_letters, not_five_letters

MAX_LENGTH = 200

_EXAMPLE = 'Write it as "CRANE: A tall machine for lifting loads.", or start the line with #.'
_COMMENT = re.compile(r'^"?#|(?<=[.!?"”\s])\s#|\t#')
"""Within a sentence, # is text: SHARP may mean "The sign # in music."."""
_BULLET = re.compile(r"^([-*•]|\d+[.)])\s+")
_SEPARATOR = re.compile(r"[:\uff1a\t=,;–—]|\s-|-\s")
_MORE_SEPARATORS = re.compile(r"^[\s:=–—-]*(\s|$)")
"""The rest of ":-" or " -- "."""
_QUOTED = re.compile(r'"((?:[^"]|"")*+)"|“([^“”]*+)”')
_HEADINGS = ("WORD", "ANSWER")


def read_meanings(root: Path) -> dict[str, str]:
    """Each word's meaning. A site need not have the file."""
    path = find_file(root / FOLDER, "meanings.txt")
    name = f"{FOLDER}/{path.name}"
    return parse_meanings(read_text(path, name), name) if path.exists() else {}


def parse_meanings(text: str, name: str) -> dict[str, str]:
    """The meanings in the text of the file `name`, which is refused if any line is bad."""
    meanings: dict[str, str] = {}
    first_lines: dict[str, int] = {}
    problems = Problems()
    for number, line in enumerate(text.split("\n"), 1):
        word, meaning = _split(line)
        if not (word or meaning) or (word in _HEADINGS and not meanings):
            continue
        with problems.gathered():
            place = Place(name, number)
            _check(word, meaning, place)
            first = first_lines.setdefault(word, number)
            if meanings.setdefault(word, meaning) != meaning:
                raise refusal(place, f"{word} has another meaning on line {first}.", "Keep one.")
    problems.raise_any()
    return meanings


def _split(line: str) -> tuple[str, str]:
    """A line's word and meaning, without comments, bullets, or a spreadsheet's quotes and empty cells."""
    line = _unquoted(_COMMENT.split(line.strip(), maxsplit=1)[0].strip(" \t,;"))
    word, *rest = _SEPARATOR.split(_BULLET.sub("", line), maxsplit=1)
    meaning = _unquoted(_MORE_SEPARATORS.sub("", "".join(rest)))
    return as_word(_unquoted(word.strip())), " ".join(meaning.split())


def _unquoted(text: str) -> str:
    quoted = _QUOTED.fullmatch(text)
    return (quoted[1] or quoted[2] or "").replace('""', '"') if quoted else text


def _check(word: str, meaning: str, place: Place) -> None:
    if not meaning and is_five_letters(word):
        raise refusal(place, f"{word} has no meaning after it.", _EXAMPLE)
    if not (word and meaning) or " " in word:
        raise refusal(place, "This line does not start with a word and a colon.", _EXAMPLE)
    if not is_five_letters(word):
        raise refusal(place, not_five_letters(word), "Mend it, or start the line with #.")
    if len(meaning) > MAX_LENGTH:
        raise refusal(place, f"This meaning is over the limit of {MAX_LENGTH} characters.", "Shorten it.")
