"""One attempt at a board: lay a decoy or follow links to force the traps in, then fill the groups."""

from collections.abc import Iterable, Iterator, Sequence

from generator.core.chance import Chance
from generator.core.words import identity
from generator.games.quartets.bank.bank import Bank, Category, Link
from generator.games.quartets.bank.homes import Layout
from generator.games.quartets.board import GROUP_SIZE, LEVELS, Board, fits_a_tile
from generator.games.quartets.compose.judge import takes_a_group
from generator.games.quartets.compose.rota import Stock
from generator.games.quartets.compose.spacing import foursome
from generator.games.quartets.proof.count import INTENDED, TILES
from generator.games.quartets.proof.difficulty import points

MOST_FORCED = 2
"""The most tiles of one group that are put in for a trap."""
LEANINGS = (0.15, 0.4, 1)
"""How much a letter counts against chance, when words must be shorter or longer: as little as will do."""


class Draft:
    """Each step returns whether it succeeded.

    A `tidy` draft has no tile that is too long, is kin to another or shows a name, no two categories that
    are alike, and no decoy but the one laid.
    """

    def __init__(self, bank: Bank, stock: Stock, chance: Chance) -> None:
        self.bank = bank
        self.stock = stock
        self.chance = chance
        self.tidy = stock.aim.tidy
        self.categories: dict[str | None, Category] = {}
        self.tiles: dict[Category, list[str]] = {}
        self.decoy: Category | None = None
        self.laid = 0
        """The mask of the decoy's tiles."""
        self.herrings: list[Link] = []
        self.barred: set[str] = set()
        """The tiles, their kin, and what lies behind their wordplay: after HIKE, no BIKE and no LIKE."""
        self.placed: list[tuple[int, str]] = []
        """Each tile's bit, and its word."""
        self.chosen = 0
        """The mask of the board's own categories."""
        self.once = self.twice = self.thrice = 0
        """Masks of the bank's categories that claim at least one tile, two and three."""

    def add_category(self, category: Category) -> bool:
        if category in self.tiles:
            return True
        if not self._admits(category):
            return False
        self.categories[category.level] = category
        self.tiles[category] = []
        self.chosen |= self.bank.bits[category]
        if self.tidy:
            self.barred |= self.bank.giveaways[category]
        return True

    def lay(self, decoy: Category, layout: Layout) -> bool:
        """Put four of a decoy's words in their homes."""
        self.decoy = decoy
        if not all(self.add_category(home) for _, home in layout):
            return False
        for word, home in layout:
            self.laid |= self._next_bit(home)
            if not self._add_tile(home, word):
                return False
        return True

    def add_herring(self, *, plain: bool, by_meaning: bool = False) -> bool:
        """Follow a link from a category already chosen. Unless `plain`, one that rests on `also` will do."""
        strong = (
            link
            for link in self._open(strong=True)
            if (link.claimant.by_meaning or not by_meaning) and not (plain and self._tangles(link))
        )
        return self._follow(strong) or (not plain and self._follow(self._open(strong=False)))

    @property
    def purple_strays(self) -> bool:
        """Is a purple tile a herring?"""
        return any(link.owner.level == "purple" for link in self.herrings)

    def free_levels(self) -> Sequence[str]:
        return [level for level in LEVELS if level not in self.categories]

    def points_with(self, others: Iterable[Category]) -> int:
        """The points that the board will have with these at the free levels, but for its shortness."""
        purple = self.categories.get("purple") or next(it for it in others if it.level == "purple")
        return points(purple) + (sum(map(bool, self.tiles.values())) == len(LEVELS)) + self.purple_strays

    def fill(self, sizes: range) -> bool:
        """Complete the groups with words that set no further herring, as far as the bank has them.

        The board must come to one of the `sizes`, in characters.
        """
        spares = {}
        for category, tiles in self.tiles.items():
            spares[category] = self._spares(category)
            if self.tidy and len(tiles) + len(spares[category]) < GROUP_SIZE:
                return False
        for category, words in self._ordered(spares, sizes).items():
            more = () if self.tidy else self.chance.shuffled(self.bank.playable[category])
            for word in (*words, *more):
                if len(self.tiles[category]) == GROUP_SIZE:
                    break
                self._add_tile(category, word)
            if len(self.tiles[category]) < GROUP_SIZE:
                return False
        return len(self.placed) == TILES and sum(len(word) for _, word in self.placed) in sizes

    def board(self) -> Board:
        categories = (self.categories[level] for level in LEVELS)
        return Board(tuple(category.group(self.tiles[category]) for category in categories))

    def _spares(self, category: Category) -> list[str]:
        """Its words that are free, and that no other group claims, nor the decoy."""
        bank, barred, resting = self.bank, self.barred, self.stock.resting
        others = self.chosen ^ bank.bits[category]
        if self.decoy and self.tidy:
            others |= bank.bits[self.decoy]
        return [
            word
            for word in bank.playable[category]
            if word not in resting and word not in barred and not bank.claimant_bits(word) & others
        ]

    def _ordered(self, spares: dict[Category, list[str]], sizes: range) -> dict[Category, list[str]]:
        """The spare words in an order in which the first to be needed make one of the sizes; else none."""
        luck = {word: self.chance.fraction() for words in spares.values() for word in words}
        placed, lean = sum(len(word) for _, word in self.placed), 0.0
        for leaning in (*LEANINGS, 0):
            keys = {word: it + lean * len(word) for word, it in luck.items()} if lean else luck
            size = placed
            for category, words in spares.items():
                words.sort(key=keys.__getitem__)
                size += len("".join(words[: GROUP_SIZE - len(self.tiles[category])]))
            if size in sizes:
                return spares
            lean = -leaning if size < sizes.start else leaning
        return {} if self.tidy else spares

    def _open(self, *, strong: bool) -> Iterator[Link]:
        """The chosen categories' links whose other end is chosen too, or of a free level."""
        at = self.categories.get
        for chosen in self.tiles:
            for link in self.stock.links(chosen, strong):
                _, owner, claimant = link
                if at(owner.level, owner) is owner and at(claimant.level, claimant) is claimant:
                    yield link

    def _tangles(self, link: Link) -> bool:
        """Would it make a chain of herrings, or a second purple stray? The judge passes few such boards."""
        _, owner, claimant = link
        return any(
            owner is other.claimant or claimant is other.owner or owner.level == other.owner.level == "purple"
            for other in self.herrings
        )

    def _follow(self, links: Iterable[Link]) -> bool:
        for word, owner, claimant in self.chance.one_by_one(links):
            if self._can_force(word, owner) and self._admits(claimant):
                self.herrings.append(Link(word, owner, claimant))
                return (
                    self.add_category(claimant) and self.add_category(owner) and self._add_tile(owner, word)
                )
        return False

    def _admits(self, category: Category) -> bool:
        if category.level in self.categories:
            return self.categories[category.level] is category
        if category not in self.stock.ready or category is self.decoy:
            return False
        return not self.tidy or (
            self.bank.alike[category].isdisjoint(self.tiles)
            and all(map(self.bank.giveaways[category].isdisjoint, self.tiles.values()))
        )

    def _can_force(self, word: str, owner: Category) -> bool:
        return len(self.tiles.get(owner, ())) < MOST_FORCED and self._admits(owner) and self._is_free(word)

    def _is_free(self, word: str) -> bool:
        return word not in self.barred and word not in self.stock.resting

    def _next_bit(self, category: Category) -> int:
        return 1 << GROUP_SIZE * LEVELS.index(category.level) + len(self.tiles[category])

    def _add_tile(self, category: Category, word: str) -> bool:
        tiles = self.tiles[category]
        if not self._is_free(word):
            return False
        if len(tiles) == GROUP_SIZE - 1 and not self.stock.rested(*foursome([*tiles, word])):
            return False
        bit, source = self._next_bit(category), category.source(word)
        claimants = self.bank.claimant_bits(word)
        fourth = self.thrice & claimants & ~self.chosen
        if self.tidy and (
            not fits_a_tile(word)
            or source in self.barred
            or (fourth and any(self._intrudes(claimant, bit) for claimant in self.bank.among(fourth)))
        ):
            return False
        tiles.append(word)
        self.placed.append((bit, word))
        self.thrice |= self.twice & claimants
        self.twice |= self.once & claimants
        self.once |= claimants
        if self.tidy:
            self.barred.update(self.bank.kin[word], (source,))
        else:
            self.barred |= self.bank.spellings[identity(word)]
        return True

    def _intrudes(self, claimant: Category, bit: int) -> bool:
        """Would this tile give the decoy a fifth, show another, or let an outsider take a group?"""
        claims = self.bank.claims[claimant]
        mask = bit + sum([tile for tile, word in self.placed if word in claims])
        if claimant is self.decoy:
            return mask.bit_count() > GROUP_SIZE
        if takes_a_group(claimant, mask):
            return True
        return claimant.showy and mask not in INTENDED and bool(mask & ~self.laid)
