"""`fourfold upgrade`, and what it prints."""

from datetime import date
from pathlib import Path

import click

from generator.cli import options, printing
from generator.core.words import counted
from generator.starter import base
from generator.starter import upgrade as upgrading


@click.command()
@click.option("--dry-run", is_flag=True, help="Say what would change, and change nothing.")
@options.today
def upgrade(dry_run: bool, today: date) -> None:
    """Bring the bank and word lists up to this Fourfold's, keeping your changes.

    \b
    Examples:
      fourfold upgrade --dry-run
      fourfold upgrade && fourfold year
    """
    done = upgrading.upgrade(Path.cwd(), today, dry_run=dry_run)
    if done.resumed:
        click.echo("Finished an upgrade that had been cut short.")
    if done.conflicts:
        click.echo(f"{counted(len(done.conflicts), 'conflict')}, in which your version stands:")
        click.echo("".join(f"{conflict}\n" for conflict in done.conflicts))
    for line in done.summary:
        click.echo(line)
    if done.broken:
        click.echo("\n`fourfold year` will stop at these hand-written days until you mend them:")
        printing.print_findings(done.broken)
    if not done.files and not done.resumed:
        click.echo("There is nothing to upgrade.")
    elif dry_run:
        click.echo("\nThis was a dry run: nothing has changed. Run `fourfold upgrade` to do it.")
    else:
        click.echo(
            f"\nUpgraded. No puzzle has changed. Keep {base.RECORD} in version control with the rest.\n"
            "Next: `fourfold year`. It redraws the unreleased days that no longer hold, or with --fresh all "
            "that it drew.\nReleased days stay as they are, though it may warn of some."
        )
