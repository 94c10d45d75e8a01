"""The bank's size and faults, the homes of a decoy, and the sheets from which an editor completes `also`."""

import textwrap
from collections.abc import Iterable, Mapping, Sequence
from statistics import fmean

import click

from generator.core.words import counted
from generator.games.quartets.bank.bank import Bank, Category
from generator.games.quartets.bank.faults import find_faults
from generator.games.quartets.bank.library import Library
from generator.games.quartets.bank.review import review_sheet
from generator.games.quartets.board import LEVELS

WIDTH = 100
SEVERAL = 3
MOST_WAYS = 100


def bank_json(library: Library) -> dict[str, object]:
    bank = library.bank

    def entries(categories: Iterable[Category]) -> list[dict[str, object]]:
        return [
            {
                "name": category.name,
                "level": category.level,
                "words": bank.playable[category],
                "claims": sorted(bank.claims[category]),
                "rule": category.rule and category.rule.kind,
                "neighbours": sorted(neighbour.name for neighbour in bank.neighbours(category)),
                **library.places[category]._asdict(),
            }
            for category in categories
        ]

    return {
        "categories": entries(bank.dealt),
        "decoys": entries(library.homes.showy),
        "retired": entries(category for category in bank.categories if category.retired),
        "faults": [
            {"code": code, "category": category.name, "message": f"{cause} {cure}"}
            for code, category, cause, cure in find_faults(library.homes)
        ],
    }


def print_bank(library: Library) -> None:
    bank = library.bank
    faults = find_faults(library.homes)
    for code, category, cause, cure in faults:
        click.echo(f"{library.places[category]}: [{code}] {cause} {cure}")
    for problem in library.unread_files():
        click.echo(problem)
    from rich.console import Console  # Slow to import.
    from rich.table import Table

    table = Table("level", box=None)
    for heading in ("categories", "words each", "neighbours each"):
        table.add_column(heading, justify="right")
    for level in LEVELS:
        table.add_row(
            level, *_sizes(bank, [category for category in bank.categories if category.level == level])
        )
    table.add_row("all", *_sizes(bank, bank.dealt), style="bold")
    Console().print(table)
    if showy := library.homes.showy:
        ways = [library.homes.ways(decoy, SEVERAL) for decoy in showy]
        click.echo(
            f"{counted(len(showy), 'showy decoy')}: {len(library.homes.layable):,} can be laid, "
            f"{ways.count(SEVERAL):,} in {SEVERAL} ways or more."
        )
    click.echo(f"{counted(len(bank.words), 'different word')}. {counted(len(faults), 'fault')}.")


def _sizes(bank: Bank, categories: Sequence[Category]) -> list[str]:
    means = (
        fmean([len(of(c)) for c in categories] or [0]) for of in (bank.playable.__getitem__, bank.neighbours)
    )
    return [str(len(categories)), *(f"{mean:.1f}" for mean in means)]


def print_sheet(library: Library, category: Category, *, whole: bool) -> None:
    """Unless `whole`, the words that cannot break a board of today are only counted."""
    bank = library.bank
    click.secho(f"{category.name} ({library.places[category]})", bold=True)
    _print_rows({"Deals:" if category.level else "Words:": bank.playable[category]}, always=True)
    _print_rows({"Claims:": sorted(bank.claims[category].difference(category.words))}, always=True)
    if category.decided_by_rule:
        click.echo("  Its rule decides what it claims, so there is nothing to read.\n")
        return
    sheet = review_sheet(library.homes, category)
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


def print_homes(library: Library, decoy: Category) -> None:
    homes = library.homes
    ways = homes.ways(decoy, MOST_WAYS)
    click.secho(f"{decoy.name} ({library.places[decoy]})", bold=True)
    click.echo(f"  It has {counted(ways, 'set')} of homes{' or more' if ways == MOST_WAYS else ''}.")
    for word in decoy.words:
        own = [home for lodger, home in homes.of(decoy) if lodger == word]
        owners = library.bank.owners.get(word, ())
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
