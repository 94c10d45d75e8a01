"""Checks that the publishing workflow runs often enough for `publish-ahead`."""

import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from datetime import date, datetime, time
from itertools import pairwise, takewhile

from cronsim import CronSim, CronSimError

from generator.core.calendar import DAY, RELEASED_AHEAD
from generator.core.errors import Place
from generator.core.findings import WARNING, WHOLE_SITE, Finding
from generator.core.game import Sources
from generator.files.text import read_text

WORKFLOW = ".github/workflows/publish.yml"

_CRON = re.compile(r"""^[ -]*cron: *["']?\S+ +\S+ +([^"'#\n]+)""", re.MULTILINE)
"""Gives the fields for the days. The time of day does not matter."""
_YEAR = 366 * DAY


def check_workflow(sources: Sources, today: date) -> Iterator[Finding]:
    ahead, path = sources.settings.publish_ahead, sources.root / WORKFLOW
    if ahead is None or not path.is_file():
        return
    text = read_text(path, WORKFLOW)
    crons = list(_CRON.finditer(text))
    wait = _longest_wait((cron[1] for cron in crons), today)
    if wait > max(1, ahead - RELEASED_AHEAD):
        place = Place(WORKFLOW, text.count("\n", 0, crons[0].end()) + 1 if crons else None)
        how = f"can wait {wait} days between runs" if wait < _YEAR.days else "has no schedule"
        cause = f"This workflow {how}, so with `publish-ahead: {ahead}` the site may run dry."
        cure = 'Run it daily, with `cron: "17 4 * * *"`, or publish further ahead.'
        yield Finding(WARNING, "running-out", WHOLE_SITE, None, place, cause, cure)


def _longest_wait(schedules: Iterable[str], today: date) -> int:
    """The most days without a run in the coming year."""
    start = datetime.combine(today, time())
    runs = {start, start + _YEAR}
    for days in schedules:
        with suppress(CronSimError):
            runs.update(takewhile(lambda run: run < start + _YEAR, CronSim(f"0 0 {days}", start)))
    return max((later - run).days for run, later in pairwise(sorted(runs)))
