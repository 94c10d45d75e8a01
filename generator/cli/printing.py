"""Progress, findings and the summary of a run."""

import json
import os
import sys
from collections.abc import Iterable, Mapping, Sequence
from datetime import date
from typing import Any

import click

from generator.audit.audit import Audit
from generator.core.calendar import Schedule
from generator.core.errors import Problem
from generator.core.findings import ERROR, Finding
from generator.core.words import counted
from generator.draw.days import FRESH, Outcome

MOST_PROBLEMS = 200
MOST_WARNINGS = 8


def progress(items: Sequence[Any], heading: str) -> Iterable[Any]:
    """A bar on a terminal, or a line in a log. Either goes to standard error."""
    if not items:
        return items
    if sys.stderr.isatty():
        from rich.console import Console  # Slow to import.
        from rich.progress import track

        return track(items, f"{heading:<18}", console=Console(stderr=True))
    click.echo(f"{heading}: {counted(len(items), 'day')}", err=True)
    return items


def print_json(value: object) -> None:
    click.echo(json.dumps(value, indent=2))


def print_problems(problems: Sequence[Problem]) -> None:
    for problem in problems[:MOST_PROBLEMS]:
        click.echo(problem, err=True)
    if len(problems) > MOST_PROBLEMS:
        click.echo(f"...and {len(problems) - MOST_PROBLEMS:,} more.", err=True)


def print_findings(findings: Iterable[Finding]) -> None:
    for finding in findings:
        colour = "red" if finding.severity == ERROR else "yellow"
        severity = click.style("overruled" if finding.overruled else finding.severity, fg=colour, bold=True)
        click.echo(f"{finding.place}: {severity} [{finding.label}] {finding.cause} {finding.cure}")


def print_audit(audit: Audit) -> None:
    print_findings(audit.shown)
    tally = [counted(len(audit.errors), "error"), counted(len(audit.warnings), "warning")]
    if acknowledged := sum(finding.acknowledged and not finding.overruled for finding in audit.findings):
        tally.append(f"{acknowledged:,} acknowledged")
    if audit.overruled:
        tally.append(f"{len(audit.overruled):,} overruled")
    click.echo(f"{audit.proved:,} of {counted(len(audit.proofs), 'board')} proved. {', '.join(tally)}.")


def print_year(outcomes: Sequence[Outcome], audit: Audit) -> None:
    calendars = audit.ledger.calendars.values()
    for outcome, calendar in zip(outcomes, calendars, strict=True):
        _print_changes(outcome, calendar.schedule)
    remarks = [remark for game in audit.sources.games.values() for remark in game.remarks()]
    for remark in remarks[:MOST_WARNINGS]:
        click.echo(remark)
    if remarks[MOST_WARNINGS:]:
        click.echo(f"...and {len(remarks) - MOST_WARNINGS:,} more like these.")
    _print_warnings(audit)
    click.echo()
    width = max(len(outcome.title) for outcome in outcomes) + 1
    for title, kept, drawn, redrawn, last, *_ in outcomes:
        tally = f"{counted(drawn, 'day')} drawn, {kept:,} kept, {len(redrawn):,} redrawn"
        click.echo(f"{title:<{width}} {tally}, to {last}.")
    _print_baked(audit)
    if not any(calendar.texts for calendar in calendars):
        click.echo(
            "Keep the new puzzles/ folder in version control: it is the only record of what was played."
        )
    make = "MAKELEVEL" in os.environ
    serve, again = (
        ("make serve", "make year FRESH=1") if make else ("fourfold serve", "fourfold year --fresh")
    )
    click.echo(f"Next: `{serve}` to play, or `{again}` to regenerate the unreleased days.")


def print_recovery(recovered: Mapping[str, Sequence[date]]) -> None:
    for name, days in recovered.items():
        for _, span in Schedule().runs(days):
            click.echo(f"Recovered {name} for {span}.")
    if any(recovered.values()):
        click.echo("The ledger has changed. Run `fourfold year` to bring dist/ up to date.")
    else:
        click.echo("Nothing was found to put back. For a day that was replaced on purpose, give its DATE.")


def print_bake(audit: Audit) -> None:
    _print_warnings(audit)
    _print_baked(audit)


def _print_changes(outcome: Outcome, schedule: Schedule) -> None:
    title = outcome.title
    for _, span in schedule.runs(outcome.restored):
        click.echo(f"Restored {title} for {span} from dist/: released days had gone from the ledger.")
    for _, span in schedule.runs(outcome.refilled):
        click.echo(
            f"Drew {title} anew for {span}: released days had gone from the ledger. "
            "If players have had them, restore puzzles/ or run `fourfold recover DATE` before you deploy."
        )
    if outcome.dropped:
        click.echo(
            f"Removed {counted(len(outcome.dropped), 'unreleased day')} of {title}: not in the schedule."
        )
    if fresh := [day for day, why in outcome.redrawn.items() if why == FRESH]:
        click.echo(f"Redrew {title} from {fresh[0]} to {fresh[-1]}: {FRESH}.")
    for day, why in outcome.redrawn.items():
        if why != FRESH:
            click.echo(f"Changed {title} on {day}: {why}.")


def _print_warnings(audit: Audit) -> None:
    print_findings(audit.warnings[:MOST_WARNINGS])
    if len(audit.warnings) > MOST_WARNINGS:
        click.echo(
            f"...and {len(audit.warnings) - MOST_WARNINGS:,} more warnings: `fourfold audit` lists them all."
        )


def _print_baked(audit: Audit) -> None:
    proved = (
        f"{counted(audit.proved, 'board')} proved by CP-SAT to have one solution. " if audit.proofs else ""
    )
    overruled = f"{counted(len(audit.overruled), 'error')} overruled. " if audit.overruled else ""
    click.echo(f"{proved}{overruled}The site is in dist/.")
    if (last := audit.sources.settings.horizon(audit.today)) < date.max:
        click.echo(f"It holds no puzzle after {last}, by `publish-ahead`. Bake and deploy again before then.")
