"""`fourfold bank`, and its subcommands."""

import json
from pathlib import Path

import click

from generator.core.errors import Place, refusal, suggestion
from generator.games.quartets.bank.bank import Category
from generator.games.quartets.bank.library import Library
from generator.games.quartets.bank.printing import bank_json, print_bank, print_homes, print_sheet


@click.group(invoke_without_command=True)
@click.option("--json", "as_json", is_flag=True, help="Print JSON, and nothing else.")
@click.pass_context
def bank(ctx: click.Context, as_json: bool) -> None:
    """Report the bank's size, neighbours and faults.

    \b
    Examples:
      fourfold bank
      fourfold bank review "Card games"
      fourfold bank homes Birds
    """
    ctx.obj()  # Outside a site, or with broken settings, say so.
    if ctx.invoked_subcommand is None:
        library = Library.read(Path.cwd())
        if as_json:
            click.echo(json.dumps(bank_json(library), indent=2))
        else:
            print_bank(library)


@bank.command()
@click.argument("name", required=False)
@click.option("--all", "whole", is_flag=True, help="Also the words that are tied to it only by `also`.")
def review(name: str | None, whole: bool) -> None:
    """List the words that a category does not claim, and that could break a board. Without NAME, for all."""
    library = Library.read(Path.cwd())
    in_use = [category for category in library.bank.categories if not category.retired]
    for category in in_use if name is None else [_category(library, name)]:
        print_sheet(library, category, whole=whole)


@bank.command()
@click.argument("name")
def homes(name: str) -> None:
    """List the homes of a decoy's words by level, and the purple rules that would take them.

    \b
    Example:
      fourfold bank homes Birds
    """
    library = Library.read(Path.cwd())
    print_homes(library, _category(library, name))


def _category(library: Library, name: str) -> Category:
    if not (named := library.bank.named(name)):
        cure = suggestion(name, (c.name for c in library.bank.categories), "See `fourfold bank --json`.")
        raise refusal(Place("categories"), f'There is no category "{name}".', cure)
    return named
