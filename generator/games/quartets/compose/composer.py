"""Composes a day's board: draft, judge, throw away, and lower the aim only when the bank cannot meet it."""

from collections.abc import Collection, Iterable, Iterator, Mapping
from dataclasses import dataclass, replace
from datetime import date
from functools import cached_property
from itertools import islice

from generator.core.chance import Chance
from generator.core.usage import NEVER, UsageHistory
from generator.games.quartets.bank.bank import Category
from generator.games.quartets.bank.homes import Homes, layouts
from generator.games.quartets.board import GROUP_SIZE, LEVELS, Board
from generator.games.quartets.compose.aims import Aim, aims
from generator.games.quartets.compose.draft import Draft
from generator.games.quartets.compose.judge import Flaw, find_flaw
from generator.games.quartets.compose.policy import Policy
from generator.games.quartets.compose.spacing import uses
from generator.games.quartets.proof.difficulty import BURIED, EASIEST, HARDEST, difficulty, estimate, points
from generator.games.quartets.proof.traps import (
    any_by_meaning,
    claims_on,
    find_traps,
    plain_traps,
    visible_decoys,
)

FEWEST_ATTEMPTS, MOST_ATTEMPTS = 40, 600
MOST_FOR_DIFFICULTY = 100
"""The attempts that an aim gets if it asks for a difficulty, which some banks seldom reach."""
FAVOUR = 2
"""A favourite comes round this many times as fast."""
OVERDUE = 1.25
"""After this many rounds of the bank, a category is as overdue as it can be."""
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
        for aim in aims(self.policy, decoy=self.policy.has_decoy(self.day)):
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
    def _gaps(self) -> dict[str, int]:
        """Days since each category that has been dealt was, by its key."""
        return self.history.gaps(self.day, "category")

    @cached_property
    def _turns(self) -> dict[Category, float]:
        return self._due(self.homes.bank.dealt, self._gaps, len(self.homes.bank.dealt) / len(LEVELS))

    def _due(
        self, categories: Iterable[Category], gaps: Mapping[str, int], cycle: float
    ) -> dict[Category, float]:
        """How overdue each is, where using them all takes `cycle` days. Ties are broken by chance.

        Time runs faster for a favourite. It stops once all the others have had their turn, so that a new
        site, on which nothing has been used, does not spend its favourites first.
        """
        longest, fraction = int(OVERDUE * cycle) + 1, self.chance.fraction
        return {
            c: min(gaps.get(c.key, longest) * (pace := FAVOUR if c.favourite else 1), longest)
            + pace * fraction()
            for c in categories
        }

    @cached_property
    def _rotas(self) -> dict[str, list[Category]]:
        """Each level's categories, the most overdue first."""
        levels = self.homes.bank.levels
        return {level: sorted(levels[level], key=self._turns.__getitem__, reverse=True) for level in LEVELS}

    @cached_property
    def _samey(self) -> set[Category]:
        """The categories whose kind of wordplay was just used, unless the bank has too little else."""
        purple = self._rotas["purple"]
        kinds = {c.rule.kind for c in purple if c.rule and self._gaps.get(c.key, NEVER) <= KIND_REST}
        samey = {c for c in purple if c.rule and c.rule.kind in kinds}
        return samey if len(samey) <= MOST_SAMEY * len(purple) else set()

    def _idle(self, aim: Aim) -> dict[str, list[Category]]:
        """The categories in play at each level, the most overdue first."""
        rest, gaps = aim.spacing["category"] if aim.spacing else -1, self._gaps
        samey = self._samey if aim.varied else ()
        idle = {
            level: [
                c for c in some[: aim.in_play(len(some))] if gaps.get(c.key, NEVER) > rest and c not in samey
            ]
            for level, some in self._rotas.items()
        }
        # The wordplay counts for so much that the other parts of a difficulty cannot always make up for it.
        spread = range(HARDEST - EASIEST - BURIED + 1)
        fits = {it: any(self._suits(aim, EASIEST + it + more) for more in spread) for it in (0, BURIED)}
        return idle | {"purple": [c for c in idle["purple"] if fits[points(c)]]}

    def _rested(self, aim: Aim, kind: str, what: str) -> bool:
        if aim.spacing is None:
            return True
        return self.history.gap(self.day, kind, what) > aim.spacing[kind] and not (
            kind == "word" and what in self.avoid
        )

    def _suits(self, aim: Aim, difficulty: int) -> bool:
        wanted = self.policy.week[self.day.weekday()]
        return wanted is None or abs(difficulty - wanted) <= aim.slack

    def _draft(self, aim: Aim, ready: Collection[Category]) -> Draft:
        return Draft(self.homes.bank, ready, lambda *use: self._rested(aim, *use), self.chance, tidy=aim.tidy)

    @cached_property
    def _decoys(self) -> list[Category]:
        """The showy decoys, the most overdue first; or if the bank marks none, its plain categories."""
        decoys = self.homes.layable or [c for c in self.homes.bank.dealt if c.by_meaning]
        due = self._due(decoys, self.history.gaps(self.day, "decoy"), len(decoys) / self.policy.decoy_share)
        return sorted(decoys, key=due.__getitem__, reverse=True)

    def _round_decoys(self, aim: Aim, idle: Mapping[str, list[Category]]) -> Iterator[Draft]:
        """Drafts that each start from a decoy, with its words in their longest-unused homes."""
        ready = set().union(*idle.values())
        for decoy in self._decoys:
            if not self._rested(aim, "decoy", decoy.key):
                continue
            free = [
                it for it in self.homes.of(decoy) if it.home in ready and self._rested(aim, "word", it.word)
            ]
            free.sort(key=lambda lodging: -self._turns[lodging.home])
            for layout in islice(layouts(free), LAYOUTS_EACH):
                homes = {home for _, home in layout}
                whole = estimate(sum(map(points, homes)), trapped=len(homes), purple_strays=False)
                if len(homes) == len(LEVELS) and aim.traps == 1 and not self._suits(aim, whole):
                    continue
                draft = self._draft(aim, ready)
                herrings = (draft.add_herring(plain=True) for _ in range(aim.traps - 1))
                if draft.lay(decoy, layout) and all(herrings):
                    yield draft

    def _round_herrings(self, aim: Aim, idle: Mapping[str, list[Category]]) -> Iterator[Draft]:
        """Drafts that each start from a long-unused category, and follow its links."""
        ready, chance = set().union(*idle.values()), self.chance
        attempts = (
            min(MOST_ATTEMPTS, max(FEWEST_ATTEMPTS, len(self._turns))) if aim.spacing else MOST_ATTEMPTS
        )
        if aim.slack < HARDEST:
            attempts = min(attempts, MOST_FOR_DIFFICULTY)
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
        rated = difficulty(board, plain, bank)
        return replace(board, traps=plain, difficulty=rated) if self._suits(aim, rated) else None
