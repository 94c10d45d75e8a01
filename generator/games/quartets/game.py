"""Quartets as the rest of Fourfold sees it."""

from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from datetime import date
from functools import cached_property
from pathlib import Path
from typing import Self

from markupsafe import Markup

from generator.core.chance import Chance
from generator.core.charts import Chart
from generator.core.day import Day, Entry, Subject
from generator.core.errors import Place, Problem, refusal
from generator.core.findings import WARNING, Finding
from generator.core.game import Examination, Game, Worksheet
from generator.core.settings import Daily, Mode, Settings
from generator.core.usage import UsageHistory, Use
from generator.games.quartets import checks, editor, supply
from generator.games.quartets.bank.bank import Bank
from generator.games.quartets.bank.commands import bank as bank_command
from generator.games.quartets.bank.library import Library
from generator.games.quartets.bank.read import FOLDER
from generator.games.quartets.bank.upgrade.merge import merge_bank
from generator.games.quartets.board import Board, Group
from generator.games.quartets.checks import Proof
from generator.games.quartets.codec import CODEC
from generator.games.quartets.compose import spacing
from generator.games.quartets.compose.composer import Composer
from generator.games.quartets.compose.index import Index
from generator.games.quartets.compose.policy import Policy
from generator.games.quartets.explain import explained_board
from generator.games.quartets.free_play import compiled_bank
from generator.games.quartets.importing import IMPORTER
from generator.games.quartets.maker import listed_words
from generator.games.quartets.paper import worksheet
from generator.games.quartets.proof.count import count_splits
from generator.games.quartets.proof.traps import claims_on, told_traps
from generator.games.quartets.revise import Revision
from generator.games.quartets.settings import READERS


