"""The audit as one self-contained web page."""

import calendar
import shlex
from collections import defaultdict
from collections.abc import Iterable, Iterator
from datetime import date
from pathlib import Path
from typing import Any

from markupsafe import Markup

from generator.audit.audit import Audit
from generator.bake.publisher import PUBLIC
from generator.core.calendar import is_released
from generator.core.charts import Chart
from generator.core.day import Day, P
from generator.core.errors import Place, refusal
from generator.core.findings import Finding
from generator.core.game import Game
from generator.files.disk import DIST
from generator.files.html import template


def check_private_path(root: Path, path: Path) -> None:
    """Refuse a place for a page of answers that would publish it, or overwrite something else."""
    if any(path.resolve().is_relative_to((root / folder).resolve()) for folder in (DIST, PUBLIC)):
        cause = "This page shows the answers, and this folder is published."
        raise refusal(Place(str(path)), cause, f"Write it outside {DIST}/ and {PUBLIC}/.")
    if path.suffix.lower() == ".pdf":
        cure = "Choose a name ending in .html, and save that as a PDF from a browser."
        raise refusal(Place(str(path)), "Fourfold writes a web page.", cure)
    if path.exists() and path.suffix.lower() not in (".html", ".htm"):
        raise refusal(
            Place(str(path)), "This file exists, and is not a web page.", "Choose a name ending in .html."
        )


def report_page(audit: Audit) -> str:
    def rival(finding: Finding) -> Markup:
        assert finding.date
        day = audit.ledger.calendars[finding.game].days[finding.date]
        return audit.sources.games[finding.game].report_rival(day, audit.examined[finding.game][day.date])

    days = _days(audit)
    page = template(Path(__file__).with_name("report_page") / "report.html")
    return page.render(audit=audit, days=days, months=_months(days), charts=_charts(audit), rival=rival)


def _days(audit: Audit) -> dict[date, dict[str, Any]]:
    """All that the page says about each date."""
    calendars, games = audit.ledger.calendars, audit.sources.games
    findings: dict[date | None, list[Finding]] = defaultdict(list)
    for finding in audit.shown:
        findings[finding.date].append(finding)
    days = {}
    for when in sorted({when for it in calendars.values() for when in it.days}):
        stored = {name: it.days[when] for name, it in calendars.items() if when in it.days}
        days[when] = {
            "puzzles": [
                {
                    "name": games[name].daily.name,
                    "day": day,
                    "html": games[name].report_day(day, audit.examined[name][when]),
                    "commands": list(_commands(games[name], day, audit.today)),
                }
                for name, day in stored.items()
            ],
            "released": is_released(when, audit.today),
            "findings": findings[when],
        }
    return days


def _commands(game: Game[P], day: Day[P], today: date) -> Iterator[str]:
    """What an editor can run on a day. The group and the word are examples."""
    which = f"{day.date} --game {game.daily.id}"
    needs_force = day.by_hand or is_released(day.date, today)
    yield f"fourfold show {which}"
    if not needs_force:
        yield f"fourfold keep {which}"
    groups = [["--group", name] for name in game.groups(day.puzzle)]
    for part in ([], *groups[-1:], ["--word", day.puzzle.words[0]]):
        yield shlex.join([*f"fourfold redraw {which}".split(), *part, *["--force"] * needs_force])


def _months(days: Iterable[date]) -> dict[date, list[date]]:
    """Each month's first day, and the dates of its weeks."""
    firsts = sorted({day.replace(day=1) for day in days})
    return {first: list(calendar.Calendar().itermonthdates(first.year, first.month)) for first in firsts}


def _charts(audit: Audit) -> list[Chart]:
    return [
        chart
        for name, game in audit.sources.games.items()
        for chart in game.charts(
            [(day, audit.examined[name][day.date]) for day in audit.ledger.calendars[name].in_order()]
        )
    ]
