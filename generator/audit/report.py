"""The audit as one self-contained web page."""

import calendar
from collections import defaultdict
from collections.abc import Iterable
from datetime import date
from pathlib import Path
from typing import Any

from markupsafe import Markup

from generator.audit.audit import Audit
from generator.bake.site import PUBLIC
from generator.core.calendar import is_released
from generator.core.charts import Chart
from generator.core.errors import Place, refusal
from generator.core.findings import Finding
from generator.files.disk import DIST
from generator.files.html import template


def check_report_path(root: Path, path: Path) -> None:
    if any(path.resolve().is_relative_to((root / folder).resolve()) for folder in (DIST, PUBLIC)):
        cause = "The report shows every answer, and this folder is published."
        raise refusal(Place(str(path)), cause, f"Write it outside {DIST}/ and {PUBLIC}/.")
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
    for finding in audit.errors + audit.warnings:
        findings[finding.date].append(finding)
    days = {}
    for when in sorted({when for it in calendars.values() for when in it.days}):
        stored = {name: it.days[when] for name, it in calendars.items() if when in it.days}
        days[when] = {
            "puzzles": {
                games[name].daily.name: games[name].report_day(day, audit.examined[name][when])
                for name, day in stored.items()
            },
            "by_hand": any(day.by_hand for day in stored.values()),
            "released": is_released(when, audit.today),
            "findings": findings[when],
        }
    return days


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
