"""A site's bank as it was read from disk."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from generator.core.errors import Place, Problems
from generator.files.wordlists import read_list
from generator.games.quartets.bank.bank import Bank, Category
from generator.games.quartets.bank.homes import Homes
from generator.games.quartets.bank.read import read_categories


@dataclass(frozen=True)
class Library:
    bank: Bank
    places: Mapping[Category, Place]

    @classmethod
    def read(cls, root: Path) -> "Library":
        problems = Problems()
        with problems.gathered():
            places = read_categories(root)
        with problems.gathered():
            blocked = frozenset(read_list(root, "blocked", required=False))
        problems.raise_any()
        return cls(Bank(places, blocked), places)

    @cached_property
    def homes(self) -> Homes:
        return Homes(self.bank)
