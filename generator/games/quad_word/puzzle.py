"""A Quad Word puzzle, and its form in the ledger."""

from collections.abc import Mapping
from dataclasses import dataclass

from generator.core.day import Entry
from generator.core.game import Codec
from generator.core.nodes import MAX_WORD, Node

BOARDS = 4


def is_five_letters(word: str) -> bool:
    return len(word) == 5 and word.isascii() and word.isalpha() and word.isupper()


def not_five_letters(word: str) -> str:
    """What a person is told of a word that fails `is_five_letters`."""
    return f'"{word[:MAX_WORD]}" is not a word of five letters from A to Z.'


@dataclass(frozen=True)
class Quad:
    words: tuple[str, ...]
    """The four answers."""
    line: tuple[str, ...] = ()
    """The solver's guesses when the puzzle was drawn. Par is their number."""
    given: tuple[str, ...] = ()
    """The guesses that are already played."""


def _read(fields: Mapping[str, Node]) -> Quad:
    answers, line, given = (_five_letter_words(fields, key) for key in ("answers", "line", "given"))
    if len(answers) != BOARDS or len(set(answers)) != BOARDS:
        cause = f"This day has {len(answers)} answers, {len(set(answers))} of them different."
        raise fields["answers"].refusal(cause, f"Give {BOARDS} different words, with commas between them.")
    if len({*answers, *given}) != BOARDS + len(given):
        raise fields["given"].refusal("A given guess is an answer, or is here twice.", "Replace it.")
    return Quad(answers, line, given)


def _five_letter_words(fields: Mapping[str, Node], key: str) -> tuple[str, ...]:
    entries = fields[key].listed(f"`{key}`") if key in fields else []
    for entry in entries:
        if not is_five_letters(entry.word()):
            raise entry.refusal(not_five_letters(entry.word()), "Replace it.")
    return tuple(entry.word() for entry in entries)


def _entry(quad: Quad) -> Entry:
    given = {"given": list(quad.given)} if quad.given else {}
    return {"answers": list(quad.words), **given, "line": list(quad.line)}


CODEC = Codec("answers", ("line", "given"), _read, _entry, lambda entry: entry["answers"])
