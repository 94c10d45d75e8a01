"""The bank's size and faults, the homes of a decoy, and the sheets from which an editor completes `also`."""

import textwrap
from collections.abc import Iterable, Mapping, Sequence
from statistics import fmean

import click
from rich.console import Console
from rich.table import Table

from generator.quartets.bank import Bank, Category
from generator.quartets.board import LEVELS
from generator.quartets.faults import find_faults
from generator.quartets.review import review_sheet
from generator.sources import Sources
from generator.terminal.runs import counted

WIDTH = 100
SEVERAL = 3
MOST_WAYS = 100


def bank_json(sources: Sources) -> dict[str, object]:
    bank = sources.bank

    def entries(categories: Iterable[Category]) -> list[dict[str, object]]:
        return [
            {
                "name": category.name,
                "level": category.level,
                "words": bank.playable[category],
                "claims": sorted(bank.claims[category]),
                "rule": category.rule and category.rule.kind,
                "neighbours": sorted(neighbour.name for neighbour in bank.neighbours[category]),
                **sources.places[category]._asdict(),
            }
            for category in categories
        ]

    return {
        "categories": entries(bank.dealt),
        "decoys": entries(sources.homes.showy),
        "retired": entries(category for category in bank.categories if category.retired),
        "faults": [
            {"code": code, "category": category.name, "message": f"{cause} {cure}"}
            for code, category, cause, cure in find_faults(sources.homes)
        ],
    }


def print_bank(sources: Sources) -> None:
    bank = sources.bank
    faults = find_faults(sources.homes)
    for code, category, cause, cure in faults:
        click.echo(f"{sources.places[category]}: [{code}] {cause} {cure}")
    table = Table("level", box=None)
    for heading in ("categories", "words each", "neighbours each"):
        table.add_column(heading, justify="right")
    for level in LEVELS:
        table.add_row(
            level, *_sizes(bank, [category for category in bank.categories if category.level == level])
        )
    table.add_row("all", *_sizes(bank, bank.dealt), style="bold")
    Console().print(table)
    if showy := sources.homes.showy:
        ways = [sources.homes.ways(decoy, SEVERAL) for decoy in showy]
        click.echo(
            f"{counted(len(showy), 'showy decoy')}: {len(sources.homes.layable):,} with homes enough, "
            f"{ways.count(SEVERAL):,} in {SEVERAL} ways or more."
        )
    click.echo(f"{counted(len(bank.words), 'different word')}. {counted(len(faults), 'fault')}.")


def _sizes(bank: Bank, categories: Sequence[Category]) -> list[str]:
    means = (fmean([len(table[c]) for c in categories] or [0]) for table in (bank.playable, bank.neighbours))
    return [str(len(categories)), *(f"{mean:.1f}" for mean in means)]


def print_sheet(sources: Sources, category: Category, *, whole: bool) -> None:
    """Unless `whole`, the words that cannot break a board of today are only counted."""
    bank = sources.bank
    click.secho(f"{category.name} ({sources.places[category]})", bold=True)
    _print_rows({"Deals:" if category.level else "Words:": bank.playable[category]}, always=True)
    _print_rows({"Claims:": sorted(bank.claims[category].difference(category.words))}, always=True)
    if category.decided_by_rule:
        click.echo("  Its rule decides what it claims, so there is nothing to read.\n")
        return
    sheet = review_sheet(sources.homes, category)
    _print_rows(
        {
            "One claim from a second split. Could it claim any of these?": sheet.breaking,
            "Laid beside it. Could any of these be a fifth tile?": sheet.fifth,
            "Tied to it only by `also`:": sheet.further if whole else (),
        }
    )
    if sheet.further and not whole:
        click.echo(f"  --all adds {counted(len(sheet.further), 'word')}, tied to it only by `also`.")
    click.echo()


def print_homes(sources: Sources, decoy: Category) -> None:
    homes = sources.homes
    ways = homes.ways(decoy, MOST_WAYS)
    click.secho(f"{decoy.name} ({sources.places[decoy]})", bold=True)
    click.echo(f"  It has {counted(ways, 'set')} of homes{' or more' if ways == MOST_WAYS else ''}.")
    for word in decoy.words:
        own = [home for lodger, home in homes.of(decoy) if lodger == word]
        owners = sources.bank.owners.get(word, ())
        click.echo(f"  {word}{'' if own else ': no home'}")
        rows = {f"{level}:": [home.name for home in own if home.level == level] for level in LEVELS}
        rows["too like the decoy:"] = [c.name for c in owners if c is not decoy and c not in own]
        rows["a rule would take it:"] = [category.name for category in homes.takers(word)]
        _print_rows(rows, indent=4, separator="; ")


def _print_rows(
    rows: Mapping[str, Sequence[str]], *, always: bool = False, indent: int = 2, separator: str = ", "
) -> None:
    for heading, entries in rows.items():
        if entries or always:
            text, margin = f"{heading} {separator.join(entries) or 'none'}", " " * indent
            click.echo(textwrap.fill(text, WIDTH, initial_indent=margin, subsequent_indent=f"{margin}  "))
