"""What is rested on a day, and what is most overdue."""

from collections import Counter
from collections.abc import Collection, Iterator
from dataclasses import dataclass
from datetime import date
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from generator.core.chance import Chance
from generator.core.usage import UsageHistory
from generator.games.quartets.bank.bank import Category, Link
from generator.games.quartets.bank.homes import Layout
from generator.games.quartets.board import GROUP_SIZE, LEVELS
from generator.games.quartets.compose.aims import Aim
from generator.games.quartets.compose.index import NO_HOME, Flags, Index, Numbers, Queue

FAVOUR = 1.6
"""A favourite comes round this many times as fast."""
OVERDUE = 1.25
"""After this many rounds of the bank, a category is as overdue as it can be."""
KIND_REST = 2
"""Days without rhymes after a rhyme, and so on: a player who has just seen a trick finds it at once."""
MOST_STALE = 0.5
"""The share of a level that may rest for that reason."""
LAYOUTS_EACH = 4
"""The most layouts of one decoy that are tried."""
SPENT = -np.inf


@dataclass(frozen=True)
class Rota:
    """One day's order of the categories and decoys. Its arrays go by the numbers of the `index`."""

    index: Index
    decoy_share: float
    day: date
    history: UsageHistory
    chance: Chance

    @cached_property
    def gaps(self) -> Numbers:
        """The days from each dealt category's nearest use."""
        return self.history.gaps(self.day, "category", self.index.dealt.keys)

    @cached_property
    def turns(self) -> NDArray[np.float64]:
        """How overdue each dealt category is."""
        return self._overdue(self.index.dealt, self.gaps, len(self.gaps) / len(LEVELS))

    @cached_property
    def levels(self) -> dict[str, Numbers]:
        """Each level's categories, the most overdue first."""
        levels = self.index.levels
        return {level: some[np.argsort(-self.turns[some], kind="stable")] for level, some in levels.items()}

    @cached_property
    def decoy_gaps(self) -> Numbers:
        """The days from each decoy's nearest use."""
        return self.history.gaps(self.day, "decoy", self.index.layouts.decoys.keys)

    @cached_property
    def decoy_turns(self) -> NDArray[np.float64]:
        """How overdue each decoy is."""
        gaps = self.decoy_gaps
        return self._overdue(self.index.layouts.decoys, gaps, len(gaps) / self.decoy_share)

    @cached_property
    def stale(self) -> Flags:
        """Wordplay of a kind just used, and the blanks after a blank, unless there is little else."""
        index, stale = self.index, np.zeros(len(self.gaps), np.bool_)
        for level, kinds, rest in (("purple", index.kinds, KIND_REST), ("blue", index.blanks, 1)):
            some = index.levels[level]
            alike = np.zeros(len(some), np.bool_)
            for kind in set(kinds[some[self.gaps[some] <= rest]].tolist()) - {0}:
                alike |= kinds[some] == kind
            stale[some] = alike & (alike.sum() <= MOST_STALE * len(some))
        return stale

    def _overdue(self, queue: Queue, gaps: Numbers, cycle: float) -> NDArray[np.float64]:
        """How overdue each is, where using them all takes `cycle` days. Ties are broken by chance.

        Time runs faster for a favourite. It stops once all the others have had their turn, so that a new
        site, on which nothing has been used, does not spend its favourites first.
        """
        paces = np.where(queue.favourites, FAVOUR, 1)
        luck = self.chance.fractions(len(gaps))
        overdue: NDArray[np.float64] = np.minimum(gaps * paces, int(OVERDUE * cycle) + 1) + paces * luck
        return overdue


