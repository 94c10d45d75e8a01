"""A value that a person typed, with its place. Every value is text until it is asked to be something else."""

import datetime
import re
from collections.abc import Callable, Collection
from contextlib import suppress
from dataclasses import dataclass, replace
from itertools import pairwise

from generator.core.calendar import EVERY_DAY, FIRST_YEAR, LAST_YEAR, MONDAY_TO_FRIDAY, WEEKDAYS, Weekdays
from generator.core.errors import InputError, Place, Problems, refusal, suggestion
from generator.core.words import as_word

MAX_TEXT = 200
MAX_WORD = 40

_DAY_NAMES = ("monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday")
_CONTROL = re.compile("[\x00-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]")
_CURLED_QUOTES = re.compile("“([^“]+)”|‘([^‘]+)’")
_OPEN_QUOTE = re.compile(r"\s*(“[^”]*|‘[^’]*)")
_TIDY_WORD = f"[A-Z](?:[A-Z'-]| (?=[A-Z])){{0,{MAX_WORD - 1}}}+"
_AS_IT_IS = re.compile(f"[A-Z]{{1,{MAX_WORD}}}").fullmatch
_ALL_AS_THEY_ARE = re.compile(f"{_TIDY_WORD}(?:, {_TIDY_WORD})*+").fullmatch
_YES_OR_NO = {"yes": True, "true": True, "on": True, "no": False, "false": False, "off": False}
QUOTE_IT = "Put double quotes round text that holds any of : # , [ ] { } or starts with * & ! @ % ' or >."


