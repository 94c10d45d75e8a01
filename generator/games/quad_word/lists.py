"""The word lists that Quad Word is drawn from."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path

from generator.core.errors import Place, Problem, Problems, refusal
from generator.core.words import Blocklist
from generator.files.wordlists import read_list, read_notices
from generator.games.quad_word.marks import MarkMatrix
from generator.games.quad_word.meanings import read_meanings
from generator.games.quad_word.modes import CLASSIC, MODES, QuadMode
from generator.games.quad_word.puzzle import BOARDS, is_five_letters, not_five_letters
from generator.games.quad_word.solver import solve

FORMAT = 1
MAX_ANSWERS = 15_000


@dataclass(frozen=True)
class Lists:
    answers: frozenset[str]
    """Without the blocked words."""
    guesses: frozenset[str]
    blocked: frozenset[str]
    subsets: Mapping[str, frozenset[str]]
    """The answers that each optional list picks out, if they are enough to deal."""
    notices: Mapping[str, str]
    meanings: Mapping[str, str] = field(default_factory=dict)
    """Without those of blocked words."""

    @classmethod
    def read(cls, root: Path) -> "Lists":
        lists: dict[str, frozenset[str]] = {}
        optional = sorted({mode.answers for mode in MODES} - {CLASSIC.answers})
        problems = Problems()
        for kind in ("answers", "guesses", "blocked", *optional):
            with problems.gathered():
                words = read_list(root, kind, required=kind not in optional)
                lists[kind] = frozenset(words if kind == "blocked" else five_letter_words(words))
                if kind == "answers" and len(words) > MAX_ANSWERS:
                    place = Place(next(iter(words.values())).file)
                    raise refusal(place, f"This is over the limit of {MAX_ANSWERS:,} answers.", "Shorten it.")
        with problems.gathered():
            meanings = read_meanings(root)
        problems.raise_any()
        blocked = Blocklist(lists["blocked"])
        answers = frozenset(word for word in lists["answers"] if word not in blocked)
        subsets = {kind: some for kind in optional if len(some := lists[kind] & answers) >= BOARDS}
        meanings = {word: meaning for word, meaning in meanings.items() if word not in blocked}
        guesses = lists["guesses"] | lists["answers"]
        return cls(answers, guesses, blocked, subsets, read_notices(root), meanings)

    @cached_property
    def matrix(self) -> MarkMatrix:
        return MarkMatrix.of(sorted(self.answers))

    def pool(self, mode: QuadMode) -> list[str]:
        """The answers that a mode deals from."""
        return sorted(self.subsets.get(mode.answers, self.answers))

    def data_files(self) -> dict[str, object]:
        """The meanings lie apart, because no page needs them until a game is over."""
        listed = self._meanings_of(self.answers)
        meanings = {"meanings.json": {"format": FORMAT, "meanings": listed}} if listed else {}
        return {"words.json": self.for_browser(), **meanings}

    def unlisted_meanings(self, words: Iterable[str]) -> dict[str, str]:
        """The meanings that go out with their day, since in `meanings.json` they would foretell it."""
        return self._meanings_of(set(words) - self.answers)

    def _meanings_of(self, words: Iterable[str]) -> dict[str, str]:
        return {word: self.meanings[word] for word in sorted(words) if word in self.meanings}

    def for_browser(self) -> dict[str, object]:
        """`words.json`: the lists, and all that practice needs to deal each mode and set its par."""
        answers = sorted(self.answers)
        return {
            "format": FORMAT,
            "answers": "".join(answers),
            "guesses": "".join(sorted(self.guesses - self.answers)),
            # The solver's first guess is the same whatever is hidden, and too slow for a phone to find.
            "opener": "".join(solve(answers[:1], self.matrix, CLASSIC)[:1]),
            "meanings": not self.answers.isdisjoint(self.meanings),
            "modes": [
                {
                    "id": mode.id,
                    "pitch": mode.pitch,
                    "rules": mode.for_browser(),
                    "pool": "".join("01"[word in subset] for word in answers)
                    if (subset := self.subsets.get(mode.answers))
                    else None,
                }
                for mode in MODES
            ],
        }


def five_letter_words(words: Mapping[str, Place]) -> Mapping[str, Place]:
    """The words of a list, which is refused unless all can be played."""
    cure = "Mend it, or start the line with #."
    Problems(
        Problem(place, not_five_letters(word), cure)
        for word, place in words.items()
        if not is_five_letters(word)
    ).raise_any()
    return words
