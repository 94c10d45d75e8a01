"""A puzzle on its date, and the same under audit."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import date
from typing import Any, Generic, Protocol, TypeVar

from generator.core.calendar import Schedule, is_released
from generator.core.errors import Place
from generator.core.findings import ERROR, WARNING, Finding
from generator.core.words import parts


class Puzzle(Protocol):
    @property
    def words(self) -> Sequence[str]:
        """Those that a player must find. They are rested, and checked against the blocked list."""


P = TypeVar("P", bound=Puzzle)
Entry = dict[str, Any]
"""A puzzle as plain text, lists and tables: the same in the ledger and in the site's data."""
ANNOTATIONS = ("title", "author", "note")
"""What a person may add to any day, which then counts as theirs."""


@dataclass(frozen=True)
class Day(Generic[P]):
    date: date
    puzzle: P
    place: Place
    drawn_by: str | None
    """The version of Fourfold that drew it. None if a person wrote or altered the puzzle."""
    note: str | None = None
    """For the editor alone."""
    title: str | None = None
    author: str | None = None

    @property
    def by_line(self) -> dict[str, str]:
        """The title and the author, where it has them. Players see these."""
        return {key: text for key, text in (("title", self.title), ("author", self.author)) if text}

    @property
    def by_hand(self) -> bool:
        """Is it a person's? A drawn day becomes one with a note, a title or an author."""
        return self.drawn_by is None or bool(self.note or self.by_line)

    @property
    def origin(self) -> str:
        return "drawn" if not self.by_hand else "kept" if self.drawn_by else "by hand"


@dataclass(frozen=True)
class Subject(Generic[P]):
    """A day under audit, which words its findings with the cure that suits it."""

    daily: str
    day: Day[P]
    today: date
    schedule: Schedule

    @property
    def released(self) -> bool:
        return is_released(self.day.date, self.today)

    @property
    def past(self) -> bool:
        """Has every zone finished with it? Then its quality no longer matters, though its soundness does."""
        return self.schedule.after(self.day.date) < self.today

    @property
    def wants_advice(self) -> bool:
        """Is it held to the draw's own standards? A person's day is not, nor one that is over."""
        return not self.day.by_hand and not self.past

    def broken(self, code: str, cause: str, about: str = "") -> Finding:
        """An error while the day can still be changed freely; once it is released, a warning.

        On a day of their own, the editor may overrule one that is `about` a single rival or word.
        """
        # Only letters and digits, so that the label can be pasted into YAML as it is.
        about = ("-".join(parts(about)) or about.encode().hex()) if self.day.by_hand else ""
        if self.released:
            return replace(self.warning(code, cause), about=about)
        cure = "Change the day by hand." if self.day.by_hand else "Run `fourfold year` to redraw it."
        if about:
            cure = "Change the day by hand, or overrule this: list the bracketed text under `acknowledged:`."
        return Finding(ERROR, code, self.daily, self.day.date, self.day.place, cause, cure, about=about)

    def warning(self, code: str, cause: str) -> Finding:
        redraw = f"fourfold redraw {self.day.date} --game {self.daily}"
        if self.released:
            cure = f"The day is released: acknowledge this, or run `{redraw} --force`."
        elif self.day.by_hand:
            cure = "Change the day by hand, or acknowledge this."
        else:
            cure = f"Run `{redraw}`, or acknowledge this."
        return Finding(WARNING, code, self.daily, self.day.date, self.day.place, cause, cure)
