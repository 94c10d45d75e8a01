"""Each game as the draw sees it: does a puzzle still hold, and what is the next one?"""

from abc import ABC, abstractmethod
from collections.abc import Collection, Mapping
from dataclasses import replace
from datetime import date
from typing import Generic

from generator.chance import Chance
from generator.errors import Place, refusal
from generator.ledger.forms import P
from generator.quad_word import choose
from generator.quad_word.puzzle import Quad
from generator.quartets import spacing
from generator.quartets.bank import is_blocked
from generator.quartets.board import Board, Group
from generator.quartets.compose import Composer
from generator.quartets.count import count_splits
from generator.quartets.traps import claims_on, find_traps, plain_traps
from generator.reading import categories
from generator.rota import Rota, Use
from generator.sources import Sources


class Dealer(ABC, Generic[P]):
    word_spacing: str
    """The setting that rests this game's words."""

    def __init__(self, sources: Sources) -> None:
        self.sources = sources

    def blocked(self, puzzle: P) -> list[str]:
        return [word for word in puzzle.words if is_blocked(word, self.sources.lists.blocked)]

    def objection(self, puzzle: P) -> str | None:
        """Why a drawn puzzle no longer holds."""
        if blocked := self.blocked(puzzle):
            return f"{blocked[0]} is blocked"
        return self.withdrawn(puzzle)

    def renamed(self, puzzle: P) -> P:
        """A puzzle that still holds, under today's names and explanations."""
        return puzzle

    def spacing_for(self, puzzle: P) -> Mapping[str, int]:
        """The rests that the audit holds a puzzle to."""
        return self.sources.spacing

    @abstractmethod
    def withdrawn(self, puzzle: P) -> str | None:
        """Which part of it has left the bank or the lists."""

    @abstractmethod
    def uses(self, puzzle: P) -> list[Use]: ...

    @abstractmethod
    def deal(self, day: date, rota: Rota, chance: Chance, avoid: Collection[str]) -> P: ...


class QuadWordDealer(Dealer[Quad]):
    word_spacing = "answer"

    def withdrawn(self, puzzle: Quad) -> str | None:
        gone = [word for word in puzzle.words if word not in self.sources.lists.answers]
        return f"{gone[0]} is no longer an answer" if gone else None

    def uses(self, puzzle: Quad) -> list[Use]:
        return list(choose.uses(puzzle))

    def deal(self, day: date, rota: Rota, chance: Chance, avoid: Collection[str]) -> Quad:
        return choose.choose(self.sources.lists, self.sources.spacing["answer"], day, rota, chance, avoid)


def _substance(group: Group) -> object:
    """A group, less the wording of its notes: what lies behind a word is in capitals."""
    behind = {word: "".join(filter(str.isupper, note)) for word, note in group.notes.items()}
    return group.name, group.words, behind


class QuartetsDealer(Dealer[Board]):
    word_spacing = "word"

    def objection(self, puzzle: Board) -> str | None:
        if count_splits(claims_on(puzzle, self.sources.bank).values()) != 1:
            return "it has a second split"
        return super().objection(puzzle)

    def withdrawn(self, puzzle: Board) -> str | None:
        gone = [group.name for group in puzzle.groups if not self.sources.bank.source_of(group)]
        return f'the bank no longer deals its group "{gone[0]}"' if gone else None

    def renamed(self, puzzle: Board) -> Board:
        bank = self.sources.bank
        groups = tuple(
            dealer.group(group.words) if (dealer := bank.source_of(group)) else group
            for group in puzzle.groups
        )
        if list(map(_substance, groups)) == list(map(_substance, puzzle.groups)):
            return puzzle
        board = replace(puzzle, groups=groups)
        return replace(board, traps=plain_traps(board, find_traps(board, claims_on(board, bank), bank), bank))

    def spacing_for(self, puzzle: Board) -> Mapping[str, int]:
        """A board from release 1, or written by hand, need only meet release 1's defaults."""
        rests = self.sources.spacing
        if puzzle.difficulty:
            return rests
        older = {kind: rest for kind, rest in rests.items() if kind != "decoy"}
        older["category"] = min(rests["category"], spacing.ENOUGH_SPACING["category"])
        return older | dict(self.sources.settings.spacing)

    def uses(self, puzzle: Board) -> list[Use]:
        return list(spacing.uses(self.renamed(puzzle), self.sources.bank))

    def deal(self, day: date, rota: Rota, chance: Chance, avoid: Collection[str]) -> Board:
        composer = Composer(self.sources.homes, self.sources.policy, day, rota, chance, avoid)
        if not (board := composer.compose()):
            raise refusal(
                Place(categories.FOLDER),
                "No board with one split was found: the categories claim too many of each other's words.",
                "Run `fourfold bank`, and mend or replace those that it calls duplicated.",
            )
        return board
