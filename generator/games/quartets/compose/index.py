"""A bank as columns of numbers, worked out once, so that all of it can be weighed afresh each day."""

from collections.abc import Iterable, Sequence
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from generator.games.quartets.bank.bank import Category
from generator.games.quartets.bank.homes import FEWEST_HOMES, MOST_LODGINGS, Homes, Layout, Lodging, Options
from generator.games.quartets.board import GROUP_SIZE, LEVELS, is_blank
from generator.games.quartets.proof.difficulty import points

NO_HOME = -1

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
    """The dealt categories and their words, each known by its number."""

    def __init__(self, homes: Homes) -> None:
        self.homes = homes
        self.bank = bank = homes.bank
        self.dealt = Queue(bank.dealt)
        self.numbers = {category: number for number, category in enumerate(bank.dealt)}
        self.words = {word: number for number, word in enumerate(bank.words)}
        self.levels = {level: _column(self.numbers[c] for c in bank.levels[level]) for level in LEVELS}

        # A row for each category: what its wordplay adds, whether it is a blank, and its kind of rule or 0.
        kinds = [c.rule.kind if c.rule else "" for c in bank.dealt]
        self.points = _column(map(points, bank.dealt))
        self.blanks = _column(is_blank(c.name) for c in bank.dealt)
        self.kinds = _column(map(sorted({"", *kinds}).index, kinds))

        # A row for each word of each category: the word, and the category.
        self.held = _column(self.words[word] for c in bank.dealt for word in bank.playable[c])
        self.holders = _column(self.numbers[c] for c in bank.dealt for _ in bank.playable[c])
        self._characters: dict[Lodging, tuple[int, int]] = {}

    def characters(self, lodging: Lodging) -> tuple[int, int]:
        """The fewest and the most that a home's group can have, with the lodger in it."""
        if lodging not in self._characters:
            word, home = lodging
            others = sorted([len(other) for other in self.bank.playable[home] if other != word])
            fewest, most = sum(others[: GROUP_SIZE - 1]), sum(others[1 - GROUP_SIZE :])
            self._characters[lodging] = len(word) + fewest, len(word) + most
        return self._characters[lodging]

    @cached_property
    def layouts(self) -> "Layouts":
        return Layouts(self)


class Layouts:
    """Every way to lay each showy decoy; or if the bank marks none, each of its plain categories."""

    def __init__(self, index: Index) -> None:
        bank = index.bank
        decoys = index.homes.layable or [c for c in bank.dealt if c.by_meaning]
        by_decoy = [index.homes.options(decoy) for decoy in decoys]
        self.decoys = Queue(decoys)
        self.lodgings = [lodging for some in by_decoy for lodging in some.lodgings]

        # A row for each lodging: its decoy, its word, its home, and that home's level.
        self.decoy = _column(number for number, some in enumerate(by_decoy) for _ in some.lodgings)
        self.word = _column(index.words[word] for word, _ in self.lodgings)
        self.home = _column(index.numbers[home] for _, home in self.lodgings)
        level = _column(LEVELS.index(home.level) for _, home in self.lodgings)

        fours = _fours(by_decoy)
        homes = np.full(fours.shape, NO_HOME)
        np.put_along_axis(homes, level[fours], self.home[fours], axis=0)
        enough = (homes != NO_HOME).sum(axis=0) >= FEWEST_HOMES
        self.fours = fours.compress(enough, axis=1)
        """A column for each layout: the numbers of its four lodgings."""
        self.homes = homes.compress(enough, axis=1)
        """A column for each layout: its home at each level, or NO_HOME."""

    def among(self, free: Flags) -> Numbers:
        """The numbers of the layouts whose lodgings are all `free`."""
        found = np.flatnonzero(free.take(self.fours[0]))
        for row in self.fours[1:]:
            found = found.compress(free.take(row.take(found)))
        return found

    def decoy_of(self, layouts: Numbers) -> Numbers:
        firsts: Numbers = self.fours[0].take(layouts)
        return self.decoy[firsts]

    def layout(self, number: int) -> Layout:
        return tuple(self.lodgings[it] for it in self.fours[:, number].tolist())


def _fours(by_decoy: Sequence[Options]) -> Numbers:
    """A column for each four of one decoy's lodgings that all go together.

    Each set starts as one lodging, and grows by each earlier one that is a partner of all that it has.
    """
    rows = b"".join(row.ljust(MOST_LODGINGS, b"\0") for some in by_decoy for row in some.partners)
    partners = np.frombuffer(rows, np.bool_).reshape(-1, MOST_LODGINGS)
    numbers = np.arange(len(partners))
    first_of_decoy = numbers - _column(place for some in by_decoy for place in range(len(some.lodgings)))
    sets, may_join = numbers[None], partners
    for size in range(2, GROUP_SIZE + 1):
        grown, place = np.divmod(np.flatnonzero(may_join), MOST_LODGINGS)
        joining = first_of_decoy[sets[0, grown]] + place
        sets = np.vstack([sets[:, grown], joining])
        if size < GROUP_SIZE:
            may_join = may_join[grown] & partners[joining]
    return sets
