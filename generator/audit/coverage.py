"""Checks of a whole book: is every day there, and will the puzzles last?"""

from collections.abc import Iterable, Iterator
from datetime import date
from itertools import groupby
from pathlib import PurePosixPath

from generator.audit.findings import ERROR, WARNING, Finding
from generator.errors import Place
from generator.ledger.book import DAY, Book, dates
from generator.ledger.forms import QUAD_WORD, QUARTETS, P
from generator.quad_word.choose import FULL_REST
from generator.quartets.spacing import ENOUGH_SPACING, FULL_TRAPS
from generator.reading import categories, wordlists
from generator.sources import Sources

RUNWAY = 60
EXTEND = "Run `fourfold year`."


def runs(days: Iterable[date]) -> Iterator[tuple[date, str]]:
    """Each run of consecutive days: its first, and the whole in words."""
    for _, run in groupby(enumerate(sorted(days)), key=lambda pair: pair[1].toordinal() - pair[0]):
        first, *rest = (day for _, day in run)
        yield first, f"{first} to {rest[-1]}" if rest else str(first)


def check_readable(book: Book[P]) -> Iterator[Finding]:
    for place, cause, cure in book.problems:
        yield Finding(ERROR, "malformed", book.form.game, None, place, cause, cure)


def check_holes(book: Book[P], today: date, *, whole: bool) -> Iterator[Finding]:
    """A hole among the drawn days to come is an error; one that is past, or before a far birthday, is not."""
    if not book.days:
        return
    yesterday = today - DAY
    first, last = min(book.days), max(book.days)
    last_drawn = max((day.date for day in book.days.values() if not day.by_hand), default=first)
    unreadable = {PurePosixPath(problem.place.file).name[:7] for problem in book.problems}
    months = {day.isoformat()[:7] for day in book.days}
    missing = {
        day
        for day in dates(min(first, yesterday) if whole else first, last)
        if day not in book.days
        and (month := day.isoformat()[:7]) not in unreadable
        and (whole or month in months)
    }
    past = {day for day in missing if day < yesterday}
    urgent = {day for day in missing - past if first < day < last_drawn}
    beyond = missing - urgent - past
    for severity, days, cure in (
        (ERROR, urgent, EXTEND),
        (WARNING, past, "If it was deleted, restore it from version control. If not, acknowledge this."),
        (WARNING, beyond, "`fourfold year` fills it when it comes within range."),
    ):
        for day, span in runs(days):
            if days is beyond and day > last_drawn:
                # Its first day moves with each `year`, which would undo an acknowledgement.
                day = min(later for later in book.days if later > day) - DAY
            cause = f"There is no puzzle for {span}."
            yield Finding(
                severity, "missing-day", book.form.game, day, Place(book.file_for(day)), cause, cure
            )


def check_runway(book: Book[P], today: date) -> Iterator[Finding]:
    ahead = sum(day > today for day in book.days)
    if ahead < RUNWAY and not book.problems:
        place = book.days[max(book.days)].place if book.days else Place(book.folder)
        cause = f"{book.form.title} has {ahead} days left after today, fewer than {RUNWAY}."
        yield Finding(WARNING, "running-out", book.form.game, None, place, cause, EXTEND)


def check_supply(sources: Sources) -> Iterator[Finding]:
    """Owns up to defaults that a small bank or list has lowered."""
    settings = sources.settings

    def lowered(full: dict[str, int]) -> list[str]:
        return [
            f"the {kind} spacing is {sources.spacing[kind]} days, not {rest}"
            for kind, rest in full.items()
            if kind not in settings.spacing and sources.spacing[kind] < rest
        ]

    untrapped = (
        [f"a board may have fewer than {FULL_TRAPS} traps"]
        if settings.traps is None and not sources.policy.least_traps
        else []
    )
    for game, what, file, shortfalls in (
        (QUAD_WORD.game, "answer list", f"{wordlists.FOLDER}/answers.txt", lowered({"answer": FULL_REST})),
        (QUARTETS.game, "bank", categories.FOLDER, lowered(ENOUGH_SPACING) + untrapped),
    ):
        if shortfalls:
            cause = f"The {what} is small, so {'; '.join(shortfalls)}."
            yield Finding(
                WARNING, "small-supply", game, None, Place(file), cause, "Add to it, or acknowledge this."
            )