class Stock:
    """What an aim may use on a day, if the wordplay must bring one of some `purple_points`."""

    def __init__(self, rota: Rota, aim: Aim, avoid: Collection[str], purple_points: Collection[int]) -> None:
        self.rota, self.aim, index = rota, aim, rota.index
        self.resting: set[str] = set()
        """The words that may not be dealt."""
        self._free_words = rota.history.gaps(rota.day, "word", index.words) > self._rest("word")
        """Whether each word of the index may be."""
        if aim.spacing:
            self.resting = {*rota.history.within(rota.day, "word", aim.spacing["word"]), *avoid}
            self._free_words[[index.words[word] for word in avoid if word in index.words]] = False

        self._free_counts = np.bincount(index.holders, self._free_words[index.held], len(rota.gaps))
        """How many free words each category has."""
        usable = self._usable(purple_points)
        in_play = {level: some[: aim.in_play(len(some))] for level, some in rota.levels.items()}
        self._idle = {level: some[usable[some]] for level, some in in_play.items()}
        self.idle: dict[str, list[Category]] = {
            level: index.dealt.categories[some].tolist() for level, some in self._idle.items()
        }
        """The categories in play at each level, the most overdue first. Each has four rested words."""
        self.ready = set().union(*self.idle.values())
        self._links: dict[tuple[Category, bool], list[Link]] = {}

    def rested(self, kind: str, what: str) -> bool:
        return self.rota.history.gap(self.rota.day, kind, what) > self._rest(kind)

    def links(self, category: Category, strong: bool) -> list[Link]:
        """A category's links, or its `strong` ones, of which the word and both ends may be used."""
        if (category, strong) not in self._links:
            bank, ready = self.rota.index.bank, self.ready
            claimants = self._can_spare_a_word if strong else ready
            self._links[category, strong] = [
                link
                for link in (bank.strong_links if strong else bank.links)[category]
                if link.owner in ready and link.claimant in claimants
                if link.word not in self.resting and self.rested("herring", link.word)
            ]
        return self._links[category, strong]

    def layouts(self, *, every_level: bool) -> Iterator[tuple[Category, Layout]]:
        """The rested decoys in homes that are in play: first those that use what is most overdue."""
        table = self.rota.index.layouts
        numbers, worth = self._usable_layouts(every_level=every_level)
        decoys = table.decoy_of(numbers)
        tried: Counter[int] = Counter()
        # Few of them are ever asked for, so they are not sorted.
        while len(worth) and worth[best := worth.argmax()] != SPENT:
            decoy = decoys[best]
            yield table.decoys.categories[decoy], table.layout(numbers[best])
            tried[decoy] += 1
            worth[best if tried[decoy] < LAYOUTS_EACH else decoys == decoy] = SPENT

    @cached_property
    def _can_spare_a_word(self) -> set[Category]:
        """Those in play that still have four free words when another group takes one as its herring."""
        return self.ready.intersection(self.rota.index.dealt.categories[self._free_counts > GROUP_SIZE])

    def _usable_layouts(self, *, every_level: bool) -> tuple[Numbers, NDArray[np.float64]]:
        """The numbers of the layouts that may be used, and how overdue the decoy and homes of each are."""
        rota, table = self.rota, self.rota.index.layouts
        ready = np.zeros(len(rota.gaps), np.bool_)
        ready[np.concatenate([*self._idle.values()])] = True
        is_due = rota.decoy_gaps > self._rest("decoy")
        found = table.among(ready[table.home] & self._free_words[table.word] & is_due[table.decoy])
        if every_level:
            found = found[(table.homes.take(found, axis=1) != NO_HOME).all(axis=0)]
        # NO_HOME picks the last of these: a level with no home can take whatever is most overdue.
        turns = np.append(rota.turns, min(rota.turns[some[0]] for some in self._idle.values()))
        homes = table.homes.take(found, axis=1)
        return found, sum(turns.take(homes), rota.decoy_turns.take(table.decoy_of(found)))

    def _usable(self, purple_points: Collection[int]) -> Flags:
        """Whether each category is rested, has four free words, and has wordplay that suits the aim."""
        rota, index = self.rota, self.rota.index
        usable: Flags = (self._free_counts >= GROUP_SIZE) & (rota.gaps > self._rest("category"))
        if self.aim.varied:
            usable &= ~rota.stale
        purple = index.levels["purple"]
        usable[purple] &= (index.points[purple, None] == list(purple_points)).any(axis=1)
        return usable

    def _rest(self, kind: str) -> int:
        return self.aim.spacing[kind] if self.aim.spacing else -1
