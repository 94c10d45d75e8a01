"""Keeps every day that still holds, and draws the rest."""

from collections.abc import Callable, Collection, Iterable, Sequence
from datetime import date
from typing import Any, NamedTuple

from generator.chance import Chance
from generator.draw.dealers import Dealer, QuadWordDealer, QuartetsDealer
from generator.ledger.book import DAY, Book, Ledger, dates, is_released, seal
from generator.ledger.forms import P
from generator.rota import Rota
from generator.sources import Sources

FRESH = "a fresh draw was asked for"

Track = Callable[[Sequence[Any], str], Iterable[Any]]
"""Goes through some items under a heading, showing progress if it likes."""


def quietly(items: Sequence[Any], _heading: str) -> Iterable[Any]:
    return items


class Outcome(NamedTuple):
    """What the draw did to one game."""

    title: str
    kept: int
    drawn: int
    redrawn: dict[date, str]
    """Each day that changed, and why."""
    last: date
    refilled: Sequence[date]
    """Released days that were missing between others, so that players may have had different puzzles."""
    renumbered: int = 0
    """How many days before the baked site the book now starts, and so how far every number has moved."""
    restored: Sequence[date] = ()


def games(sources: Sources, ledger: Ledger) -> list[tuple[Book[Any], Dealer[Any]]]:
    return [(ledger.quad_word, QuadWordDealer(sources)), (ledger.quartets, QuartetsDealer(sources))]


def extend(book: Book[P], dealer: Dealer[P], today: date, ahead: int, fresh: bool, track: Track) -> Outcome:
    """Make the book cover yesterday to `ahead` days from today, with no hole before its last drawn day."""
    drawn = [day for day in book.in_order() if not day.by_hand]
    last = max([today + ahead * DAY, *(day.date for day in drawn)])
    missing = [day for day in dates(today - DAY, last) if day not in book.days]
    refilled = [
        day for day in missing if drawn and drawn[0].date < day < drawn[-1].date and is_released(day, today)
    ]
    salt = "".join(seal(book.form, day.date, day.puzzle) for day in drawn[-1:]) if fresh else ""

    reserved = _reserved_words(book, dealer)
    reasons, renamed = {}, set()
    for day in drawn:
        if is_released(day.date, today):
            continue
        if reason := FRESH if fresh else dealer.objection(day.puzzle):
            reasons[day.date] = reason
        elif clash := sorted(reserved(day.date).intersection(day.puzzle.words)):
            reasons[day.date] = f"{clash[0]} is in a day written by hand"
        elif (puzzle := dealer.renamed(day.puzzle)) is not day.puzzle:
            renamed.add(day.date)
            reasons[day.date] = "a name or an explanation has changed; the tiles are the same"
            book.enter(day.date, puzzle)

    _deal(book, dealer, {*missing, *reasons} - renamed, lambda day: (salt, reserved(day)), track)
    # A small bank or list may have nothing else to deal.
    redrawn = {day.date: reasons[day.date] for day in drawn if book.days[day.date].puzzle != day.puzzle}
    kept = len(book.days) - len(missing) - len(redrawn)
    return Outcome(book.form.title, kept, len(missing), redrawn, last, refilled)


def redraw(book: Book[P], dealer: Dealer[P], day: date) -> None:
    """Give one day another puzzle, with none of the words that it had."""
    old = book.days[day].puzzle
    avoid = _reserved_words(book, dealer)(day).union(old.words)
    salt = seal(book.form, day, old)
    _deal(book, dealer, {day}, lambda _: (salt, avoid), quietly)


def _deal(
    book: Book[P],
    dealer: Dealer[P],
    wanted: Collection[date],
    terms: Callable[[date], tuple[str, set[str]]],
    track: Track,
) -> None:
    if not wanted:
        return
    rota = Rota()
    for kept in book.in_order():
        if kept.date not in wanted:
            rota.record(kept.date, dealer.uses(kept.puzzle))
    for day in track(sorted(wanted), f"Drawing {book.form.title}"):
        salt, avoid = terms(day)
        puzzle = dealer.deal(
            day, rota, Chance(dealer.sources.settings.seed, book.form.game, day, salt), avoid
        )
        rota.record(day, dealer.uses(puzzle))
        book.enter(day, puzzle)


def _reserved_words(book: Book[P], dealer: Dealer[P]) -> Callable[[date], set[str]]:
    """For any date, the words of the hand-written days that lie within the spacing of words."""
    by_hand = [day for day in book.in_order() if day.by_hand]
    rest = dealer.sources.spacing[dealer.word_spacing]
    return lambda near: {
        word for day in by_hand if abs((day.date - near).days) <= rest for word in day.puzzle.words
    }
