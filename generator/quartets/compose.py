"""Composes a day's board: draft, judge, throw away, and lower the aim only when the bank cannot meet it."""

from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass, replace
from datetime import date
from functools import cache

from generator.chance import Chance
from generator.quartets.bank import Bank, Category
from generator.quartets.board import LEVELS, Board
from generator.quartets.draft import Draft, Rested
from generator.quartets.judge import Flaw, find_flaw
from generator.quartets.spacing import uses
from generator.quartets.traps import any_by_meaning, claims_on, find_traps, is_plain
from generator.rota import Rota

DECOY_ODDS = 5
EXTRA_HERRING_ODDS = 3
FEWEST_ATTEMPTS, MOST_ATTEMPTS = 40, 600
IDLEST = 4
"""The first attempt chooses among this many of a level's longest-unused categories; later ones look wider."""
SPARE_HERRING_REST = 30
"""Where traps are not promised they are few, and would drag the same categories round as often as allowed."""
KIND_REST = 2
"""Days without rhymes after a rhyme, and so on: a player who has just seen a trick finds it at once."""
MOST_SAMEY = 0.5
"""The share of the purple level that may rest for that reason."""


@dataclass(frozen=True)
class Aim:
    spacing: Mapping[str, int] | None
    """None is the last resort, when nothing rests and nothing is avoided."""
    traps: int
    decoy: bool = False
    plain: bool = False
    """Must every trap be plain to all? An `also` list is generous, and its loosest claims make poor traps."""
    varied: bool = False
    """Must the wordplay be of another kind than on the days around?"""
    tidy: bool = True


@dataclass(frozen=True)
class Composer:
    bank: Bank
    spacing: Mapping[str, int]
    traps: int
    """The traps to set on each board."""
    least_traps: int
    """Down to this many, traps are given up before spacing is."""

    def compose(self, day: date, rota: Rota, chance: Chance, avoid: Collection[str] = ()) -> Board | None:
        """A sound board, without the words in `avoid` if at all possible. None if the bank has none."""
        gaps = {c: rota.gap(day, "category", c.name.upper()) for c in self.bank.categories}
        idlest = {
            level: sorted(some, key=lambda c: chance.fraction() - gaps[c])
            for level, some in self.bank.levels.items()
        }
        samey = self._of_recent_kinds(gaps)
        attempts = min(MOST_ATTEMPTS, max(FEWEST_ATTEMPTS, len(self.bank.categories)))
        for aim in self._aims(decoy=self.traps > 0 and chance.one_in(DECOY_ODDS)):
            rested = _rest_check(aim, day, rota, avoid)
            rest = aim.spacing["category"] if aim.spacing else -1
            ready = {c for c in gaps if gaps[c] > rest} - (samey if aim.varied else set())
            idle = {level: [c for c in some if c in ready] for level, some in idlest.items()}
            if not all(idle.values()):
                continue
            for attempt in range(attempts if aim.spacing else MOST_ATTEMPTS):
                draft = Draft(self.bank, ready, rested, chance, tidy=aim.tidy)
                if self._build(draft, aim, idle, IDLEST + 2 * attempt):
                    board = self._passed(draft.board(), aim)
                    if board and all(rested(*use) for use in uses(board, board.traps)):
                        return board
        return None

    def _of_recent_kinds(self, gaps: Mapping[Category, int]) -> set[Category]:
        """The categories whose kind of wordplay was just used, unless the bank has too little else."""
        kinds = {c.rule.kind for c, gap in gaps.items() if c.rule and gap <= KIND_REST}
        samey = {c for c in gaps if c.rule and c.rule.kind in kinds}
        return samey if len(samey) <= MOST_SAMEY * len(self.bank.levels["purple"]) else set()

    def _aims(self, *, decoy: bool) -> Iterator[Aim]:
        """From the best board to the least. Soundness is never given up."""
        best = Aim(self.spacing, self.traps)
        if self.least_traps < self.traps:
            best = Aim(
                {**self.spacing, "herring": max(self.spacing["herring"], SPARE_HERRING_REST)}, self.traps
            )
        if decoy:
            yield replace(best, decoy=True, plain=True, varied=True)
        yield replace(best, plain=True, varied=True)
        yield replace(best, plain=True)
        for traps in range(self.traps, self.least_traps - 1, -1):
            yield replace(best, traps=traps)
        if not self.least_traps:
            yield Aim(self.spacing, 0, tidy=False)
        for share in (0.75, 0.5, 0.25):
            yield Aim(self._share_of_spacing(share), self.least_traps)
        for share in (0.25, 0):
            yield Aim(self._share_of_spacing(share), 0, tidy=False)
        yield Aim(None, 0, tidy=False)

    def _share_of_spacing(self, share: float) -> dict[str, int]:
        return {kind: int(rest * share) for kind, rest in self.spacing.items()}

    def _build(self, draft: Draft, aim: Aim, idle: Mapping[str, list[Category]], window: int) -> bool:
        chance = draft.chance

        def add_idle(level: str) -> bool:
            return draft.add_category(chance.pick(idle[level][:window]))

        herrings = max(aim.traps - 1, 1) if aim.decoy else aim.traps
        if not add_idle(chance.pick(LEVELS)):
            return False
        meant = chance.pick(range(herrings)) if herrings else None
        if not all(draft.add_herring(plain=aim.plain, by_meaning=turn == meant) for turn in range(herrings)):
            return False
        if aim.decoy and not draft.add_decoy():
            return False
        if herrings and chance.one_in(EXTRA_HERRING_ODDS):
            draft.add_herring(plain=True)
        return all(map(add_idle, draft.free_levels())) and draft.fill()

    def _passed(self, board: Board, aim: Aim) -> Board | None:
        """The board with its traps, if it meets the aim."""
        claims = claims_on(board, self.bank)
        flaw = find_flaw(board, claims, self.bank)
        if flaw is Flaw.SECOND_SPLIT or (flaw and aim.tidy):
            return None
        traps = find_traps(board, claims)
        if aim.tidy and aim.decoy != any(trap.is_decoy for trap in traps):
            return None
        if aim.plain and not all(is_plain(trap, self.bank) for trap in traps):
            return None
        if aim.traps and (len(traps) < aim.traps or not any_by_meaning(board, traps, self.bank)):
            return None
        return replace(board, traps=traps)


def _rest_check(aim: Aim, day: date, rota: Rota, avoid: Collection[str]) -> Rested:
    @cache
    def rested(kind: str, what: str) -> bool:
        if aim.spacing is None:
            return True
        return rota.gap(day, kind, what) > aim.spacing[kind] and not (kind == "word" and what in avoid)

    return rested
