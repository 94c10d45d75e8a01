"""Some days' puzzles, and why they are sound: for a person, or as JSON."""

from collections.abc import Iterator
from datetime import date

import click

from generator.audit.audit import Audit
from generator.cli.printing import print_findings
from generator.core.calendar import is_released


def print_days(audit: Audit) -> None:
    """Every day that the audit examined."""
    for number, when in enumerate(_dates(audit)):
        if number:
            click.echo("\n")
        print_day(audit, when)


def print_day(audit: Audit, when: date) -> None:
    state = "released" if is_released(when, audit.today) else "not yet released"
    click.secho(f"{when:%A} {when}, {state}", bold=True)
    for name, examined in audit.examined.items():
        if when not in examined:
            continue
        game, day = audit.sources.games[name], audit.ledger.calendars[name].days[when]
        click.echo(f"\n{click.style(game.daily.name, bold=True)} ({day.origin}; {day.place})")
        for key, text in (day.by_line | {"note": day.note}).items():
            if text:
                click.echo(f"  {key.capitalize()}: {text}")
        for line in game.describe(day, examined[when]):
            click.echo(f"  {line}")
    if findings := [it for it in audit.shown if it.date == when]:
        click.echo()
        print_findings(findings)


def days_as_json(audit: Audit) -> Iterator[dict[str, object]]:
    dates = _dates(audit)
    numbers = {name: audit.ledger.calendars[name].numbers(dates[-1]) for name in audit.examined}
    for when in dates:
        for name in (name for name, examined in audit.examined.items() if when in examined):
            day, examined = audit.ledger.calendars[name].days[when], audit.examined[name][when]
            yield {
                "date": when.isoformat(),
                "game": name,
                "number": numbers[name].get(when),
                "released": is_released(when, audit.today),
                "origin": day.origin,
                "title": day.title,
                "author": day.author,
                "note": day.note,
                "file": day.place.file,
                "line": day.place.line,
                "puzzle": audit.sources.games[name].published(day),
                "proved": not examined.proof.rival if examined.proof else None,
                "win_chance": examined.win_chance,
                "findings": [it.as_json() for it in audit.findings if (it.game, it.date) == (name, when)],
            }


def _dates(audit: Audit) -> list[date]:
    return sorted({when for examined in audit.examined.values() for when in examined})
