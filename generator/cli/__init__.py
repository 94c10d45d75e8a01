"""The command line: its commands, and what they print. People's own text is never read as markup."""

from generator.cli.commands import main

__all__ = ["main"]
