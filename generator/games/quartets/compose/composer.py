"""Composes a day's board: draft, judge, throw away, and lower the aim only when the bank cannot meet it."""

from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass, replace
from datetime import date
from functools import cached_property
from itertools import islice

from generator.core.chance import Chance
from generator.core.usage import UsageHistory
from generator.games.quartets.bank.bank import Category
from generator.games.quartets.bank.homes import Homes, layouts
from generator.games.quartets.board import GROUP_SIZE, LEVELS, Board
from generator.games.quartets.compose.aims import Aim, aims
from generator.games.quartets.compose.draft import Draft
from generator.games.quartets.compose.judge import Flaw, find_flaw
from generator.games.quartets.compose.policy import Policy
from generator.games.quartets.compose.spacing import uses
from generator.games.quartets.proof.difficulty import difficulty
from generator.games.quartets.proof.traps import (
    any_by_meaning,
    claims_on,
    find_traps,
    plain_traps,
    visible_decoys,
)

FEWEST_ATTEMPTS, MOST_ATTEMPTS = 40, 600
LAYOUTS_EACH = 4
"""How many layouts of one decoy are tried before the next decoy."""
IDLEST = 4
"""The first attempt chooses among this many of a level's longest-unused categories; later ones look wider."""
PICKS = 6
"""How often the levels that no trap needs are chosen again in search of the day's difficulty."""
KIND_REST = 2
"""Days without rhymes after a rhyme, and so on: a player who has just seen a trick finds it at once."""
MOST_SAMEY = 0.5
"""The share of the purple level that may rest for that reason."""


