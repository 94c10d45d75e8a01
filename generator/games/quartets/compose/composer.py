"""Composes a day's board: draft, judge, throw away, and lower the aim only when the bank cannot meet it."""

from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from datetime import date
from functools import cache, cached_property, partial
from itertools import chain, islice

from generator.core.chance import Chance
from generator.core.usage import NEVER, UsageHistory
from generator.games.quartets.bank.bank import Category
from generator.games.quartets.bank.homes import Homes, Lodging, layouts
from generator.games.quartets.board import GROUP_SIZE, LEVELS, Board, is_blank
from generator.games.quartets.compose.aims import Aim, aims
from generator.games.quartets.compose.draft import Draft
from generator.games.quartets.compose.judge import Flaw, find_flaw
from generator.games.quartets.compose.policy import Policy
from generator.games.quartets.compose.spacing import uses
from generator.games.quartets.proof.difficulty import (
    BURIED,
    HARDEST,
    SHORT_BOARDS,
    difficulty,
    estimate,
    points,
    shortness,
)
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
FAVOUR = 1.6
"""A favourite comes round this many times as fast."""
OVERDUE = 1.25
"""After this many rounds of the bank, a category is as overdue as it can be."""
DECOYS_WEIGHED, LAYOUTS_EACH = 30, 4
"""Finding layouts is slow, so they are weighed for this many decoys at a time, and this many of each."""
IDLEST = 4
"""The first attempt chooses among this many of a level's longest-unused categories; later ones look wider."""
PICKS = 6
"""How often the levels that no trap needs are chosen again in search of the day's difficulty."""
KIND_REST = 2
"""Days without rhymes after a rhyme, and so on: a player who has just seen a trick finds it at once."""
MOST_SAMEY = 0.5
"""The share of a level that may rest for that reason."""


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
        """Wordplay of a kind just used, and the blanks after a blank, unless there is little else."""
        purple, blue = self._rotas["purple"], self._rotas["blue"]
        kinds = {c.rule.kind for c in purple if c.rule and self._gaps.get(c.key, NEVER) <= KIND_REST}
        alike = {c for c in purple if c.rule and c.rule.kind in kinds}
        blanks = {c for c in blue if is_blank(c.name)}
        if all(self._gaps.get(c.key, NEVER) > 1 for c in blanks):
            blanks = set()
        return {
            c
            for some, level in ((alike, purple), (blanks, blue))
            if len(some) <= MOST_SAMEY * len(level)
            for c in some
        }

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
        # Most boards have one point for their traps, so the wordplay alone can rule a day's difficulty out.
        fits = {it: self._suits(aim, it + 1) for it in (0, BURIED)}
        return idle | {"purple": [c for c in idle["purple"] if fits[points(c)]]}

    def _rested(self, aim: Aim, kind: str, what: str) -> bool:
        if aim.spacing is None:
            return True
        return self.history.gap(self.day, kind, what) > aim.spacing[kind] and not (
            kind == "word" and what in self.avoid
        )

    def _suits(self, aim: Aim, known: int, short: int | None = None) -> bool:
        """Are these points near enough to the day's difficulty, at this shortness or at any?"""
        wanted = self.policy.week[self.day.weekday()]
        shorts = range(len(SHORT_BOARDS) + 1) if short is None else [short]
        return wanted is None or any(abs(estimate(known, it) - wanted) <= aim.slack for it in shorts)

    def _draft(self, aim: Aim, ready: Collection[Category]) -> Draft:
        return Draft(self.homes.bank, ready, lambda *use: self._rested(aim, *use), self.chance, tidy=aim.tidy)

    @cached_property
    def _decoys(self) -> dict[Category, float]:
        """How overdue each showy decoy is; or if the bank marks none, each of its plain categories."""
        decoys = self.homes.layable or [c for c in self.homes.bank.dealt if c.by_meaning]
        return self._due(decoys, self.history.gaps(self.day, "decoy"), len(decoys) / self.policy.decoy_share)

    def _round_decoys(self, aim: Aim, idle: Mapping[str, list[Category]]) -> Iterator[Draft]:
        """Drafts that each start from a decoy: first those that use what is most overdue."""
        turns = {category: self._turns[category] for some in idle.values() for category in some}
        is_rested = cache(partial(self._rested, aim, "word"))
        unhoused = dict.fromkeys(LEVELS, min(turns[some[0]] for some in idle.values()))

        def worth(decoy: Category, lodgings: Sequence[Lodging]) -> float:
            """How overdue the decoy is, with the first of these homes at each level."""
            homes = unhoused | {home.level: turns[home] for _, home in reversed(lodgings)}
            return self._decoys[decoy] + sum(homes.values())

        free = {
            decoy: sorted(
                (it for it in self.homes.of(decoy) if it.home in turns and is_rested(it.word)),
                key=lambda lodging: -turns[lodging.home],
            )
            for decoy in self._decoys
            if self._rested(aim, "decoy", decoy.key)
        }
        hopeful = sorted(free, key=lambda decoy: -worth(decoy, free[decoy]))
        for start in range(0, len(hopeful), DECOYS_WEIGHED):
            options = [
                (decoy, layout)
                for decoy in hopeful[start : start + DECOYS_WEIGHED]
                for layout in islice(layouts(free[decoy]), LAYOUTS_EACH)
            ]
            for decoy, layout in sorted(options, key=lambda option: -worth(*option)):
                draft = self._draft(aim, turns)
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
            known = draft.points_with(others)
            if self._suits(aim, known):
                short = not any(self._suits(aim, known, it) for it in range(len(SHORT_BOARDS)))
                is_whole = all(map(draft.add_category, others)) and draft.fill(short=short)
                return is_whole and self._suits(aim, known, shortness(chain(*draft.tiles.values())))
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
        return replace(board, traps=plain, difficulty=rated) if self._suits(aim, rated, 0) else None
