"""The bank: every category, and the table of which claims what."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cache, cached_property, partial, reduce
from itertools import chain
from operator import or_
from typing import NamedTuple

from generator.core.meanwhile import meanwhile
from generator.core.words import identity
from generator.games.quartets.bank.stems import Kinship
from generator.games.quartets.board import GROUP_SIZE, LEVELS, Group
from generator.games.quartets.wordplay.rules import Reading, Rule, claims_of


@dataclass(frozen=True, eq=False)
class Category:
    name: str
    level: str | None
    """None if it is never dealt: it is only a decoy, or is retired and kept for its claims."""
    words: tuple[str, ...]
    also: frozenset[str] = frozenset()
    rule: Rule | None = None
    showy: bool = False
    """Is it marked as a decoy that leaps out of a grid?"""
    favourite: bool = False
    """Is it marked as one of the best, to come round more often?"""
    left_out: tuple[str, ...] = ()
    """Why any of the words that were written for it are not among its `words`."""

    @cached_property
    def by_meaning(self) -> bool:
        return self.rule is None and self.level != "purple"

    @property
    def retired(self) -> bool:
        return not self.level and not self.showy

    @property
    def decided_by_rule(self) -> bool:
        """Are its claims complete without anybody reading for them?"""
        return self.rule is not None and self.rule.decides

    @cached_property
    def key(self) -> str:
        """Its name, as the record of rests knows it."""
        return self.name.upper()

    @cached_property
    def listed(self) -> frozenset[str]:
        """The identity of every word that it claims by naming it."""
        return frozenset(self.identities())

    def identities(self) -> Iterator[str]:
        return map(identity, chain(self.words, self.also, self.rule.listed if self.rule else ()))

    def plainly_claims(self, word: str) -> bool:
        """Would everybody agree? An `also` list is generous, so only its own words and its rule count."""
        return word in self.words or (self.rule is not None and self.rule.takes(word))

    @cached_property
    def readings(self) -> dict[str, Reading]:
        """The wordplay in each of its words. With too few sources to differ, as for -ING, each is its own."""
        readings = {word: reading for word in self.words if self.rule and (reading := self.rule.read(word))}
        if len({reading.source for reading in readings.values()}) < GROUP_SIZE:
            return {word: reading._replace(source=word) for word, reading in readings.items()}
        return readings

    def source(self, word: str) -> str:
        """What lies behind one of its words: NINE for CANINE, or just the word."""
        return self.readings[word].source if word in self.readings else word

    def notes(self, words: Iterable[str]) -> dict[str, str]:
        """The wordplay in any words that fit its rule, spelled out."""
        if not self.rule:
            return {}
        return {word: it.note for word in words if (it := self.readings.get(word) or self.rule.read(word))}

    def group(self, words: Iterable[str]) -> Group:
        assert self.level
        tiles = tuple(sorted(words))
        return Group(self.level, self.name, tiles, self.notes(tiles))


class Link(NamedTuple):
    """A possible herring: `owner` may deal `word`, and `claimant`, of another level, claims it."""

    word: str
    owner: Category
    claimant: Category


class Bank:
    """Everything here is in a fixed order, whatever the order of the files, so that draws repeat."""

    def __init__(self, categories: Iterable[Category], blocked: Collection[str] = ()) -> None:
        self.categories = sorted(categories, key=lambda c: ((*LEVELS, None).index(c.level), c.name))
        """All of them, dealt or not: each counts in the proof."""
        self.dealt = [category for category in self.categories if category.level]
        self.blocked = blocked
        dealable = {word for word in set().union(*(c.words for c in self.dealt)) if word not in blocked}
        self.words = sorted(dealable)
        self.playable = {c: tuple(sorted(dealable.intersection(c.words))) for c in self.categories}
        """A category's own words that can be tiles."""
        self._named = {category.name.casefold(): category for category in self.categories}
        self.bits = {category: 1 << number for number, category in enumerate(self.categories)}
        self.claimant_bits = cache(self._claimant_bits)
        self.claims_of_four = cache(self._claims_of_four)

        spellings: dict[str, set[str]] = defaultdict(set)
        for word in self.words:
            spellings[identity(word)].add(word)
        self.spellings = dict(spellings)
        """The dealable words by their identity. Seldom is there more than one."""

        with meanwhile(partial(claims_of, self.words), [[c.rule for c in self.categories]]) as by_rule:
            kinship = Kinship(self.words)
            self.kin = kinship.kin(self.spellings.values())
            """For each word, those that may not share its board: itself, any with its stem, and its slips."""
            self.giveaways = {category: kinship.showing(category.name) for category in self.dealt}
            """The words that show part of a dealt category's name."""
            by_name = [self._spelled(category.identities()) for category in self.categories]
            self.claims = dict(
                zip(self.categories, map(frozenset.union, by_name, next(by_rule)), strict=True)
            )
            """Every dealable word that a category claims, its own included."""
        self._claimants: dict[str, list[Category]] = {word: [] for word in self.words}
        for category, words in self.claims.items():
            for word in words:
                self._claimants[word].append(category)

    def _spelled(self, identities: Iterable[str]) -> frozenset[str]:
        return frozenset().union(*filter(None, map(self.spellings.get, identities)))

    def named(self, name: str) -> Category | None:
        return self._named.get(name.casefold())

    def claimants(self, word: str) -> list[Category]:
        """The categories that claim a word, which need not be in the bank."""
        if word not in self._claimants:
            self._claimants[word] = [
                category
                for category in self.categories
                if identity(word) in category.listed or (category.rule and category.rule.takes(word))
            ]
        return self._claimants[word]

    def _claimant_bits(self, word: str) -> int:
        """The same as a mask, in which bit N is the Nth category."""
        return reduce(or_, map(self.bits.__getitem__, self.claimants(word)), 0)

    def among(self, bits: int) -> Iterator[Category]:
        """The categories of such a mask."""
        while bits:
            yield (category := self.categories[(bits & -bits).bit_length() - 1])
            bits ^= self.bits[category]

    def claim_on(self, tiles: Sequence[str], category: Category) -> int:
        """The tiles that a category claims, as a mask in which bit N is the Nth tile."""
        return _places_of(self.bits[category], map(self.claimant_bits, tiles))

    def _claims_of_four(self, tiles: tuple[str, ...]) -> Mapping[Category, int]:
        """That mask for each category that claims at least four of the tiles."""
        each = list(map(self.claimant_bits, tiles))
        return {it: _places_of(self.bits[it], each) for it in self.among(_in_four_of(each))}

    def source_of(self, group: Group) -> Category | None:
        """The category that could deal this group today, under its own name if possible."""
        named = self.named(group.name)
        for category in (named,) if named else self.owners.get(group.words[0], ()):
            if category.level == group.level and all(map(self.playable[category].__contains__, group.words)):
                return category
        return None

    def category_of(self, group: Group) -> Category | None:
        """The category of that name or, as after a renaming, one that could deal the group."""
        return self.named(group.name) or self.source_of(group)

    def overlaps(self, category: Category) -> Counter[Category]:
        """How many of its words each other category claims."""
        counts = Counter(chain.from_iterable(map(self._claimants.__getitem__, self.playable[category])))
        del counts[category]
        return counts

    @cached_property
    def alike(self) -> dict[Category, set[Category]]:
        """Those that mean so nearly the same that a board with both would be a matter of opinion."""
        alike: dict[Category, set[Category]] = {category: set() for category in self.dealt}
        for one in (category for category in self.dealt if category.by_meaning):
            for other in self.among(_in_four_of(map(self.claimant_bits, self.playable[one]))):
                if other is not one and other.level and other.by_meaning:
                    alike[one].add(other)
                    alike[other].add(one)
        return alike

    @cached_property
    def levels(self) -> dict[str, list[Category]]:
        """The categories with enough words to deal, by level."""
        return {
            level: [c for c in self.dealt if c.level == level and len(self.playable[c]) >= GROUP_SIZE]
            for level in LEVELS
        }

    @cached_property
    def owners(self) -> dict[str, list[Category]]:
        """For each word, the categories that may deal it."""
        owners: dict[str, list[Category]] = {word: [] for word in self.words}
        for category in self.dealt:
            for word in self.playable[category]:
                owners[word].append(category)
        return owners

    @cached_property
    def links(self) -> dict[Category, list[Link]]:
        """The links that each dealt category is an end of."""
        return self._links_to(self._claimants)

    @cached_property
    def strong_links(self) -> dict[Category, list[Link]]:
        """Those that everybody would see, since the claimant could itself deal the word."""
        return self._links_to(self.owners)

    def _links_to(self, claimants: Mapping[str, list[Category]]) -> dict[Category, list[Link]]:
        links: dict[Category, list[Link]] = {category: [] for category in self.dealt}
        for owner in self.dealt:
            for word in self.playable[owner]:
                for claimant in claimants[word]:
                    if claimant.level and claimant.level != owner.level:
                        link = Link(word, owner, claimant)
                        links[owner].append(link)
                        links[claimant].append(link)
        return links

    @cached_property
    def herrings(self) -> list[str]:
        """The words that could be herrings: those claimed at more than one level."""
        levels = (set().union(*(self.claims[c] for c in self.dealt if c.level == level)) for level in LEVELS)
        return sorted(word for word, count in Counter(chain.from_iterable(levels)).items() if count > 1)

    def neighbours(self, category: Category) -> set[Category]:
        """Dealt categories of other levels that claim one of its words, or have one claimed by it."""
        near = chain(
            *map(self._claimants.__getitem__, self.playable[category]),
            *map(self.owners.__getitem__, self.claims[category]),
        )
        return (
            {it for it in set(near) if it.level and it.level != category.level} if category.level else set()
        )


def _in_four_of(masks: Iterable[int]) -> int:
    """The bits that at least four of the masks have."""
    once = twice = thrice = enough = 0
    for mask in masks:
        enough |= thrice & mask
        thrice |= twice & mask
        twice |= once & mask
        once |= mask
    return enough


def _places_of(bit: int, masks: Iterable[int]) -> int:
    """Which of the masks have a bit, as a mask."""
    return sum([1 << at for at, mask in enumerate(masks) if mask & bit])
