"""The command line."""

from pathlib import Path

import click

from generator.errors import InputError
from generator.quartets.bank import Bank
from generator.quartets.faults import find_faults
from generator.reading.categories import read_categories


@click.group()
def main() -> None:
    """Fourfold."""


@main.command()
def bank() -> None:
    """Report the bank's size and faults."""
    try:
        places = read_categories(Path())
    except InputError as error:
        raise SystemExit(str(error)) from None
    bank = Bank(places)
    for fault in find_faults(bank):
        print(places[fault.category], fault.code, fault.cause, fault.cure)
    for level, categories in bank.levels.items():
        print(level, len(categories))
