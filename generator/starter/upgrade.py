"""`fourfold upgrade`: has each game merge its folder, checks the result, and writes all of it or none."""

import codecs
import shutil
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from datetime import date
from pathlib import Path
from tempfile import TemporaryDirectory

from generator.audit.audit import check_days
from generator.core.calendar import is_released
from generator.core.errors import InputError, Place, Problem, Problems, refusal
from generator.core.findings import Finding
from generator.core.game import Sources
from generator.core.merge import Merge, Texts
from generator.files import disk, packaged
from generator.files.folders import file_names, is_hidden
from generator.files.text import read_text
from generator.games import GAMES
from generator.ledger.calendar import Ledger
from generator.sources import load_games, read_site
from generator.sources.settings import settings_file
from generator.starter import base

_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32-le",
    codecs.BOM_UTF16_LE: "utf-16-le",
    codecs.BOM_UTF16_BE: "utf-16-be",
    codecs.BOM_UTF8: "utf-8",
    b"": "utf-8",
}


@dataclass
class Upgrade(Merge):
    """The merges of all a site's folders."""

    broken: list[Finding] = field(default_factory=list)
    """The errors that the new sources bring out in hand-written days, which `year` cannot redraw."""
    resumed: bool = False
    """Was an earlier upgrade cut short, and dealt with first?"""


def upgrade(root: Path, today: date, *, dry_run: bool = False) -> Upgrade:
    """Bring a site's bank and lists up to the package's. No puzzle file is touched."""
    settings_file(root)  # Leave no lock in a folder that is not a site.
    resumed = (root / disk.PLAN).exists()
    if dry_run:
        if resumed:
            raise refusal(Place(disk.CHANGE), "An upgrade was cut short.", "Run `fourfold upgrade`.")
        return _plan(root, today)[0]
    with disk.locked(root):
        planned, files = _plan(root, today)
        if files:
            disk.change(root, files)
    return replace(planned, resumed=resumed)


def _plan(root: Path, today: date) -> tuple[Upgrade, dict[str, bytes | None]]:
    """The upgrade, and the bytes to write for it."""
    sources, ledger = read_site(root, today)
    if all((root / folder).resolve() == packaged.folder(folder).resolve() for folder in base.FOLDERS):
        return Upgrade(summary=["This site's bank and lists are the package's own."]), {}
    new, first = base.shipped(), base.read_record(base.FIRST_RELEASE)
    recorded = (root / base.RECORD).exists()
    bases = (base.read_record(root / base.RECORD), first) if recorded else (first, new)

    planned, record, guessed = Upgrade(), dict(new), False
    for game in GAMES:
        for folder in game.folders:
            latest = _within(folder, new)
            old = _likeliest_base(root, [_within(folder, texts) for texts in bases])
            if old == latest:
                guessed |= not recorded and old != _within(folder, first)
                continue
            merge = game.upgrade(root, old, latest) if (root / folder).is_dir() else Merge()
            planned.files |= merge.files
            planned.summary += merge.summary
            planned.conflicts += merge.conflicts
            record = {name: text for name, text in record.items() if name not in merge.left_alone}
            record |= {name: old[name] for name in merge.left_alone if name in old}
    if guessed:
        planned.summary.append(
            f"{base.RECORD} is missing, and this site has files from after release 1. "
            "Where they differ from the package's, that is taken for your own editing."
        )

    files = {
        name: None if text is None else _saved_like(root / name, text) for name, text in planned.files.items()
    }
    if files:
        planned.broken = _newly_broken(sources, _load_with(files, sources), ledger, today)
    if files or guessed:
        files[base.RECORD] = base.packed(record)
    return planned, files


def _within(folder: str, texts: Texts) -> Texts:
    return {name: text for name, text in texts.items() if name.startswith(f"{folder}/")}


def _likeliest_base(root: Path, bases: Sequence[Texts]) -> Texts:
    """The first of the bases with the most files that the site has unchanged.

    A record may have been lost, or a folder from release 1 copied into a newer site.
    """
    names = {name for texts in bases for name in texts if (root / name).is_file()}
    theirs = {name: read_text(root / name, name) for name in sorted(names)}
    return max(bases, key=lambda texts: len(texts.items() & theirs.items()))


def _saved_like(path: Path, text: str) -> bytes:
    """Text saved with the byte-order mark and line ends of the file that it replaces."""
    old = path.read_bytes() if path.exists() else b""
    mark = next(filter(old.startswith, _MARKS))
    return mark + text.replace("\n", "\r\n" if b"\r" in old else "\n").encode(_MARKS[mark])


def _load_with(files: Mapping[str, bytes | None], sources: Sources) -> Sources:
    """The sources as they would be, read from a copy. Refuses any that could not be read or drawn from."""
    names = [f"{folder}/{name}" for folder in base.FOLDERS for name in file_names(sources.root / folder)]
    problems = Problems()
    with TemporaryDirectory() as temporary:
        copy = Path(temporary)
        for name in names:
            if name not in files and not is_hidden(name) and (sources.root / name).is_file():
                (copy / name).parent.mkdir(parents=True, exist_ok=True)
                shutil.copyfile(sources.root / name, copy / name)
        for name, data in files.items():
            if data is not None:
                disk.write(copy / name, data)
        games = load_games(copy, sources.settings, problems)
    for name, loaded in games.items():
        if not any(sources.games[name].shortages()):
            problems += loaded.shortages()
    if problems:
        stopped = "Nothing was changed: once upgraded, the site would have the faults below."
        raise InputError([Problem(Place("upgrade"), stopped, "Mend them, and run it again."), *problems])
    return replace(sources, games={name: games[name] for name in sources.games})


def _newly_broken(before: Sources, after: Sources, ledger: Ledger, today: date) -> list[Finding]:
    by_hand = ledger.emptied()
    for name, calendar in ledger.calendars.items():
        by_hand.calendars[name].schedule = calendar.schedule
        by_hand.calendars[name].days |= {
            day: it for day, it in calendar.days.items() if it.by_hand and not is_released(day, today)
        }
    errors = check_days(after, by_hand, today).errors
    known = {finding.label for finding in check_days(before, by_hand, today).errors} if errors else set()
    return [finding for finding in errors if finding.label not in known]
