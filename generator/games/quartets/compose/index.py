"""A bank as columns of numbers, worked out once, so that all of it can be weighed afresh each day."""

from collections.abc import Iterable, Sequence
from functools import cached_property
from itertools import count

import numpy as np
from numpy.typing import NDArray

from generator.games.quartets.bank.bank import Bank, Category
from generator.games.quartets.bank.homes import FEWEST_HOMES, Homes, Lodging
from generator.games.quartets.board import GROUP_SIZE, LEVELS, is_blank
from generator.games.quartets.proof.difficulty import points

MOST_LODGINGS = 40
"""Of one decoy. Its layouts grow as the fourth power of this."""

Numbers = NDArray[np.intp]
Flags = NDArray[np.bool_]


def _column(values: Iterable[int]) -> Numbers:
    return np.fromiter(values, np.intp)


class Queue:
    """Categories that take turns, each known by its number."""

    def __init__(self, categories: Sequence[Category]) -> None:
        self.categories = np.array(categories, object)
        self.keys = {category.key: number for number, category in enumerate(categories)}
        self.favourites = np.array([category.favourite for category in categories], np.bool_)


class Index:
    """The dealt categories, and their words."""

    def __init__(self, homes: Homes) -> None:
        self.homes = homes
        self.bank = bank = homes.bank
        self.dealt = Queue(bank.dealt)
        self.numbers = dict(zip(bank.dealt, count()))
        self.levels = {level: _column(self.numbers[c] for c in bank.levels[level]) for level in LEVELS}
        self.points = _column(map(points, bank.dealt))
        self.blanks = _column(is_blank(c.name) for c in bank.dealt)
        kinds = [c.rule.kind if c.rule else "" for c in bank.dealt]
        self.kinds = _column(map(sorted({"", *kinds}).index, kinds))
        """Each one's kind of rule; 0 for none."""
        self.words = dict(zip(bank.words, count()))
        self.held = _column(self.words[word] for c in bank.dealt for word in bank.playable[c])
        self.holders = _column(self.numbers[c] for c in bank.dealt for _ in bank.playable[c])

    @cached_property
    def layouts(self) -> "Layouts":
        return Layouts(self)


class Layouts:
    """Every way to lay each showy decoy; or if the bank marks none, each of its plain categories."""

    def __init__(self, index: Index) -> None:
        homes, bank = index.homes, index.bank
        decoys = homes.layable or [c for c in bank.dealt if c.by_meaning]
        own = [some[:: len(some) // (MOST_LODGINGS + 1) + 1] for some in map(homes.of, decoys)]
        self.decoys = Queue(decoys)
        self.lodgings = [lodging for some in own for lodging in some]
        self.decoy = _column(number for number, some in enumerate(own) for _ in some)
        self.word = _column(index.words[word] for word, _ in self.lodgings)
        self.home = _column(index.numbers[home] for _, home in self.lodgings)

        fours = _fours(bank, own, np.searchsorted(self.decoy, self.decoy))
        level = _column(LEVELS.index(home.level) for _, home in self.lodgings)
        by_level = np.full(fours.shape, -1)
        np.put_along_axis(by_level, level[fours], self.home[fours], axis=0)
        enough = (by_level >= 0).sum(axis=0) >= FEWEST_HOMES
        self.fours = fours.compress(enough, axis=1)
        """A column for each layout: the numbers of its four lodgings."""
        self.homes = by_level.compress(enough, axis=1)
        """A column for each layout: its home at each level, or -1."""

    def among(self, free: Flags) -> Numbers:
        """The layouts that need only some `free` lodgings."""
        found = np.flatnonzero(free.take(self.fours[0]))
        for row in self.fours[1:]:
            found = found.compress(free.take(row.take(found)))
        return found


def _fours(bank: Bank, own: Sequence[Sequence[Lodging]], firsts: Numbers) -> Numbers:
    """Each four of one decoy's lodgings that all go together. `firsts` is where each one's decoy starts."""
    rows = b"".join(row.ljust(MOST_LODGINGS, b"\0") for some in own for row in _partners(bank, some))
    partners = np.frombuffer(rows, np.bool_).reshape(-1, MOST_LODGINGS)
    chosen, left = np.arange(len(partners))[None], partners
    for size in range(2, GROUP_SIZE + 1):
        parent, place = np.divmod(np.flatnonzero(left), MOST_LODGINGS)
        chosen = np.vstack([chosen[:, parent], firsts[chosen[0, parent]] + place])
        if size < GROUP_SIZE:
            left = left[parent] & partners[chosen[-1]]
    return chosen


def _partners(bank: Bank, lodgings: Sequence[Lodging]) -> Iterable[bytes]:
    """For each lodging, a flag for each earlier one: can the two share a board, and set no loose herring?"""
    words = {word for word, _ in lodgings}
    barred = {
        home: {word for word in words & bank.claims[home] if not home.plainly_claims(word)}
        | (words & bank.giveaways[home])
        for _, home in lodgings
    }
    for at, (word, home) in enumerate(lodgings):
        kin, alike, unwanted, level = bank.kin[word], bank.alike[home], barred[home], home.level
        yield bytes(
            [
                other not in kin
                and (its_home is home or (its_home.level != level and its_home not in alike))
                and other not in unwanted
                and word not in barred[its_home]
                for other, its_home in lodgings[:at]
            ]
        )
