"""How long the things that a game draws on can afford to rest."""

from collections.abc import Iterator
from typing import NamedTuple

from generator.core.errors import Place, Problem


class Supply(NamedTuple):
    """How many of something a game's sources have, where they have fewest, and how many a day uses."""

    where: str
    has: int
    of: str
    a_day: int

    @property
    def ceiling(self) -> int:
        """The longest rest that could ever be kept."""
        return max(0, self.has // self.a_day - 1)

    def shortage(self, kind: str, rest: int, place: Place, usual: int) -> Iterator[Problem]:
        """The problem with a spacing that is set at `place`, if this is too few for it."""
        needed = (rest + 1) * self.a_day
        if needed > self.has:
            yield Problem(
                place,
                f"A {kind} spacing of {rest} days needs {needed:,} {self.of}, "
                f"and {self.where} has {self.has:,}: it is short by {needed - self.has:,}.",
                f"Add more, or lower `spacing: {kind}` to {usual}, its default here.",
            )
