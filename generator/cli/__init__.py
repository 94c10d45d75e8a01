"""The command line: the list of commands, and the one place where errors become messages and exit codes."""

import io
import sys
from pathlib import Path
from typing import Any

import click

from generator import __version__
from generator.__main__ import INTERRUPTED
from generator.cli import commands, editing, importing, printing, upgrade
from generator.core.errors import InputError, Place, Problem, ProofError
from generator.core.settings import Settings
from generator.games import GAMES
from generator.sources.settings import read_settings

COMMANDS = (
    commands.init,
    commands.year,
    commands.audit,
    commands.bake,
    commands.recover,
    commands.serve,
    upgrade.upgrade,
    editing.show,
    editing.redraw,
    editing.keep,
    editing.print_sheets,
    importing.import_,
    *(command for game in GAMES for command in game.commands),
)
INTERNAL_ERROR = 70


def _settings() -> Settings:
    settings, problems = read_settings(Path.cwd())
    problems.raise_any()
    return settings


class _Commands(click.Group):
    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except InputError as error:
            printing.print_problems(error.problems)
            ctx.exit(error.exit_code)
        except ProofError as error:
            click.echo(
                f"The proof failed, which is a bug in Fourfold. Nothing was changed. {error}", err=True
            )
            ctx.exit(INTERNAL_ERROR)
        except KeyboardInterrupt:
            click.echo("\nStopped. Every file is whole.", err=True)
            ctx.exit(INTERRUPTED)
        except BrokenPipeError:
            raise
        except OSError as error:
            cure = "Check the free space and the permissions, and run the command again."
            printing.print_problems(
                [
                    Problem(
                        Place(str(error.filename2 or error.filename or Path.cwd())),
                        f"{error.strerror}.",
                        cure,
                    )
                ]
            )
            ctx.exit(InputError.exit_code)


@click.group(
    cls=_Commands,
    commands=COMMANDS,
    context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 100, "obj": _settings},
)
@click.version_option(__version__, prog_name="fourfold", message="%(prog)s %(version)s")
def main() -> None:
    """Draw, prove and bake a static site of daily word games.

    \b
    Examples:
      fourfold init site && cd site
      fourfold year
      fourfold serve

    Exit codes: 0 done; 1 the audit found errors; 2 other bad input or usage.
    """
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")  # A tile may be beyond the terminal's encoding.
