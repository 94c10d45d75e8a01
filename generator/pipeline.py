"""The commands' work, free of the terminal and the clock: sources, draw, audit, bake."""

from collections.abc import Collection, Sequence
from contextlib import AbstractContextManager
from datetime import date
from pathlib import Path

from generator.audit import copies, coverage
from generator.audit.audit import Audit, check_days, check_ledger
from generator.bake.baked import read_baked, restore
from generator.bake.site import site_files
from generator.core.calendar import is_released
from generator.core.errors import AuditError, Place, Problems, refusal, suggestion
from generator.core.game import Sources
from generator.core.progress import Track, quietly
from generator.draw.days import Draw, Outcome
from generator.files import disk
from generator.ledger import schedules
from generator.ledger.calendar import Ledger
from generator.ledger.revision import ledger_at
from generator.ledger.write import changed_files
from generator.sources import read_site, unlisted_dailies
from generator.sources.settings import settings_file

YEAR = 365


def year(
    root: Path, today: date, ahead: int = YEAR, *, fresh: bool = False, track: Track = quietly
) -> tuple[list[Outcome], Audit]:
    """Draw, audit and bake. Nothing on disk changes unless all three succeed."""
    with _locked(root):
        sources, ledger = _read_to_draw(root, today)
        disk.check_dist(root)
        outcomes = _draw(sources, ledger, today, ahead, fresh, track)
        return outcomes, _publish(check_ledger(sources, ledger, today, track))


def bake(root: Path, today: date, track: Track = quietly) -> Audit:
    """Audit the ledger as it stands, and bake it."""
    with _locked(root):
        sources, ledger = read_site(root, today)
        _check_launch(sources, ledger, today)
        return _publish(check_ledger(sources, ledger, today, track))


def audit(
    root: Path, today: date, files: Sequence[Path] = (), against: str | None = None, track: Track = quietly
) -> Audit:
    """Check the ledger, or just some files, and compare with `dist/` and perhaps a git revision."""
    sources, ledger = read_site(root, today, files)
    whole = not files
    if whole:
        _check_launch(sources, ledger, today)
    checked = (check_ledger if whole else check_days)(sources, ledger, today, track)
    old = ledger.emptied()
    if against is not None:
        old = ledger_at(root, against, ledger, unlisted_dailies(sources.settings))
    for name, calendar in ledger.calendars.items():
        checked = checked.plus(
            *(() if whole else coverage.check_holes(calendar, today, whole=False)),
            *copies.check_dist(calendar, root, today, whole=whole),
            *copies.check_released(calendar, old.calendars[name], against or "", today, whole=whole),
        )
    return checked


def examine(root: Path, today: date, day: date) -> Audit:
    """An audit of one day."""
    sources, ledger = read_site(root, today)
    _refuse_malformed(ledger)
    if not any(day in calendar.days for calendar in ledger.calendars.values()):
        raise [*ledger.calendars.values()][-1].lacks(day)
    return check_days(sources, ledger, today, only=day)


def redraw(
    root: Path, today: date, day: date, games: Collection[str] | None = None, *, force: bool = False
) -> Audit:
    """Draw one day again, in the dailies named by `games` or else in all that are due, and audit it."""
    with _locked(root):
        sources, ledger = _read_to_draw(root, today)
        for name in _chosen(ledger, day, games):
            calendar = ledger.calendars[name]
            if not (old := calendar.days.get(day)):
                raise calendar.lacks(day)
            if not force and (is_released(day, today) or old.by_hand):
                why = "is released: players may have it" if is_released(day, today) else "was written by hand"
                raise refusal(old.place, f"{day} {why}.", "Add --force to replace it all the same.")
            Draw(sources, ledger, sources.games[name]).replace(day)
            if calendar.days[day].puzzle == old.puzzle:
                cause = f"There is no other {calendar.daily.name} puzzle to draw for {day}."
                raise refusal(old.place, cause, "Add more words, or redraw just another game with --game.")
        checked = check_days(sources, ledger, today)
        disk.save(root, changed_files(ledger))
        return checked


def _draw(
    sources: Sources, ledger: Ledger, today: date, ahead: int, fresh: bool, track: Track
) -> list[Outcome]:
    """Put back what only `dist/` remembers, then extend each daily. An empty ledger starts afresh."""
    baked = {
        name: {} if ledger.is_empty else read_baked(sources.root, it).entries
        for name, it in ledger.calendars.items()
    }
    restored = {name: restore(it, baked[name], today) for name, it in ledger.calendars.items()}
    _check_launch(sources, ledger, today)
    outcomes = []
    for name, game in sources.games.items():
        outcome = Draw(sources, ledger, game).extend(today, ahead, fresh=fresh, track=track)
        was, now = min(baked[name], default=None), ledger.calendars[name].first
        renumbered = (was - now).days if was and now and not sources.settings.launch else 0
        outcomes.append(outcome._replace(restored=restored[name], renumbered=renumbered))
    return outcomes


def _publish(checked: Audit) -> Audit:
    """Give the verdict on all the findings, and only then write."""
    sources, ledger = checked.sources, checked.ledger
    for calendar in ledger.calendars.values():
        checked = checked.plus(*copies.check_replaced(calendar, sources.root, checked.today))
    checked.raise_for_errors()
    disk.save(sources.root, changed_files(ledger), site_files(sources, ledger))
    return checked


def _chosen(ledger: Ledger, day: date, names: Collection[str] | None) -> list[str]:
    if names is None:
        return [name for name, it in ledger.calendars.items() if it.schedule.is_due(day)] or [
            *ledger.calendars
        ]
    for name in names:
        if name not in ledger.calendars:
            raise refusal(
                Place("--game"), f'This site has no daily "{name}".', suggestion(name, ledger.calendars)
            )
    return [name for name in ledger.calendars if name in names]


def _read_to_draw(root: Path, today: date) -> tuple[Sources, Ledger]:
    sources, ledger = read_site(root, today)
    _refuse_malformed(ledger)
    Problems(problem for game in sources.games.values() for problem in game.shortages()).raise_any()
    return sources, ledger


def _check_launch(sources: Sources, ledger: Ledger, today: date) -> None:
    if sources.settings.launch:
        for calendar in ledger.calendars.values():
            baked = bool(read_baked(sources.root, calendar).entries)
            schedules.check_launch(calendar, sources.settings, today, baked=baked)


def _refuse_malformed(ledger: Ledger) -> None:
    if ledger.problems:
        raise AuditError(
            found.problem for it in ledger.calendars.values() for found in coverage.check_readable(it)
        )


def _locked(root: Path) -> AbstractContextManager[None]:
    settings_file(root)  # Leave no lock in a folder that is not a site.
    return disk.locked(root)
