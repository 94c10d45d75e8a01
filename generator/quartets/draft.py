"""One attempt at a board: start from a category, walk to its neighbours, and force the shared words in."""

from collections import Counter
from collections.abc import Callable, Container, Iterable, Iterator, Mapping, Sequence

from generator.chance import Chance
from generator.quartets.bank import Bank, Category, Link
from generator.quartets.board import GROUP_SIZE, LEVELS, Board, fits_a_tile

MOST_FORCED = 2
"""The most tiles of one group that are put in for a trap."""

Rested = Callable[[str, str], bool]
"""Has this word or herring had its rest?"""


class Draft:
    """Each step returns whether it succeeded.

    A `tidy` draft has no tile that is too long, shares a stem or shows a name, no two categories that are
    alike, and no decoy but the one asked for.
    """

    def __init__(
        self, bank: Bank, ready: Container[Category], rested: Rested, chance: Chance, *, tidy: bool
    ) -> None:
        self.bank = bank
        self.ready = ready
        self.rested = rested
        self.chance = chance
        self.tidy = tidy
        self.categories: dict[str, Category] = {}
        self.tiles: dict[Category, list[str]] = {}
        self.barred: set[str] = set()
        """The tiles, their kin, and what lies behind their wordplay: after HIKE, no BIKE and no LIKE."""
        self.claimed: Counter[Category] = Counter()
        """How many of the tiles each category of the bank claims."""

    def add_category(self, category: Category) -> bool:
        if not self._admits(category):
            return False
        self.categories[category.level] = category
        self.tiles.setdefault(category, [])
        if self.tidy:
            self.barred |= self.bank.giveaways[category]
        return True

    def add_herring(self, *, plain: bool, by_meaning: bool = False) -> bool:
        """Follow a link from a category already chosen. Unless `plain`, one that rests on `also` will do."""
        strong = (
            link for link in self._open(self.bank.strong_links) if link.claimant.by_meaning or not by_meaning
        )
        return self._follow(strong) or (not plain and self._follow(self._open(self.bank.links)))

    def add_decoy(self) -> bool:
        """Find an outsider that could deal a word of a chosen category, and force in four of its own."""
        shared, admits = self.bank.shared, self._admits
        leads = dict.fromkeys(link.owner for chosen in self.tiles for link in shared[chosen])
        for decoy in self.chance.one_by_one(c for c in leads if c.by_meaning and c not in self.tiles):
            usable = [link for link in shared[decoy] if admits(link.owner) and self._is_free(link.word)]
            if len(usable) >= GROUP_SIZE and len(links := self._decoy_links(usable)) >= GROUP_SIZE:
                return any(self._force(link, decoy) and self.claimed[decoy] == GROUP_SIZE for link in links)
        return False

    def fill(self) -> bool:
        """Complete the groups with words that set no further herring, as far as the bank has them."""
        for category, tiles in self.tiles.items():
            others = [self.bank.claims[other] for other in self.tiles if other is not category]
            words = self.bank.playable[category]
            for word in self.chance.one_by_one(words):
                if len(tiles) == GROUP_SIZE:
                    break
                if not any(word in claims for claims in others):
                    self._add_tile(category, word)
            if not self.tidy:
                for word in self.chance.one_by_one(words):
                    self._add_tile(category, word)
            if len(tiles) < GROUP_SIZE:
                return False
        return True

    def free_levels(self) -> Sequence[str]:
        return [level for level in LEVELS if level not in self.categories]

    def board(self) -> Board:
        categories = (self.categories[level] for level in LEVELS)
        return Board(tuple(category.group(self.tiles[category]) for category in categories))

    def _decoy_links(self, usable: Iterable[Link]) -> list[Link]:
        """The words to take from the best owner at each level: one from each, and then a second."""
        offers: dict[Category, list[Link]] = {}
        for link in self.chance.shuffled(usable):
            offers.setdefault(link.owner, []).append(link)
        best = {links[0].owner.level: links for links in sorted(offers.values(), key=len)}
        turns = (links[turn] for turn in range(MOST_FORCED) for links in best.values() if turn < len(links))
        return list({link.word: link for link in turns}.values())

    def _open(self, links: Mapping[Category, Sequence[Link]]) -> Iterator[Link]:
        """The chosen categories' links whose other end is chosen too, or of a free level."""
        at = self.categories.get
        for chosen in self.tiles:
            for link in links[chosen]:
                _, owner, claimant = link
                if at(owner.level, owner) is owner and at(claimant.level, claimant) is claimant:
                    yield link

    def _follow(self, links: Iterable[Link]) -> bool:
        for link in self.chance.one_by_one(links):
            if self.rested("herring", link.word) and self._can_force(link) and self._admits(link.claimant):
                return self.add_category(link.claimant) and self._force(link)
        return False

    def _admits(self, category: Category) -> bool:
        if category.level in self.categories:
            return self.categories[category.level] is category
        if category not in self.ready:
            return False
        return not self.tidy or (
            self.bank.alike[category].isdisjoint(self.tiles)
            and all(map(self.bank.giveaways[category].isdisjoint, self.tiles.values()))
        )

    def _can_force(self, link: Link) -> bool:
        word, owner, _ = link
        return len(self.tiles.get(owner, ())) < MOST_FORCED and self._is_free(word) and self._admits(owner)

    def _force(self, link: Link, decoy: Category | None = None) -> bool:
        return self.add_category(link.owner) and self._add_tile(link.owner, link.word, decoy)

    def _is_free(self, word: str) -> bool:
        return word not in self.barred and self.rested("word", word)

    def _add_tile(self, category: Category, word: str, decoy: Category | None = None) -> bool:
        tiles, claimants = self.tiles[category], self.bank.claimants(word)
        if len(tiles) == GROUP_SIZE or not self._is_free(word):
            return False
        if self.tidy and (
            any(
                self.claimed[c] >= GROUP_SIZE - 1 and c not in self.tiles and c is not decoy
                for c in claimants
            )
            or not fits_a_tile(word)
            or category.source(word) in self.barred
        ):
            return False
        tiles.append(word)
        self.claimed.update(claimants)
        self.barred |= self.bank.kin[word] | {category.source(word)} if self.tidy else {word}
        return True
