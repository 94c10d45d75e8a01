"""One day's puzzles, and why they are sound."""

from datetime import date

import click

from generator.audit.audit import Audit
from generator.cli.printing import print_findings
from generator.core.calendar import is_released


def print_day(audit: Audit, when: date) -> None:
    state = "released" if is_released(when, audit.today) else "not yet released"
    click.secho(f"{when:%A} {when}, {state}", bold=True)
    for name, game in audit.sources.games.items():
        if not (day := audit.ledger.calendars[name].days.get(when)):
            continue
        title = click.style(game.daily.name, bold=True)
        click.echo(f"\n{title} ({'by hand' if day.by_hand else 'drawn'}; {day.place})")
        if day.note:
            click.echo(f"  Note: {day.note}")
        for line in game.describe(day, audit.examined[name][when]):
            click.echo(f"  {line}")
    if findings := [finding for finding in audit.errors + audit.warnings if finding.date == when]:
        click.echo()
        print_findings(findings)
