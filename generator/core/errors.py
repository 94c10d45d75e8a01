"""What can go wrong with a person's input. Only the command line turns these into messages and exit codes."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from difflib import get_close_matches
from typing import NamedTuple


class Place(NamedTuple):
    """A file, relative to the site's folder, and perhaps a line of it."""

    file: str
    line: int | None = None

    def __str__(self) -> str:
        return f"{self.file}:{self.line}" if self.line else self.file


class Problem(NamedTuple):
    """Where, what, and how to mend it."""

    place: Place
    cause: str
    cure: str

    def __str__(self) -> str:
        return f"{self.place}: {self.cause} {self.cure}"


class InputError(Exception):
    """Bad input or usage, with every problem found."""

    exit_code = 2

    def __init__(self, problems: Iterable[Problem]) -> None:
        self.problems = list(dict.fromkeys(problems))
        super().__init__("\n".join(map(str, self.problems)))


class AuditError(InputError):
    """The ledger has errors, a malformed puzzle file among them."""

    exit_code = 1


class ProofError(RuntimeError):
    """A proof could not be made, or its two methods disagree: a bug, never a verdict on a puzzle."""


def refusal(place: Place, cause: str, cure: str) -> InputError:
    """An error with one problem."""
    return InputError([Problem(place, cause, cure)])


class Problems(list[Problem]):
    """Gathers problems, so that a run reports them all at once."""

    @contextmanager
    def gathered(self) -> Iterator[None]:
        """Note an `InputError` from the block, and carry on after it."""
        try:
            yield
        except InputError as error:
            self.extend(error.problems)

    def raise_any(self) -> None:
        if self:
            raise InputError(self)


def suggestion(typed: str, known: Iterable[str], otherwise: str = "") -> str:
    """The cure for a name that is not one of the `known`: the nearest spelling, and the choices.

    Where there are too many to list, `otherwise` says where to find them.
    """
    spelled = {name.casefold(): name for name in known}
    close = get_close_matches(typed.casefold(), spelled, n=1)
    nearest = f'Did you mean "{spelled[close[0]]}"? ' if close else ""
    return nearest + (otherwise or f"Use one of: {', '.join(spelled.values())}.")