@dataclass(frozen=True)
class Composer:
    """The search for one day's board."""

    homes: Homes
    policy: Policy
    day: date
    history: UsageHistory
    chance: Chance
    avoid: Collection[str] = ()

    def compose(self) -> Board | None:
        """A sound board, without the words to `avoid` if at all possible. None if the bank has none."""
        for aim in aims(self.policy, decoy=self.chance.fraction() < self.policy.decoy_share):
            idle = self._idle(aim)
            if not all(idle.values()):
                continue
            drafts = (self._round_decoys if aim.decoy else self._round_herrings)(aim, idle)
            for attempt, draft in enumerate(drafts):
                if self._complete(draft, aim, idle, IDLEST + 2 * attempt):
                    board = self._passed(draft.board(), aim)
                    if board and all(self._rested(aim, *use) for use in uses(board, self.homes.bank)):
                        return board
        return None

    @cached_property
    def _gaps(self) -> dict[Category, float]:
        """Days since each category was dealt, with a random fraction to break ties."""
        gap, fraction = self.history.gap, self.chance.fraction
        return {c: gap(self.day, "category", c.key) + fraction() for c in self.homes.bank.dealt}

    @cached_property
    def _idlest(self) -> dict[str, list[Category]]:
        levels = self.homes.bank.levels
        return {level: sorted(levels[level], key=self._gaps.__getitem__, reverse=True) for level in LEVELS}

    @cached_property
    def _samey(self) -> set[Category]:
        """The categories whose kind of wordplay was just used, unless the bank has too little else."""
        purple = self._idlest["purple"]
        kinds = {c.rule.kind for c in purple if c.rule and self._gaps[c] < KIND_REST + 1}
        samey = {c for c in purple if c.rule and c.rule.kind in kinds}
        return samey if len(samey) <= MOST_SAMEY * len(purple) else set()

    def _idle(self, aim: Aim) -> dict[str, list[Category]]:
        """The categories in play at each level, the longest unused first."""
        rested = aim.spacing["category"] + 1 if aim.spacing else 0
        samey = self._samey if aim.varied else ()
        return {
            level: [c for c in some[: aim.in_play(len(some))] if self._gaps[c] >= rested and c not in samey]
            for level, some in self._idlest.items()
        }

    def _rested(self, aim: Aim, kind: str, what: str) -> bool:
        if aim.spacing is None:
            return True
        return self.history.gap(self.day, kind, what) > aim.spacing[kind] and not (
            kind == "word" and what in self.avoid
        )

    def _suits(self, aim: Aim, estimate: int) -> bool:
        wanted = self.policy.week[self.day.weekday()]
        return wanted is None or abs(estimate - wanted) <= aim.slack

    def _draft(self, aim: Aim, ready: Collection[Category]) -> Draft:
        return Draft(self.homes.bank, ready, lambda *use: self._rested(aim, *use), self.chance, tidy=aim.tidy)

    @cached_property
    def _decoys(self) -> list[Category]:
        """The showy decoys, the longest unused first; or if the bank marks none, its plain categories."""
        decoys = self.homes.layable or [c for c in self.homes.bank.dealt if c.by_meaning]
        return sorted(
            decoys, key=lambda c: self.chance.fraction() - self.history.gap(self.day, "decoy", c.key)
        )

    def _round_decoys(self, aim: Aim, idle: Mapping[str, list[Category]]) -> Iterator[Draft]:
        """Drafts that each start from a decoy, with its words in their longest-unused homes."""
        ready = set().union(*idle.values())
        for decoy in self._decoys:
            if not self._rested(aim, "decoy", decoy.key):
                return
            free = [
                it for it in self.homes.of(decoy) if it.home in ready and self._rested(aim, "word", it.word)
            ]
            free.sort(key=lambda lodging: -self._gaps[lodging.home])
            for layout in islice(layouts(free), LAYOUTS_EACH):
                draft = self._draft(aim, ready)
                herrings = (draft.add_herring(plain=True) for _ in range(aim.traps - 1))
                if draft.lay(decoy, layout) and all(herrings):
                    yield draft

    def _round_herrings(self, aim: Aim, idle: Mapping[str, list[Category]]) -> Iterator[Draft]:
        """Drafts that each start from a long-unused category, and follow its links."""
        ready, chance = set().union(*idle.values()), self.chance
        attempts = min(MOST_ATTEMPTS, max(FEWEST_ATTEMPTS, len(self._gaps))) if aim.spacing else MOST_ATTEMPTS
        for attempt in range(attempts):
            draft = self._draft(aim, ready)
            draft.add_category(chance.pick(idle[chance.pick(LEVELS)][: IDLEST + 2 * attempt]))
            meant = int(chance.fraction() * aim.traps)
            turns = range(aim.traps)
            if all(draft.add_herring(plain=aim.plain, by_meaning=turn == meant) for turn in turns):
                yield draft

    def _complete(self, draft: Draft, aim: Aim, idle: Mapping[str, list[Category]], window: int) -> bool:
        """Choose the levels that no trap needs, so as to suit the day, and fill every group."""
        levels = draft.free_levels()
        for _ in range(PICKS if levels else 1):
            others = [self.chance.pick(idle[level][:window]) for level in levels]
            if self._suits(aim, draft.difficulty_with(others)):
                return all(map(draft.add_category, others)) and draft.fill()
        return False

    def _passed(self, board: Board, aim: Aim) -> Board | None:
        """The board with its traps and difficulty, if it meets the aim."""
        bank = self.homes.bank
        claims = claims_on(board, bank)
        flaw = find_flaw(board, claims, bank)
        if flaw is Flaw.SECOND_SPLIT or (flaw and aim.tidy):
            return None
        traps = find_traps(board, claims, bank)
        plain = plain_traps(board, traps, bank)
        herrings = [trap for trap in traps if not trap.is_decoy]
        counted = [*(trap for trap in plain if trap.is_decoy), *herrings]
        decoys = [mask.bit_count() for mask in visible_decoys(board, claims, bank)]
        if aim.tidy and decoys != [GROUP_SIZE] * aim.decoy:
            return None
        if aim.plain and len(herrings) > sum(not trap.is_decoy for trap in plain):
            return None
        if len(counted) < aim.traps or (aim.traps and not any_by_meaning(board, counted, bank)):
            return None
        estimate = difficulty(board, plain, bank)
        return replace(board, traps=plain, difficulty=estimate) if self._suits(aim, estimate) else None
