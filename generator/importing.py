"""The work of `fourfold import`: a spreadsheet into a game's sources, or puzzles into its ledger."""

import json
import re
from collections.abc import Sequence
from dataclasses import replace
from datetime import date
from pathlib import Path
from typing import Any
from urllib.parse import unquote

from generator import pipeline
from generator.bake.baked import first_baked, read_baked
from generator.core.calendar import first_unreleased, is_released
from generator.core.errors import Place, Problem, refusal, suggestion
from generator.core.imports import Addition, Arrangement, Offer
from generator.core.settings import SETTINGS_FILE
from generator.files import disk
from generator.files.tables import is_workbook, read_tables
from generator.files.text import check_size, decode, read_bytes, unfenced
from generator.games import GAMES
from generator.ledger import schedules
from generator.ledger.calendar import Calendar, Ledger
from generator.ledger.placing import Placing
from generator.sources import read_site

MAX_BYTES = 20_000_000
LINK = Place("The link")

_GAME, _IMPORTER = next((game, game.importer) for game in GAMES if game.importer)
_SHARED = re.compile(r"(?:(?:^|#)shared=|^#?(?=\d+\.[\w+/-]{40}))((?:\d+\.)?[\w+/-]*)", re.I | re.ASCII)
_JSON_START = re.compile(rb'\W*?(\[\s*[{\]]|\{\s*")')


def read_file(name: str) -> bytes:
    """The bytes of the file that a person has named."""
    if "://" in name or name.startswith("#day="):
        cure = "Give a link that holds `#shared=`, which Share makes. Download a file before you import it."
        raise refusal(LINK, "This address carries no puzzle.", cure)
    if not Path(name).exists():
        raise refusal(Place(name), "There is no such file.", "Check its name and its folder.")
    data = read_bytes(Path(name), name, MAX_BYTES)
    check_size(data, name, MAX_BYTES)
    return data


def link_code(text: str) -> str | None:
    """What follows `#shared=` in a link, a fragment or a pasted message."""
    found = _SHARED.search(unquote(text.strip()))
    return found[1] if found else None


def is_json(name: str, data: bytes) -> bool:
    starts_so = _JSON_START.match(data[:1000].replace(b"\0", b""))
    return not is_workbook(data) and (name.lower().endswith(".json") or bool(starts_so))


def add_sheets(
    root: Path,
    name: str,
    data: bytes,
    said: Arrangement,
    sheets: Sequence[str] = (),
    *,
    dry_run: bool = False,
) -> Addition:
    """Add what a spreadsheet holds, or just some of its `sheets`, in new files."""
    with pipeline.locked(root):
        tables, unread = read_tables(data, name)
        if not tables:
            raise refusal(Place(name), "This is empty.", "Fill it in, save it, and import it again.")
        known = {table.sheet.casefold(): table for table in tables}
        for sheet in sheets:
            if sheet.casefold() not in known:
                cure = suggestion(sheet, (it.sheet for it in tables)) if "" not in known else "Omit --sheet."
                raise refusal(Place(name), f'There is no sheet "{sheet}" with anything in it.', cure)
        chosen = [known[sheet] for sheet in dict.fromkeys(map(str.casefold, sheets))]
        addition = _IMPORTER.from_tables(root, chosen or tables, said)
        if not dry_run:
            disk.save(root, addition.files)
        return replace(addition, remarks=[*map(str, unread), *addition.remarks])


def add_json(
    root: Path, name: str, data: bytes, start: date | None, now: date, *, dry_run: bool = False
) -> Placing[Any]:
    offers, unusable = _IMPORTER.from_json(_parsed(data, name), Place(name))
    return _add_puzzles(root, Place(name), offers, unusable, start, now, dry_run)


def add_link(root: Path, code: str, start: date, now: date, *, dry_run: bool = False) -> Placing[Any]:
    return _add_puzzles(root, LINK, [_IMPORTER.from_link(code, LINK)], (), start, now, dry_run)


def _parsed(data: bytes, name: str) -> object:
    try:
        return json.loads(unfenced(decode(data, name, MAX_BYTES)), strict=False)
    except json.JSONDecodeError as error:
        cause = f"This is not valid JSON: {error.msg.lower()}, at column {error.colno}."
        cure = "Check the brackets and quotes, and that no comma follows the last item of a list."
        raise refusal(Place(name, error.lineno), cause, cure) from None
    except (RecursionError, ValueError):
        cause = "This JSON is nested too deeply, or has a number of thousands of digits."
        raise refusal(Place(name), cause, "Keep just the list of boards.") from None


def _add_puzzles(
    root: Path,
    source: Place,
    offers: Sequence[Offer[Any]],
    unusable: Sequence[Problem],
    start: date | None,
    now: date,
    dry_run: bool,
) -> Placing[Any]:
    with pipeline.locked(root):
        sources, ledger = read_site(root, now)
        pipeline.refuse_malformed(ledger)
        calendar = next((it for it in ledger.calendars.values() if it.daily.game == _GAME.id), None)
        if not calendar:
            cure = f"Add `- game: {_GAME.id}` under `dailies`."
            raise refusal(Place(SETTINGS_FILE), f"This site has no {_GAME.name} to import into.", cure)
        baked = first_baked(root, calendar)
        schedules.check_launch(calendar, sources.settings, now, None if ledger.is_empty else baked)
        numbered = (day for day in (calendar.first, baked) if day and is_released(day, now))
        placing = Placing(calendar, source, now, _lost(root, calendar, now), min(numbered, default=None))
        placing.left_out += unusable
        placing.place(offers, start)
        if placing.added and not dry_run:
            # Until there is a No. 1, the first draw is left to fix it, as after writing these days by hand.
            is_open = calendar.recorded or calendar.schedule.opened
            unrecorded = {} if is_open else {f"{calendar.folder}/{schedules.FILE}": None}
            pipeline.save_ledger(root, Ledger({calendar.daily.id: calendar}), now, unrecorded)
        return placing


def _lost(root: Path, calendar: Calendar[Any], now: date) -> set[date]:
    """The released dates that the baked site has, and the ledger lacks."""
    return read_baked(root, calendar, first_unreleased(now)).entries.keys() - calendar.days.keys()
