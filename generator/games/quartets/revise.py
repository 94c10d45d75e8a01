"""Changes one word or one group of a board, and keeps the rest."""

from collections import Counter
from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from datetime import date
from itertools import combinations, islice
from typing import NamedTuple

from generator.core.chance import Chance
from generator.core.usage import UsageHistory
from generator.core.words import identity
from generator.games.quartets.bank.bank import Bank, Category
from generator.games.quartets.board import GROUP_SIZE, Board, Group, fits_a_tile
from generator.games.quartets.checks import lack_of_traps
from generator.games.quartets.compose.judge import find_flaw
from generator.games.quartets.compose.policy import Policy
from generator.games.quartets.compose.spacing import uses
from generator.games.quartets.proof.count import count_splits
from generator.games.quartets.proof.difficulty import difficulty
from generator.games.quartets.proof.traps import claims_on, find_traps, showy_decoys, told_traps

LURES_TRIED = 6
"""Of each category's words that could set a trap."""


class Faults(NamedTuple):
    """What is wrong with a sound board, the worst first."""

    too_soon: int
    flawed: bool
    lacks_traps: bool
    untidy: bool
    lacks_plain_traps: bool
    lacks_decoy: bool


@dataclass(frozen=True)
class Revision:
    """The search for the sound board with the fewest faults."""

    bank: Bank
    policy: Policy
    day: date
    history: UsageHistory
    chance: Chance
    avoid: Collection[str]

    def of(self, board: Board, words: Sequence[str]) -> Board | None:
        """The board without `words`, which are one tile or one whole group."""
        old = next(group for group in board.groups if words[0] in group.words)
        taken = set(map(identity, board.words))
        others = self._groups(board, old, taken) if words[1:] else self._words(old, words[0], taken)
        boards = (
            replace(board, groups=tuple(new if group is old else group for group in board.groups))
            for new in others
        )
        sound = (self._rated(it) for it in boards if count_splits(claims_on(it, self.bank).values()) == 1)
        return min(sound, key=lambda it: self._faults(it, board), default=None)

    def _words(self, old: Group, word: str, taken: Collection[str]) -> Iterator[Group]:
        """The group with each other word of its category."""
        if category := self.bank.category_of(old):
            for new in self._free(category, taken):
                tiles = tuple(sorted({*old.words, new} - {word}))
                notes = {it: note for it, note in old.notes.items() if it != word} | category.notes([new])
                yield replace(old, words=tiles, notes=dict(sorted(notes.items())))

    def _groups(self, board: Board, old: Group, taken: Collection[str]) -> Iterator[Group]:
        """Groups of the level's other categories, with and without words that would set a trap."""
        kept = [group for group in board.groups if group is not old]
        present = {self.bank.category_of(group) for group in board.groups}
        begun = Counter(c for it in kept for word in it.words for c in self.bank.claimants(word) if c.showy)
        tempted = [c for c in present if c] + [decoy for decoy, tiles in begun.items() if tiles > 1]
        for category in self.chance.shuffled(c for c in self.bank.levels[old.level] if c not in present):
            free = self._free(category, taken)
            lures = [word for word in free if any(word in self.bank.claims[c] for c in tempted)]
            lures.sort(key=lambda word: not any(word in c.words for c in tempted))
            for count in (2, 1, 0):
                for forced in islice(combinations(lures, count), LURES_TRIED):
                    rest = sorted((word for word in free if word not in forced), key=lures.__contains__)
                    if len(tiles := [*forced, *rest][:GROUP_SIZE]) == GROUP_SIZE:
                        yield category.group(tiles)

    def _free(self, category: Category, taken: Collection[str]) -> list[str]:
        """Its words that are not on the board, shuffled, with the rested ones first."""
        words = self.chance.shuffled(it for it in self.bank.playable[category] if identity(it) not in taken)
        return sorted(words, key=lambda word: self._is_early("word", word))

    def _is_early(self, kind: str, what: str) -> bool:
        is_taken = kind == "word" and what in self.avoid
        return is_taken or self.history.gap(self.day, kind, what) <= self.policy.spacing[kind]

    def _rated(self, board: Board) -> Board:
        """With its traps and difficulty. A board of release 1 has none, and so keeps to that standard."""
        traps = told_traps(board, self.bank)
        return Board(board.groups, traps, board.difficulty and difficulty(board, traps, self.bank))

    def _faults(self, board: Board, before: Board) -> Faults:
        bank, claims = self.bank, claims_on(board, self.bank)
        categories = [category for group in board.groups if (category := bank.source_of(group))]
        is_dealt = [c.name for c in categories] == [group.name for group in board.groups]
        return Faults(
            too_soon=sum(self._is_early(*use) for use in uses(board, bank)),
            flawed=is_dealt and find_flaw(board, claims, bank) is not None,
            lacks_traps=bool(lack_of_traps(board, find_traps(board, claims, bank), bank, self.policy)),
            untidy=self._is_untidy(board, categories),
            lacks_plain_traps=bool(lack_of_traps(board, board.traps, bank, self.policy)),
            lacks_decoy=bool(showy_decoys(before.traps, bank)) and not showy_decoys(board.traps, bank),
        )

    def _is_untidy(self, board: Board, categories: Iterable[Category]) -> bool:
        """Is a tile too long, kin to another, or part of a name? Do two categories mean the same?"""
        bank, tiles, present = self.bank, set(board.words), set(categories)
        sources = [c.source(word) for c in present for word in tiles.intersection(c.words)]
        return (
            not all(map(fits_a_tile, tiles))
            or any(len(tiles.intersection(bank.kin.get(word, ()))) > 1 for word in tiles)
            or any(bank.giveaways[c] & tiles or bank.alike[c] & present for c in present)
            or any(count > 1 and source not in tiles for source, count in Counter(sources).items())
        )