@dataclass(slots=True)
class Node:
    """Text, a list of nodes, or a table of nodes. Each accessor refuses the other shapes."""

    place: Place
    value: "str | list[Node] | dict[str, tuple[Node, Node]]"
    column: int = 0
    spans_lines: bool = False
    quoted: bool = False

    def refusal(self, cause: str, cure: str) -> InputError:
        return refusal(self.place, cause, cure)

    @property
    def is_empty(self) -> bool:
        return not self.value

    def mapped(self, change: Callable[[str], str]) -> "Node":
        """A copy with a change made to every value."""
        if isinstance(self.value, str):
            return replace(self, value=change(self.value))
        if isinstance(self.value, list):
            return replace(self, value=[item.mapped(change) for item in self.value])
        return replace(self, value={name: (key, it.mapped(change)) for name, (key, it) in self.value.items()})

    def text(self, what: str) -> str:
        if not isinstance(self.value, str):
            raise self.refusal(f"{what} should be plain text.", QUOTE_IT)
        text = " ".join(self.value.split())
        if not text.isascii() and (curled := _CURLED_QUOTES.fullmatch(text)):  # By a word processor.
            text = (curled[1] or curled[2]).strip()
        if not text.isprintable() and (found := _CONTROL.search(text)):
            cure = (
                "Delete it. Inside double quotes, a backslash starts such a code: write \\\\ for a real one."
            )
            raise self.refusal(f"{what} holds the control character U+{ord(found[0]):04X}.", cure)
        if not text:
            raise self.refusal(f"{what} is empty.", f"Fill it in. {QUOTE_IT}")
        if len(text) > MAX_TEXT:
            raise self.refusal(f"{what} is over the limit of {MAX_TEXT} characters.", "Shorten it.")
        return text

    def number(self, what: str) -> int:
        text = self.text(what)
        if not re.fullmatch(r"\+?(\d{1,6}|\d{1,3},\d{3})(\.0+)?", text, re.ASCII):
            raise self.refusal(f'{what} is "{text}".', "Give a whole number, 0 or more.")
        return int(float(text.replace(",", "")))

    def one_of(self, what: str, known: Collection[str]) -> str:
        """One of some names, in any letter case, and with a space or a hyphen between its words."""
        if isinstance(self.value, str) and self.value in known:
            return self.value
        typed = self.text(f"The {what}").lower()
        if (name := typed.replace(" ", "-")) not in known:
            raise self.refusal(f'There is no {what} "{typed}" here.', suggestion(typed, known))
        return name

    def date(self) -> datetime.date:
        text = self.text("A date")
        found = re.fullmatch(r"(\d{4})[-/.](\d\d?)[-/.](\d\d?)", text, re.ASCII)
        with suppress(ValueError):
            if found and FIRST_YEAR <= int(found[1]) <= LAST_YEAR:
                return datetime.date(*map(int, found.groups()))
        raise self.refusal(f'"{text}" is not a date.', "Write a real date as YYYY-MM-DD.")

    def weekdays(self, weekly: int = 0) -> Weekdays:
        """Days of the week, each by three letters or more of its name. `weekly` is what that word means."""
        named = {day: {number} for number, day in enumerate(WEEKDAYS)}
        named |= {
            "weekdays": set(MONDAY_TO_FRIDAY),
            "weekends": {5, 6},
            "weekly": {weekly},
            "daily": set(EVERY_DAY),
        }
        days: set[int] = set()
        for entry in self.listed("`days`"):
            typed = entry.text("A day").lower()
            spelled = (day[:3] for day in _DAY_NAMES if len(typed) > 2 and f"{day}s".startswith(typed))
            days |= named[next(spelled, None) or entry.one_of("day", named)]
        if not days:
            raise self.refusal("`days` lists no day.", "Write them like [mon, tue, wed, thu, fri].")
        return frozenset(days)

    def yes_or_no(self) -> bool:
        return _YES_OR_NO[self.one_of("choice", _YES_OR_NO)]

    def word(self) -> str:
        if isinstance(self.value, str) and _AS_IT_IS(self.value):
            return self.value
        word = as_word(self.text("A word"))
        if self.spans_lines:
            raise self.refusal(f'"{word}" runs over two lines.', "Add the missing comma, or join the lines.")
        if ";" in word:
            raise self.refusal(f'"{word}" holds a semicolon.', "Put commas between words.")
        if len(word) > MAX_WORD:
            raise self.refusal(f'"{word}" is over the limit of {MAX_WORD} characters.', "Shorten it.")
        return word

    def items(self, what: str) -> "list[Node]":
        if isinstance(self.value, list):
            return self.value
        if self.is_empty:
            return []
        raise self.refusal(f"{what} should be a list.", "Write [ONE, TWO], or start each entry with a dash.")

    def listed(self, what: str) -> "list[Node]":
        """The entries of a list, which may have been typed without its brackets."""
        if isinstance(self.value, str):
            entries = [Node(self.place, part) for part in self.value.split(",") if part.strip()]
        else:
            entries = self.items(what)
        for before, entry in pairwise(entries):
            if isinstance(before.value, str) and before.value.isalpha():
                continue
            if isinstance(before.value, str) and _OPEN_QUOTE.fullmatch(before.value):
                cause = f"YAML does not know curly quotes, so a comma has cut {before.value.strip()} short."
                if any(str(later.value).rstrip().endswith(("”", "’")) for later in entries):
                    raise before.refusal(cause, 'Use straight quotes: ["SALT, PEPPER"].')
            if entry.value == "000" and not entry.quoted and str(before.value)[-1:].isdigit():
                raise entry.refusal("A comma has cut a number in two here.", 'Put it in quotes: ["1,000"].')
        return entries

    def words(self, what: str) -> list[str]:
        return self._tidy_words() or [node.word() for node in self.listed(what)]

    def placed_words(self, what: str) -> dict[str, Place]:
        if tidy := self._tidy_words():
            return dict.fromkeys(tidy, self.place)
        return {node.word(): node.place for node in self.listed(what)}

    def _tidy_words(self) -> list[str]:
        """The words of a list on one line, without its brackets, in which nothing can be wrong."""
        if isinstance(self.value, str) and not self.spans_lines and _ALL_AS_THEY_ARE(self.value):
            return self.value.split(", ")
        return []

    def pairs(self, what: str) -> "list[tuple[Node, Node]]":
        if isinstance(self.value, dict):
            return list(self.value.values())
        if self.is_empty:
            return []
        raise self.refusal(
            f"{what} should be made of `key: value` lines.",
            "Check the indents, and the space after each colon.",
        )

    def fields(
        self, what: str, required: Collection[str] = (), optional: Collection[str] = ()
    ) -> "dict[str, Node]":
        """A table whose keys are known beforehand, in any letter case."""
        known = [*required, *optional]
        if self.value and not isinstance(self.value, dict):
            raise self.refusal(
                f"{what} should be made of `key: value` lines.", f"Its keys are: {', '.join(known)}."
            )
        fields = {}
        problems = Problems()
        for key, value in self.pairs(what):
            try:
                fields[key.one_of("key", known)] = value
            except InputError as error:
                problems += error.problems
        problems.raise_any()
        if missing := [f"`{name}:`" for name in required if name not in fields]:
            raise self.refusal(f"{what} lacks {' and '.join(missing)}.", "Add what is missing.")
        return fields
