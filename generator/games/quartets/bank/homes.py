"""Where a decoy's words can live. A home is a category that deals one of them, in another sense."""

from collections.abc import Iterator, Sequence
from functools import cached_property
from typing import NamedTuple

from generator.games.quartets.bank.bank import Bank, Category
from generator.games.quartets.board import GROUP_SIZE, fits_a_tile

FEWEST_HOMES = 3
"""A showy decoy lies over at least this many of a board's groups."""
TELLING = 3
"""A category means what a decoy means when the decoy claims this many of its words."""


class Lodging(NamedTuple):
    """One of a decoy's words, and a home for it."""

    word: str
    home: Category


Layout = tuple[Lodging, ...]
"""Four different words of a decoy, in homes that can share a board."""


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

    @cached_property
    def layable(self) -> list[Category]:
        """The showy decoys whose words have homes enough."""
        return [decoy for decoy in self.showy if any(layouts(self.of(decoy)))]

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
        for layout in layouts(self.of(decoy)):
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


def layouts(lodgings: Sequence[Lodging], chosen: Layout = ()) -> Iterator[Layout]:
    """Every way to house four words over three or four groups, those from early in `lodgings` first."""
    if len(chosen) == GROUP_SIZE:
        yield chosen
        return
    homes = {home for _, home in chosen}
    if len(chosen) - len(homes) == GROUP_SIZE - FEWEST_HOMES:
        lodgings = [lodging for lodging in lodgings if lodging.home not in homes]
    if len({word for word, _ in lodgings}) < GROUP_SIZE - len(chosen):
        return
    for at, lodging in enumerate(lodgings):
        word, home = lodging
        rest = [
            other
            for other in lodgings[at + 1 :]
            if other.word != word and (other.home is home or other.home.level != home.level)
        ]
        yield from layouts(rest, (*chosen, lodging))
