"""One attempt at a board: start from a category, walk to its neighbours, and force the shared words in."""

from collections import defaultdict
from collections.abc import Callable, Sequence

from generator.chance import Chance
from generator.quartets.bank import Bank, Category, Link
from generator.quartets.board import GROUP_SIZE, LEVELS, Board, fits_a_tile

LINK_TRIES = 80
FAINT_LINK_ODDS = 10
"""A link to a word that the claimant could not itself deal is followed only one time in this many."""
MOST_FORCED = 2
"""The most tiles of one group that are put in for a trap."""

Rested = Callable[[str, str], bool]
"""Has this category, word or herring had its rest?"""


class Draft:
    """Each step returns whether it succeeded. Unless `tidy`, tiles may share stems, show names or be long."""

    def __init__(self, bank: Bank, rested: Rested, chance: Chance, *, tidy: bool) -> None:
        self.bank = bank
        self.rested = rested
        self.chance = chance
        self.tidy = tidy
        self.categories: dict[str, Category] = {}
        self.tiles: dict[Category, list[str]] = defaultdict(list)
        self.barred: set[str] = set()

    def add_category(self, category: Category) -> bool:
        if not self._admits(category):
            return False
        self.categories[category.level] = category
        if self.tidy:
            self.barred |= self.bank.giveaways[category]
        return True

    def add_herring(self, *, plain: bool) -> bool:
        """Follow a link from a category already chosen, to one of a free level or to another chosen one."""
        links = [link for category in self.categories.values() for link in self.bank.links[category]]
        for _ in range(min(LINK_TRIES, FAINT_LINK_ODDS * len(links))):
            word, owner, claimant = link = self.chance.pick(links)
            wanted = link.is_plain if plain else word in claimant.words or self.chance.one_in(FAINT_LINK_ODDS)
            if wanted and self._admits(claimant) and self.rested("herring", word) and self._can_force(link):
                return self.add_category(claimant) and self._force(link)
        return False

    def add_decoy(self) -> bool:
        """Pick an outsider that could deal a word of a chosen category, and force in four words that it could."""
        chosen = self.categories.values()
        leads = [link for c in chosen for link in self.bank.links[c] if link.owner is c and link.is_plain]
        if not leads:
            return False
        decoy = self.chance.pick(leads).claimant
        links = [link for link in self.bank.links[decoy] if link.claimant is decoy and link.is_plain]
        forced = 0
        for link in self.chance.shuffled(links):
            forced += forced < GROUP_SIZE and self._can_force(link) and self._force(link)
        return forced == GROUP_SIZE

    def fill(self) -> bool:
        """Complete the groups with words that set no further herring, as far as the bank has them."""
        for category in self.categories.values():
            words = self.chance.shuffled(self.bank.playable[category])
            for word in words:
                if len(self.tiles[category]) < GROUP_SIZE and self._is_filler(category, word):
                    self._add_tile(category, word)
            if not self.tidy:
                for word in words:
                    self._add_tile(category, word)
        return all(len(self.tiles[category]) == GROUP_SIZE for category in self.categories.values())

    def free_levels(self) -> Sequence[str]:
        return [level for level in LEVELS if level not in self.categories]

    def board(self) -> Board:
        categories = (self.categories[level] for level in LEVELS)
        return Board(tuple(category.group(self.tiles[category]) for category in categories))

    def _admits(self, category: Category) -> bool:
        if category.level in self.categories:
            return self.categories[category.level] is category
        giveaways = self.bank.giveaways[category] if self.tidy else frozenset()
        return self.rested("category", category.name.upper()) and all(
            giveaways.isdisjoint(words) for words in self.tiles.values()
        )

    def _can_force(self, link: Link) -> bool:
        return self._admits(link.owner) and len(self.tiles[link.owner]) < MOST_FORCED and self._is_free(link.word)

    def _force(self, link: Link) -> bool:
        return self.add_category(link.owner) and self._add_tile(link.owner, link.word)

    def _is_free(self, word: str) -> bool:
        return word not in self.barred and self.rested("word", word)

    def _is_filler(self, owner: Category, word: str) -> bool:
        return self._is_free(word) and not any(
            word in self.bank.claims[other] for other in self.categories.values() if other is not owner
        )

    def _add_tile(self, category: Category, word: str) -> bool:
        tiles = self.tiles[category]
        if len(tiles) == GROUP_SIZE or not self._is_free(word):
            return False
        if self.tidy and (not fits_a_tile(word) or category.source(word) in map(category.source, tiles)):
            return False
        tiles.append(word)
        self.barred |= self.bank.kin[word] if self.tidy else {word}
        return True
