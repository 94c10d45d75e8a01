"""The bank's size and faults, and the sheets from which an editor completes `also`."""

import textwrap
from collections.abc import Sequence
from statistics import fmean

import click
from rich.console import Console
from rich.table import Table

from generator.quartets.bank import Bank, Category
from generator.quartets.board import LEVELS
from generator.quartets.faults import find_faults, review_sheet
from generator.sources import Sources
from generator.terminal.runs import counted

WIDTH = 100


def bank_json(sources: Sources) -> dict[str, object]:
    bank = sources.bank
    return {
        "categories": [
            {
                "name": category.name,
                "level": category.level,
                "words": bank.playable[category],
                "claims": sorted(bank.claims[category]),
                "rule": category.rule and category.rule.kind,
                "neighbours": sorted(neighbour.name for neighbour in bank.neighbours[category]),
                **sources.places[category]._asdict(),
            }
            for category in bank.categories
        ],
        "faults": [
            {"code": code, "category": category.name, "message": f"{cause} {cure}"}
            for code, category, cause, cure in find_faults(bank)
        ],
    }


def print_bank(sources: Sources) -> None:
    bank = sources.bank
    faults = find_faults(bank)
    for code, category, cause, cure in faults:
        click.echo(f"{sources.places[category]}: [{code}] {cause} {cure}")
    table = Table("level", box=None)
    for heading in ("categories", "words each", "neighbours each"):
        table.add_column(heading, justify="right")
    for level in LEVELS:
        table.add_row(
            level, *_sizes(bank, [category for category in bank.categories if category.level == level])
        )
    table.add_row("all", *_sizes(bank, bank.categories), style="bold")
    Console().print(table)
    click.echo(f"{counted(len(bank.words), 'different word')}. {counted(len(faults), 'fault')}.")


def _sizes(bank: Bank, categories: Sequence[Category]) -> list[str]:
    means = (fmean([len(table[c]) for c in categories] or [0]) for table in (bank.playable, bank.neighbours))
    return [str(len(categories)), *(f"{mean:.1f}" for mean in means)]


def print_sheet(sources: Sources, category: Category) -> None:
    bank = sources.bank
    click.secho(f"{category.name} ({sources.places[category]})", bold=True)
    rows = {
        "Deals": bank.playable[category],
        "Claims": sorted(bank.claims[category].difference(category.words)),
    }
    if not category.decided_by_rule:
        rows["Could it claim any of these?"] = review_sheet(bank, category)
    for heading, words in rows.items():
        text = f"{heading}{'' if heading.endswith('?') else ':'} {', '.join(words) or 'none'}"
        click.echo(textwrap.fill(text, WIDTH, initial_indent="  ", subsequent_indent="    "))
    if category.decided_by_rule:
        click.echo("  Its rule decides what it claims, so there is nothing to read.")
    click.echo()
