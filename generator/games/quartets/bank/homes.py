"""Where a decoy's words can live. A home is a category that deals one of them, in another sense."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property
from typing import NamedTuple

from generator.games.quartets.bank.bank import Bank, Category
from generator.games.quartets.board import GROUP_SIZE, fits_a_tile

FEWEST_HOMES = 3
"""A showy decoy lies over at least this many of a board's groups."""
TELLING = 3
"""A category means what a decoy means when the decoy claims this many of its words."""
MOST_LODGINGS = 40
"""The most that are tried for one decoy. Its layouts grow as the fourth power of this."""


class Lodging(NamedTuple):
    """One of a decoy's words, and a home for it."""

    word: str
    home: Category


Layout = tuple[Lodging, ...]
"""Four different words of a decoy, in homes that can share a board."""


class Options(NamedTuple):
    """The lodgings from which one decoy is laid."""

    lodgings: Sequence[Lodging]
    partners: Sequence[bytes]
    """For each lodging, a flag for each earlier one: can the two share a board, and set no loose herring?"""

    def layouts(self) -> Iterator[Layout]:
        """Every way to house four words over three or four groups."""
        return self._grown((), range(len(self.lodgings)))

    def _grown(self, chosen: Layout, may_join: Sequence[int]) -> Iterator[Layout]:
        for at in may_join:
            more = (*chosen, self.lodgings[at])
            if len(more) < GROUP_SIZE:
                yield from self._grown(more, [it for it in may_join if it < at and self.partners[at][it]])
            elif len({home for _, home in more}) >= FEWEST_HOMES:
                yield more


def mean_the_same(bank: Bank, decoy: Category, home: Category) -> bool:
    """Would a player take the home for the decoy itself, or for a part of it?"""
    return len(bank.claims[decoy].intersection(bank.playable[home])) >= TELLING or (
        home.by_meaning and len(bank.claims[home].intersection(bank.playable[decoy])) >= GROUP_SIZE
    )


class Homes:
    """The homes of every decoy, looked up once."""

    def __init__(self, bank: Bank) -> None:
        self.bank = bank
        self.showy = [category for category in bank.categories if category.showy]
        self._lodgings: dict[Category, list[Lodging]] = {}
        self._options: dict[Category, Options] = {}

    def of(self, decoy: Category) -> list[Lodging]:
        """Each home of each of its words, but for those that mean what it means."""
        if decoy not in self._lodgings:
            bank = self.bank
            self._lodgings[decoy] = [
                Lodging(word, home)
                for word in bank.playable[decoy]
                for home in bank.owners[word]
                if home is not decoy and fits_a_tile(word) and not mean_the_same(bank, decoy, home)
            ]
        return self._lodgings[decoy]

    def options(self, decoy: Category) -> Options:
        """Its lodgings, thinned evenly to MOST_LODGINGS, and which of them go together."""
        if decoy not in self._options:
            every = self.of(decoy)
            some = every[:: len(every) // (MOST_LODGINGS + 1) + 1]
            self._options[decoy] = Options(some, list(_partners(self.bank, some)))
        return self._options[decoy]

    @cached_property
    def layable(self) -> list[Category]:
        """The showy decoys that have a layout."""
        return [decoy for decoy in self.showy if any(self.options(decoy).layouts())]

    @cached_property
    def hosted_by(self) -> dict[Category, list[Category]]:
        """For each dealt category, the layable decoys that it is a home to."""
        hosted: dict[Category, list[Category]] = {category: [] for category in self.bank.dealt}
        for decoy in self.layable:
            for home in dict.fromkeys(home for _, home in self.of(decoy)):
                hosted[home].append(decoy)
        return hosted

    def ways(self, decoy: Category, limit: int) -> int:
        """How many different sets of homes can hold four of its words, counting no further than `limit`."""
        found = set()
        for layout in self.options(decoy).layouts():
            found.add(frozenset(home for _, home in layout))
            if len(found) == limit:
                break
        return len(found)

    def takers(self, word: str) -> list[Category]:
        """The purple categories whose rule would take a word that they do not deal yet."""
        return [
            category
            for category in self.bank.claimants(word)
            if category.level == "purple" and word not in category.words and category.notes([word])
        ]


def _partners(bank: Bank, lodgings: Sequence[Lodging]) -> Iterable[bytes]:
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
