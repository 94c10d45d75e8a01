"""One day's puzzles, and why they are sound."""

from datetime import date
from typing import Any

import click

from generator.audit.audit import Audit
from generator.ledger.book import Day, is_released
from generator.quartets.count import foursomes
from generator.quartets.questions import questions
from generator.site.explain import explained_board, explained_quad
from generator.terminal.runs import print_findings


def print_day(audit: Audit, day: date) -> None:
    click.secho(
        f"{day:%A} {day}, {'released' if is_released(day, audit.today) else 'not yet released'}", bold=True
    )
    if day in audit.ledger.quad_word.days:
        _print_quad(audit, day)
    if day in audit.ledger.quartets.days:
        _print_board(audit, day)
    if findings := [finding for finding in audit.errors + audit.warnings if finding.date == day]:
        click.echo()
        print_findings(findings)


def _print_heading(title: str, day: Day[Any]) -> None:
    click.echo(f"\n{click.style(title, bold=True)} ({'by hand' if day.by_hand else 'drawn'}; {day.place})")
    if day.note:
        click.echo(f"  Note: {day.note}")


def _print_quad(audit: Audit, date: date) -> None:
    day = audit.ledger.quad_word.days[date]
    quad = explained_quad(day, audit.sources.lists)
    _print_heading("Quad Word", day)
    click.echo(f"  {', '.join(quad.words)}")
    click.echo(f"  Par {len(quad.line)}: {', '.join(quad.line)}.")
    click.echo(f"  The simulated player wins {audit.win_chances[date]:.0%} of the time.")


def _print_board(audit: Audit, date: date) -> None:
    sources, day, proof = audit.sources, audit.ledger.quartets.days[date], audit.proofs[date]
    _print_heading("Quartets", day)
    board = explained_board(day, sources.bank)
    for group in board.groups:
        category = sources.bank.named(group.name)
        where = sources.places[category] if category else "not in the bank"
        click.echo(f"  {group.level:<7}{group.name}: {', '.join(group.words)}  ({where})")
        if group.notes:
            click.echo(f"  {'':<7}{'; '.join(group.notes.values()).replace('**', '')}")
    for trap in board.traps:
        click.echo(f"  {trap}")
    click.echo(f"  {proof.outlook(board)}")
    if proof.rival:
        click.echo("  Not sound. This split works too:")
        for rival in proof.rival:
            click.echo(f"    {rival}")
    else:
        click.echo(
            f"  Sound: the bank claims {len(foursomes(proof.claims.values()))} foursomes among these tiles, "
            "and CP-SAT and the counter agree that only one set of them covers the board."
        )
        for question in questions(board, proof.claims, board.traps, sources.bank):
            click.echo(f"  Check: {question}")
