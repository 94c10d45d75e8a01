"""Composes a day's board: draft, judge, throw away, and lower the aim only when the bank cannot meet it."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass, replace
from datetime import date

from generator.core.chance import Chance
from generator.core.usage import UsageHistory
from generator.games.quartets.bank.homes import Layout
from generator.games.quartets.board import GROUP_SIZE, LEVELS, Board
from generator.games.quartets.compose.aims import Aim, aims
from generator.games.quartets.compose.draft import Draft
from generator.games.quartets.compose.index import Index
from generator.games.quartets.compose.judge import Flaw, find_flaw
from generator.games.quartets.compose.policy import Policy
from generator.games.quartets.compose.rota import Rota, Stock
from generator.games.quartets.compose.spacing import uses
from generator.games.quartets.proof.difficulty import BURIED, HARDEST, difficulty, points, sizes_for
from generator.games.quartets.proof.traps import (
    any_by_meaning,
    claims_on,
    find_traps,
    plain_traps,
    visible_decoys,
)

FEWEST_ATTEMPTS, MOST_ATTEMPTS = 40, 600
MOST_FOR_DIFFICULTY = 60
"""The attempts that an aim gets if it asks for a difficulty, which some banks seldom reach."""
IDLEST = 4
"""The first attempt chooses among this many of a level's longest-unused categories; later ones look wider."""
PICKS = 6
"""How often the levels that no trap needs are chosen again in search of the day's difficulty."""


@dataclass(frozen=True)
class Composer:
    """The search for one day's board."""

    index: Index
    policy: Policy
    day: date
    history: UsageHistory
    chance: Chance
    avoid: Collection[str] = ()

    def compose(self) -> Board | None:
        """A sound board, without the words to `avoid` if at all possible. None if the bank has none."""
        rota = Rota(self.index, self.policy.decoy_share, self.day, self.history, self.chance)
        for aim in aims(self.policy, decoy=self.policy.has_decoy(self.day)):
            # Most boards have one point for their traps, so the wordplay alone can rule a difficulty out.
            stock = Stock(rota, aim, self.avoid, [it for it in (0, BURIED) if self._sizes(aim, it + 1)])
            if not all(stock.idle.values()):
                continue
            drafts = (self._round_decoys if aim.decoy else self._round_herrings)(stock)
            for attempt, draft in enumerate(drafts):
                if self._complete(draft, stock, IDLEST + 2 * attempt):
                    board = self._passed(draft.board(), aim)
                    if board and all(stock.rested(*use) for use in uses(board, self.index.bank)):
                        return board
        return None

    def _levels(self, aim: Aim) -> range:
        """The difficulties that are near enough to the day's."""
        wanted = self.policy.week[self.day.weekday()]
        return range(HARDEST + 1) if wanted is None else range(wanted - aim.slack, wanted + aim.slack + 1)

    def _sizes(self, aim: Aim, known: int) -> range:
        """The numbers of characters with which a board of these points would suit the day."""
        return sizes_for(known, self._levels(aim))

    def _round_decoys(self, stock: Stock) -> Iterator[Draft]:
        """Drafts that each start from a decoy."""
        aim = stock.aim
        may_spare_a_group = aim.traps > 1 or any(self._sizes(aim, it) for it in (0, BURIED))
        for decoy, layout in stock.layouts(every_level=not may_spare_a_group):
            if not self._may_suit(aim, layout):
                continue
            draft = Draft(self.index.bank, stock, self.chance)
            herrings = (draft.add_herring(plain=True) for _ in range(aim.traps - 1))
            if draft.lay(decoy, layout) and all(herrings):
                yield draft

    def _may_suit(self, aim: Aim, layout: Layout) -> bool:
        """A layout that fixes all four groups may have words too long, or too short, for the day."""
        homes = {home.level: home for _, home in layout}
        if len(homes) < len(LEVELS) or aim.traps > 1:
            return True
        sizes = self._sizes(aim, points(homes["purple"]) + 1)
        fewest, most = map(sum, zip(*map(self.index.characters, layout), strict=True))
        return fewest < sizes.stop and most >= sizes.start

    def _round_herrings(self, stock: Stock) -> Iterator[Draft]:
        """Drafts that each start from a long-unused category, and follow its links."""
        aim, bank, chance = stock.aim, self.index.bank, self.chance
        attempts = min(MOST_ATTEMPTS, max(FEWEST_ATTEMPTS, len(bank.dealt))) if aim.spacing else MOST_ATTEMPTS
        if aim.slack < HARDEST:
            attempts = min(attempts, MOST_FOR_DIFFICULTY)
        for attempt in range(attempts):
            draft = Draft(bank, stock, chance)
            draft.add_category(chance.pick(stock.idle[chance.pick(LEVELS)][: IDLEST + 2 * attempt]))
            meant = int(chance.fraction() * aim.traps)
            turns = range(aim.traps)
            if all(draft.add_herring(plain=aim.plain, by_meaning=turn == meant) for turn in turns):
                yield draft

    def _complete(self, draft: Draft, stock: Stock, window: int) -> bool:
        """Choose the levels that no trap needs, so as to suit the day, and fill every group."""
        levels = draft.free_levels()
        for _ in range(PICKS if levels else 1):
            others = [self.chance.pick(stock.idle[level][:window]) for level in levels]
            if sizes := self._sizes(stock.aim, draft.points_with(others)):
                return all(map(draft.add_category, others)) and draft.fill(sizes)
        return False

    def _passed(self, board: Board, aim: Aim) -> Board | None:
        """The board with its traps and difficulty, if it meets the aim."""
        bank = self.index.bank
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
        rated = difficulty(board, plain, bank)
        return replace(board, traps=plain, difficulty=rated) if rated in self._levels(aim) else None
