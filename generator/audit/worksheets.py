"""Audited days as one self-contained page to print: a sheet for each puzzle, and then the answers."""

from datetime import date
from pathlib import Path
from typing import Any

from generator.audit.audit import Audit
from generator.core.errors import AuditError, Place, refusal
from generator.files.html import template
from generator.ledger.calendar import FOLDER


def worksheets_page(audit: Audit) -> tuple[str, list[date]]:
    """The page, and each sheet's date. Refuses a puzzle that has an error: paper cannot be corrected."""
    sheets: list[dict[str, Any]] = []
    for name, examined in audit.examined.items():
        game, calendar = audit.sources.games[name], audit.ledger.calendars[name]
        numbers = calendar.numbers(max(examined))
        sheets += [
            {"daily": game.daily, "day": day, "number": numbers.get(day.date), "sheet": sheet}
            for day in (calendar.days[when] for when in examined)
            if (sheet := game.worksheet(day))
        ]
    if not sheets:
        names = " and ".join(audit.sources.games[name].daily.name for name in audit.examined)
        cause = f"Those dates have only {names}, which cannot be played on paper."
        raise refusal(Place(FOLDER), cause, "Choose other dates, or another daily.")
    printed = [sheet["daily"] for sheet in sheets]
    if errors := [it.problem for it in audit.errors if audit.sources.games[it.game].daily in printed]:
        raise AuditError(errors)
    page = template(Path(__file__).with_name("worksheets_page") / "worksheets.html")
    return page.render(site=audit.sources.settings, sheets=sheets), [sheet["day"].date for sheet in sheets]
