"""`replaced/`: puzzle files that keep the released days which a run has replaced or dropped."""

from collections.abc import Iterable
from datetime import date
from itertools import groupby
from pathlib import Path
from typing import Generic

from generator.core.day import Day, P
from generator.core.errors import InputError
from generator.files.folders import yaml_files
from generator.files.text import read_text
from generator.ledger.calendar import Calendar
from generator.ledger.read import read_into
from generator.ledger.write import new_file_text

FOLDER = "replaced"
RESTART = "-restart"
"""In the name of a file whose days were lost by starting again, and not replaced one by one on purpose."""


class Kept(Generic[P]):
    """One daily's files in `replaced/`, oldest first. Each is named for a serial number and its month."""

    def __init__(self, root: Path, calendar: Calendar[P]) -> None:
        self.calendar = calendar
        self.folder = f"{FOLDER}/{calendar.daily.id}"
        self.files: dict[str, Calendar[P]] = {}
        for path in yaml_files(root / self.folder):
            name = path.relative_to(root).as_posix()
            file = self.files[name] = Calendar(calendar.daily, calendar.codec)
            read_into(file, name, read_text(path, name))
            if file.problems:
                raise InputError(file.problems)

    def copies(self, day: date) -> list[Day[P]]:
        return [file.days[day] for file in self.files.values() if day in file.days]

    def new_files(self, days: Iterable[Day[P]], *, restart: bool) -> dict[str, str]:
        """The files that would keep some days. A day that is kept already is not kept twice."""
        same = self.calendar.is_same
        new = [
            day
            for day in days
            if restart or not any(same(day.puzzle, it.puzzle) for it in self.copies(day.date))
        ]
        serials = (Path(name).name.partition("-")[0] for name in self.files)
        serial = 1 + max((int(it) for it in serials if it.isdecimal()), default=0)
        files = {}
        # A date can have two versions to keep, the ledger's and the site's, and a file holds a date once.
        while new:
            once = {day.date: day for day in new}
            for month, some in groupby(sorted(once), key=lambda day: f"{day:%Y-%m}"):
                name = f"{self.folder}/{serial:04}-{month}{RESTART * restart}.yaml"
                files[name] = new_file_text(self.calendar, [once[day] for day in some])
            new, serial = [day for day in new if day is not once[day.date]], serial + 1
        return files
