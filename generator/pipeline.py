"""The commands' work, free of the terminal and the clock: sources, draw, audit, bake.

`today` is the date to act on. If the `real_date` is later, it decides which days are guarded as released.
"""

from collections.abc import Collection, Iterator, Mapping, Sequence
from contextlib import AbstractContextManager, contextmanager
from datetime import date
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from generator.audit import copies, coverage
from generator.audit.audit import Audit, check_days, check_ledger
from generator.bake.baked import first_baked
from generator.bake.site import site_files
from generator.bake.templates import Templates
from generator.core.calendar import Span, is_released
from generator.core.day import Day, P
from generator.core.errors import AuditError, Problems, refusal
from generator.core.game import Sources
from generator.core.meanwhile import meanwhile
from generator.core.progress import Track, quietly
from generator.core.settings import SETTINGS_FILE
from generator.draw.days import Draw, Outcome, extend_all
from generator.files import disk
from generator.files.text import find_file
from generator.ledger import schedules
from generator.ledger.calendar import Calendar, Ledger
from generator.ledger.revision import ledger_at
from generator.ledger.write import changed_files
from generator.released.guard import Losses
from generator.released.kept import Kept
from generator.released.recover import recover_days, restore_from_dist, settled_files
from generator.sources import dormant_ledger, read_site, unlisted_dailies
from generator.sources.settings import read_settings, settings_file

YEAR = 365


def year(
    root: Path,
    today: date,
    ahead: int = YEAR,
    *,
    fresh: bool = False,
    track: Track = quietly,
    force: bool = False,
    real_date: date | None = None,
) -> tuple[list[Outcome], Audit]:
    """Draw, audit and bake. Nothing on disk changes unless all three succeed."""
    now = max(today, real_date or today)
    with locked(root):
        sources, ledger = _read_to_draw(root, now)
        disk.check_dist(root)
        restart = ledger.is_empty
        restored = {
            name: [] if restart else restore_from_dist(root, it, now) for name, it in ledger.calendars.items()
        }
        _check_launch(sources, ledger, now)
        drawn = extend_all(
            sources, ledger, today, ahead, fresh=fresh, track=track, meantime=Templates.prepare
        )
        outcomes = [outcome._replace(restored=restored[name]) for name, outcome in drawn.items()]
        return outcomes, _publish(sources, ledger, today, now, track, force=force, restart=restart)


def bake(
    root: Path, today: date, track: Track = quietly, *, force: bool = False, real_date: date | None = None
) -> Audit:
    """Audit the ledger as it stands, and bake it."""
    now = max(today, real_date or today)
    with locked(root):
        sources, ledger = read_site(root, now)
        _check_launch(sources, ledger, now)
        return _publish(sources, ledger, today, now, track, force=force)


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
            *copies.check_dist(calendar, sources, today, whole=whole),
            *copies.check_released(calendar, old.calendars[name], against or "", today, whole=whole),
        )
    return checked


def redraw(
    root: Path,
    today: date,
    day: date,
    games: Collection[str] | None = None,
    *,
    force: bool = False,
    real_date: date | None = None,
) -> Audit:
    """Draw one day again, in the dailies named by `games` or else in all that are due, and audit it."""
    now = max(today, real_date or today)
    with locked(root):
        sources, ledger = _read_to_draw(root, now)
        due = [name for name, it in ledger.calendars.items() if it.schedule.is_due(day)]
        for name in (due or [*ledger.calendars]) if games is None else ledger.named(games):
            calendar = ledger.calendars[name]
            old = replaceable(calendar, day, now, force=force)
            Draw(sources, ledger, sources.games[name]).replace(day)
            if calendar.days[day].puzzle == old.puzzle:
                cause = f"There is no other {calendar.daily.name} puzzle to draw for {day}."
                raise refusal(old.place, cause, "Add more words, or redraw just another game with --game.")
        checked = check_days(sources, ledger, today)
        save_ledger(root, ledger, now)
        return checked