@dataclass
class Quartets(Game[Board]):
    id = "quartets"
    name = "Quartets"
    modes = (Mode("classic", "Sixteen words, four groups of four. Only one arrangement works."),)
    codec = CODEC
    practice = "Free play"
    score = "mistakes made"
    examining = "Proving"
    spacings = ("word", "category", "decoy", "herring", "group")
    settings = READERS
    codes = checks.CODES
    folders = (FOLDER,)
    upgrade = staticmethod(merge_bank)
    commands = (bank_command,)
    importer = IMPORTER

    library: Library
    policy: Policy
    site: Settings
    _proofs: dict[Board, Proof] = field(default_factory=dict, init=False)
    """Those made as the boards were drawn."""

    @classmethod
    def load(cls, root: Path, settings: Settings, dailies: Sequence[Daily]) -> list[Self]:
        library, own = Library.read(root), settings.of_games
        policy = Policy.of(library.homes, settings.spacing, own.get("traps"), own.get("difficulty"))
        return [
            cls(daily, library.bank.blocked, policy.spacing, library, policy, settings) for daily in dailies
        ]

    @property
    def bank(self) -> Bank:
        return self.library.bank

    @cached_property
    def _index(self) -> Index:
        return Index(self.library.homes)

    def shortages(self) -> Iterable[Problem]:
        return supply.shortages(self.bank, self.policy, self.site)

    def check_supply(self) -> Iterator[Finding]:
        if lowered := list(supply.lowered_defaults(self.policy, self.site)):
            cause, cure = f"The bank is small, so {'; '.join(lowered)}.", "Add to it, or acknowledge this."
            yield Finding(WARNING, "small-supply", self.daily.id, None, Place(FOLDER), cause, cure)
        for category, place in self.library.places.items():
            for why in category.left_out:
                cause = f'"{category.name}" has a word left out: {why}.'
                yield Finding(WARNING, "word-left-out", self.daily.id, None, place, cause, "Remove the word.")

    def remarks(self) -> Iterable[Problem]:
        return [*self.library.unread_files(), *self.library.passed_over()]

    def draw(self, day: date, history: UsageHistory, chance: Chance, avoid: Collection[str]) -> Board:
        if not (board := Composer(self._index, self.policy, day, history, chance, avoid).compose()):
            raise refusal(
                Place(FOLDER),
                "No board with one split was found: the categories claim too many of each other's words.",
                "Run `fourfold bank`, and mend or replace those that it calls duplicated.",
            )
        return board

    def prepare(self, puzzle: Board) -> None:
        self._proofs[puzzle] = Proof.of(puzzle, self.bank)
        self.data_files()  # Only the first call works them out.

    def groups(self, puzzle: Board) -> Mapping[str, tuple[str, ...]]:
        return {called: group.words for group in puzzle.groups for called in (group.name, group.level)}

    def draw_part(
        self,
        puzzle: Board,
        words: Sequence[str],
        day: date,
        history: UsageHistory,
        chance: Chance,
        avoid: Collection[str],
    ) -> Board | None:
        return Revision(self.bank, self.policy, day, history, chance, avoid).of(self.renamed(puzzle), words)

    def uses(self, puzzle: Board) -> Iterable[Use]:
        return spacing.uses(self.renamed(puzzle), self.bank)

    def withdrawn(self, puzzle: Board) -> str | None:
        gone = [group.name for group in puzzle.groups if not self.bank.source_of(group)]
        return f'the bank no longer deals its group "{gone[0]}"' if gone else None

    def objection(self, puzzle: Board) -> str | None:
        if count_splits(claims_on(puzzle, self.bank).values()) != 1:
            return "it has a second split"
        return super().objection(puzzle)

    def renamed(self, puzzle: Board) -> Board:
        bank = self.bank
        groups = tuple(
            source.group(group.words) if (source := bank.source_of(group)) else group
            for group in puzzle.groups
        )
        if groups == puzzle.groups or list(map(_substance, groups)) == list(map(_substance, puzzle.groups)):
            return puzzle
        board = replace(puzzle, groups=groups)
        return replace(board, traps=told_traps(board, bank))

    def spacing_for(self, puzzle: Board) -> Mapping[str, int]:
        """A board from release 1, or written by hand, need only meet release 1's defaults."""
        if puzzle.difficulty:
            return self.spacing
        older = {kind: rest for kind, rest in self.spacing.items() if kind != "decoy"}
        older["category"] = min(older["category"], spacing.ENOUGH_SPACING["category"])
        return older | dict(self.site.spacing)

    def examine(self, subject: Subject[Board]) -> Examination:
        proof = self._proofs.get(subject.day.puzzle) or Proof.of(subject.day.puzzle, self.bank)
        return Examination(list(checks.check_board(subject, proof, self.bank, self.policy)), proof)

    def describe(self, day: Day[Board], examined: Examination) -> Iterable[str]:
        return editor.describe(explained_board(day, self.bank), _proof(examined), self.library)

    def report_day(self, day: Day[Board], examined: Examination) -> Markup:
        return editor.board_html(explained_board(day, self.bank), _proof(examined), self.bank)

    def report_rival(self, day: Day[Board], examined: Examination) -> Markup:
        return editor.board_html(
            explained_board(day, self.bank), _proof(examined), self.bank, beside_rival=True
        )

    def charts(self, days: Sequence[tuple[Day[Board], Examination]]) -> Iterable[Chart]:
        boards = [(day.date, explained_board(day, self.bank)) for day, _ in days]
        return editor.charts(self.daily.name, boards, self.bank)

    def worksheet(self, day: Day[Board]) -> Worksheet:
        return worksheet(explained_board(day, self.bank))

    def published(self, day: Day[Board]) -> Entry:
        board = explained_board(day, self.bank)
        is_overruled = day.by_hand and count_splits(claims_on(board, self.bank).values()) != 1
        return CODEC.entry(board) | ({"unproved": True} if is_overruled else {})

    def data_files(self) -> Mapping[str, object]:
        return self._data_files

    @cached_property
    def _data_files(self) -> Mapping[str, object]:
        return {
            "bank.json": compiled_bank(self.library.homes, self.policy),
            "listed.json": listed_words(self.bank),
        }


def _proof(examined: Examination) -> Proof:
    assert isinstance(examined.proof, Proof)
    return examined.proof


def _substance(group: Group) -> object:
    """A group, less the wording of its notes: what lies behind a word is in capitals."""
    behind = {word: "".join(filter(str.isupper, note)) for word, note in group.notes.items()}
    return group.name, group.words, behind
