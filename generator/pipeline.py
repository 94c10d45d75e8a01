"""The commands' work, free of the terminal and the clock: sources, draw, ledger, audit, bake."""

from collections.abc import Collection, Mapping, Sequence
from contextlib import AbstractContextManager
from datetime import date
from pathlib import Path

from generator import disk
from generator.audit import copies, coverage
from generator.audit.audit import Audit, check_days, check_ledger
from generator.draw import days
from generator.draw.days import Outcome, Track, quietly
from generator.draw.supply import require_supply
from generator.errors import AuditError, InputError, refusal
from generator.ledger.book import Ledger, is_released
from generator.ledger.forms import GAMES
from generator.ledger.history import ledger_at
from generator.ledger.read import read_files, read_ledger
from generator.ledger.write import changed_files
from generator.reading.settings import settings_file
from generator.site.bake import site_files
from generator.site.recover import read_baked, restore
from generator.sources import Sources

YEAR = 365


def year(
    root: Path, today: date, ahead: int = YEAR, *, fresh: bool = False, track: Track = quietly
) -> tuple[list[Outcome], Audit]:
    """Draw, audit and bake. Nothing on disk changes unless all three succeed."""
    with _locked(root):
        sources, ledger = _read_to_draw(root)
        disk.check_dist(root)
        is_new = not any(book.days for book in ledger.books)
        outcomes = []
        for book, dealer in days.games(sources, ledger):
            baked = {} if is_new else read_baked(root, book.form.game).entries
            restored = restore(book, baked, today)
            outcome = days.extend(book, dealer, today, ahead, fresh, track)
            renumbered = (min(baked) - min(book.days)).days if baked else 0
            outcomes.append(outcome._replace(restored=restored, renumbered=renumbered))
        checked = check_ledger(sources, ledger, today, track)
        _publish(checked, changed_files(ledger))
        return outcomes, checked


def bake(root: Path, today: date, track: Track = quietly) -> Audit:
    with _locked(root):
        checked = check_ledger(*read(root), today, track)
        _publish(checked, {})
        return checked


def audit(
    root: Path, today: date, files: Sequence[Path] = (), against: str | None = None, track: Track = quietly
) -> Audit:
    """Check the ledger, or just some files, and compare with `dist/` and perhaps a git revision."""
    whole = not files
    if whole:
        checked = check_ledger(*read(root), today, track)
    else:
        checked = check_days(Sources.read(root), read_files(root, files), today, track)
    old = ledger_at(root, against) if against is not None else Ledger()
    for book, old_book in zip(checked.ledger.books, old.books, strict=True):
        if not whole:
            checked.add(coverage.check_holes(book, today, whole=False))
        checked.add(copies.check_dist(book, root, today, whole=whole))
        checked.add(copies.check_released(book, old_book, against or "", today, whole=whole))
    return checked


def examine(root: Path, today: date, day: date) -> Audit:
    """An audit in which to look up one day."""
    sources, ledger = read(root)
    _refuse_malformed(ledger)
    if not any(day in book.days for book in ledger.books):
        raise ledger.quartets.lacks(day)
    return check_days(sources, ledger, today)


def redraw(
    root: Path, today: date, day: date, games: Collection[str] = GAMES, *, force: bool = False
) -> Audit:
    """Draw one day again, and audit the result."""
    with _locked(root):
        sources, ledger = _read_to_draw(root)
        for book, dealer in days.games(sources, ledger):
            if book.form.game not in games:
                continue
            if not (old := book.days.get(day)):
                raise book.lacks(day)
            if not force and (is_released(day, today) or old.by_hand):
                why = "is released: players may have it" if is_released(day, today) else "was written by hand"
                raise refusal(old.place, f"{day} {why}.", "Add --force to replace it all the same.")
            days.redraw(book, dealer, day)
            if book.days[day].puzzle == old.puzzle:
                cause = f"There is no other {book.form.title} puzzle to draw for {day}."
                raise refusal(old.place, cause, "Add more words, or redraw just the other game with --game.")
        checked = check_days(sources, ledger, today)
        disk.save(root, changed_files(ledger))
        return checked


def read(root: Path) -> tuple[Sources, Ledger]:
    """A site's files. If the sources have errors, the ledger's are reported with them."""
    ledger = read_ledger(root)
    try:
        return Sources.read(root), ledger
    except InputError as error:
        raise InputError(error.problems + ledger.problems) from None


def _publish(checked: Audit, puzzle_files: Mapping[str, str]) -> None:
    checked.raise_for_errors()
    root = checked.sources.root
    for book in checked.ledger.books:
        checked.add(copies.check_replaced(book, root, checked.today))
    disk.save(root, puzzle_files, site_files(checked.sources, checked.ledger))


def _read_to_draw(root: Path) -> tuple[Sources, Ledger]:
    sources, ledger = read(root)
    _refuse_malformed(ledger)
    require_supply(sources)
    return sources, ledger


def _refuse_malformed(ledger: Ledger) -> None:
    if ledger.problems:
        raise AuditError(found.problem for book in ledger.books for found in coverage.check_readable(book))


def _locked(root: Path) -> AbstractContextManager[None]:
    settings_file(root)  # Leave no lock in a folder that is not a site.
    return disk.locked(root)
