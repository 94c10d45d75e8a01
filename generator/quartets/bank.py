"""The bank: every category, and the table of which claims what."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from generator.quartets.board import GROUP_SIZE, LEVELS, Group
from generator.quartets.stems import Kinship, parts
from generator.quartets.wordplay import Reading, Rule, Vocabulary


@dataclass(frozen=True, eq=False)
class Category:
    name: str
    level: str
    words: tuple[str, ...]
    also: frozenset[str] = frozenset()
    rule: Rule | None = None

    @cached_property
    def by_meaning(self) -> bool:
        return self.rule is None and self.level != "purple"

    @property
    def decided_by_rule(self) -> bool:
        """Are its claims complete without anybody reading for them?"""
        return self.rule is not None and self.rule.decides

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

    def group(self, words: Iterable[str]) -> Group:
        tiles = tuple(sorted(words))
        readings = {word: self.rule.read(word) for word in tiles} if self.rule else {}
        return Group(self.level, self.name, tiles, {word: r.note for word, r in readings.items() if r})


class Link(NamedTuple):
    """A possible herring: `owner` may deal `word`, and `claimant`, of another level, claims it."""

    word: str
    owner: Category
    claimant: Category


def is_blocked(word: str, blocked: Collection[str]) -> bool:
    return word in blocked or (not word.isalpha() and any(part in blocked for part in parts(word)))


class Bank:
    """Everything here is in a fixed order, whatever the order of the files, so that draws repeat."""

    def __init__(self, categories: Iterable[Category], blocked: Collection[str] = ()) -> None:
        self.categories = sorted(categories, key=lambda c: (LEVELS.index(c.level), c.name))
        self.blocked = blocked
        self.playable = {
            category: tuple(sorted(word for word in category.words if not is_blocked(word, blocked)))
            for category in self.categories
        }
        self.words = sorted({word for words in self.playable.values() for word in words})
        self._named = {category.name.casefold(): category for category in self.categories}

        vocabulary, dealable = Vocabulary(self.words), frozenset(self.words)
        self._listed: dict[str, list[Category]] = defaultdict(list)
        self._claimants: dict[str, list[Category]] = {word: [] for word in self.words}
        self.claims: dict[Category, frozenset[str]] = {}
        """Every dealable word that a category claims, its own included."""
        for category in self.categories:
            listed = category.also.union(category.words)
            for word in listed:
                self._listed[word].append(category)
            claims = listed.union(category.rule.claims(vocabulary) if category.rule else ())
            self.claims[category] = claims & dealable
            for word in self.claims[category]:
                self._claimants[word].append(category)

    def named(self, name: str) -> Category | None:
        return self._named.get(name.casefold())

    def claimants(self, word: str) -> list[Category]:
        """The categories that claim a word, which need not be in the bank."""
        if word not in self._claimants:
            self._claimants[word] = [
                category
                for category in self.categories
                if category in self._listed.get(word, ())
                or (category.rule and category.rule.decides and category.rule.read(word))
            ]
        return self._claimants[word]

    def dealer_of(self, group: Group) -> Category | None:
        """The category that could deal this group today, under its own name if possible."""
        dealers = [
            category
            for category in self.claimants(group.words[0])
            if category.level == group.level and set(group.words).issubset(self.playable[category])
        ]
        if named := self.named(group.name):
            return named if named in dealers else None
        return dealers[0] if dealers else None

    def category_of(self, group: Group) -> Category | None:
        """The category of that name or, as after a renaming, one that could deal the group."""
        return self.named(group.name) or self.dealer_of(group)

    def overlaps(self, category: Category) -> Counter[Category]:
        """How many of its words each other category claims."""
        return Counter(
            c for word in self.playable[category] for c in self._claimants[word] if c is not category
        )

    @cached_property
    def alike(self) -> dict[Category, set[Category]]:
        """Those that mean so nearly the same that a board with both would be a matter of opinion."""
        alike: dict[Category, set[Category]] = {category: set() for category in self.categories}
        for one in self.categories:
            for other, count in self.overlaps(one).items():
                if count >= GROUP_SIZE and one.by_meaning and other.by_meaning:
                    alike[one].add(other)
                    alike[other].add(one)
        return alike

    @cached_property
    def levels(self) -> dict[str, list[Category]]:
        """The categories with enough words to deal, by level."""
        return {
            level: [c for c in self.categories if c.level == level and len(self.playable[c]) >= GROUP_SIZE]
            for level in LEVELS
        }

    @cached_property
    def owners(self) -> dict[str, list[Category]]:
        """For each word, the categories that may deal it."""
        return {word: [c for c in self._claimants[word] if word in c.words] for word in self.words}

    @cached_property
    def links(self) -> dict[Category, list[Link]]:
        """The links that each category is an end of."""
        return self._links_to(self._claimants)

    @cached_property
    def strong_links(self) -> dict[Category, list[Link]]:
        """Those that everybody would see, since the claimant could itself deal the word."""
        return self._links_to(self.owners)

    @cached_property
    def shared(self) -> dict[Category, list[Link]]:
        """What a decoy is made of: the ways in which others, of any level, could deal a category's words."""
        return {
            decoy: [Link(word, c, decoy) for word in words for c in self.owners[word] if c is not decoy]
            for decoy, words in self.playable.items()
        }

    def _links_to(self, claimants: Mapping[str, list[Category]]) -> dict[Category, list[Link]]:
        links: dict[Category, list[Link]] = {category: [] for category in self.categories}
        for owner, words in self.playable.items():
            for word in words:
                for claimant in claimants[word]:
                    if claimant.level != owner.level:
                        link = Link(word, owner, claimant)
                        links[owner].append(link)
                        links[claimant].append(link)
        return links

    @cached_property
    def herrings(self) -> list[str]:
        """The words that could be herrings: those claimed at more than one level."""
        return [word for word in self.words if len({c.level for c in self._claimants[word]}) > 1]

    @cached_property
    def neighbours(self) -> dict[Category, set[Category]]:
        """Categories of other levels that claim one of its words, or have one claimed by it."""
        near: dict[Category, set[Category]] = {category: set() for category in self.categories}
        for owner, words in self.playable.items():
            for claimant in {c for word in words for c in self._claimants[word] if c.level != owner.level}:
                near[owner].add(claimant)
                near[claimant].add(owner)
        return near

    @cached_property
    def kin(self) -> dict[str, frozenset[str]]:
        """For each word, those that may not share its board: itself, and any with the same stem."""
        kin = {word: {word} for word in self.words}
        for word in self.words:
            for other in self._kinship.showing(word):
                kin[word].add(other)
                kin[other].add(word)
        return {word: frozenset(others) for word, others in kin.items()}

    @cached_property
    def giveaways(self) -> dict[Category, frozenset[str]]:
        """The words that show part of a category's name."""
        return {category: self._kinship.showing(category.name) for category in self.categories}

    @cached_property
    def _kinship(self) -> Kinship:
        return Kinship(self.words)
