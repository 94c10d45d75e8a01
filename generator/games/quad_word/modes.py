"""Quad Word's modes. To add one, add it to `MODES`: the draw, audit and browser all read these values."""

from collections.abc import Mapping
from dataclasses import dataclass

from generator.core.settings import Mode


@dataclass(frozen=True)
class QuadMode(Mode):
    guesses: int = 9
    """From 4 to 20."""
    in_turn: bool = False
    """Does only the first open board show its marks?"""
    given: int = 0
    """How many of the guesses are already played, and poorly."""
    answers: str = "answers"
    """The list in `wordlists/` that it deals from. A site without that list uses all its answers."""
    fair: float = 0.7
    """How often the simulated player must win a set for it to be dealt."""
    easy: float = 1
    """A set that is won more often than this is not dealt either."""

    def for_browser(self) -> Mapping[str, object] | None:
        """A puzzle carries its own rules, so a link or a save needs nothing else. Classic carries none."""
        if self == CLASSIC:
            return None
        return {"id": self.id, "guesses": self.guesses, "inTurn": self.in_turn, "given": self.given}


CLASSIC = QuadMode("classic", "Four hidden words, nine guesses. Every guess plays on all four boards.")
MODES = (
    CLASSIC,
    QuadMode(
        "sequence",
        "Four hidden words, one at a time, in ten guesses. Each board opens with all your guesses so far.",
        guesses=10,
        in_turn=True,
    ),
    QuadMode(
        "rescue", "Four hidden words, nine guesses. The first two were played for you, and badly.", given=2
    ),
    QuadMode(
        "relaxed", "Four everyday words, and twelve guesses to find them.", guesses=12, answers="easier"
    ),
    QuadMode(
        "tough",
        "Four less common words, and only eight guesses.",
        guesses=8,
        answers="harder",
        fair=0.5,
        easy=0.8,
    ),
)