def recover(root: Path, today: date, days: Collection[date] = ()) -> dict[str, list[date]]:
    """Put back the released days that are lost, or just the `days` named. Returns them by daily."""
    with locked(root):
        _, ledger = read_site(root, today)
        refuse_malformed(ledger)
        kept = [Kept(root, calendar) for calendar in ledger.calendars.values()]
        recovered = {it.calendar.daily.name: recover_days(root, it, today, days) for it in kept}
        settled = {} if days else {name: text for it in kept for name, text in settled_files(it).items()}
        save_ledger(root, ledger, today, settled)
        return recovered


@contextmanager
def previewed(root: Path, day: date) -> Iterator[Path]:
    """A folder whose `dist/` can be played on a day: the site's own, unless `publish-ahead` is set."""
    if not find_file(root, SETTINGS_FILE).exists() or read_settings(root)[0].publish_ahead is None:
        yield root
        return
    with TemporaryDirectory() as folder:
        disk.save(Path(folder), {}, site_files(*read_site(root, day), day))
        yield Path(folder)


def _publish(
    sources: Sources,
    ledger: Ledger,
    today: date,
    now: date,
    track: Track,
    *,
    force: bool,
    restart: bool = False,
) -> Audit:
    """Audit and bake side by side. Nothing is written before the verdict."""
    with meanwhile(partial(site_files, sources, ledger), [now]) as baked:
        checked, kept = _verdict(
            check_ledger(sources, ledger, today, track), now, force=force, restart=restart
        )
        disk.save(sources.root, {**kept, **changed_files(ledger)}, next(baked))
    return checked


def _verdict(checked: Audit, now: date, *, force: bool, restart: bool) -> tuple[Audit, dict[str, str]]:
    """Raise on any error. Returns the whole audit, and the files that keep what is to be replaced."""
    sources, ledger = checked.sources, checked.ledger
    root = sources.root
    losses = [Losses.of_bake(root, calendar, now) for calendar in ledger.calendars.values()]
    checked = checked.plus(*(finding for lost in losses for finding in lost.findings(restart=restart)))
    checked.raise_for_errors()
    if not force and not restart:
        Problems(problem for lost in losses for problem in lost.refusals()).raise_any()
    losses += (
        Losses.of_bake(root, it, now) for it in dormant_ledger(root, sources.settings).calendars.values()
    )
    kept = {name: text for lost in losses for name, text in lost.kept_files(root, restart=restart).items()}
    return checked, kept


def replaceable(calendar: Calendar[P], day: date, now: date, *, force: bool) -> Day[P]:
    """The day that a person has asked to have changed, if it may be."""
    if not (old := calendar.days.get(day)):
        raise calendar.lacks(Span(day, day))
    if not force and (is_released(day, now) or old.by_hand):
        theirs = "is kept" if old.drawn_by else "was written by hand"
        why = "is released: players may have it" if is_released(day, now) else theirs
        raise refusal(old.place, f"{day} {why}.", "Add --force to replace it all the same.")
    return old


def save_ledger(root: Path, ledger: Ledger, now: date, more: Mapping[str, str | None] | None = None) -> None:
    """Write the days that a person has asked to have replaced, keeping any that were released."""
    losses = (Losses.of_ledger(calendar, now) for calendar in ledger.calendars.values())
    kept = {name: text for lost in losses for name, text in lost.kept_files(root).items()}
    disk.save(root, {**kept, **changed_files(ledger), **(more or {})})


def _read_to_draw(root: Path, today: date) -> tuple[Sources, Ledger]:
    sources, ledger = read_site(root, today)
    refuse_malformed(ledger)
    Problems(problem for game in sources.games.values() for problem in game.shortages()).raise_any()
    return sources, ledger


def _check_launch(sources: Sources, ledger: Ledger, today: date) -> None:
    if sources.settings.launch:
        for calendar in ledger.calendars.values():
            baked = None if ledger.is_empty else first_baked(sources.root, calendar)
            schedules.check_launch(calendar, sources.settings, today, baked)


def refuse_malformed(ledger: Ledger) -> None:
    if ledger.problems:
        raise AuditError(
            found.problem for it in ledger.calendars.values() for found in coverage.check_readable(it)
        )


def locked(root: Path) -> AbstractContextManager[None]:
    settings_file(root)  # Leave no lock in a folder that is not a site.
    return disk.locked(root)
