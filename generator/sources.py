"""Everything that an operator supplies, read and checked: settings, bank and word lists."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from generator.errors import Place, Problems
from generator.quad_word.choose import default_rest
from generator.quad_word.puzzle import Lists
from generator.quartets.bank import Bank, Category
from generator.quartets.homes import Homes
from generator.quartets.policy import Policy
from generator.quartets.spacing import default_spacing
from generator.reading.categories import read_categories
from generator.reading.settings import read_settings, settings_file
from generator.reading.wordlists import read_lists
from generator.settings import Settings


@dataclass(frozen=True)
class Sources:
    root: Path
    settings: Settings
    bank: Bank
    lists: Lists
    places: Mapping[Category, Place]

    @classmethod
    def read(cls, root: Path) -> "Sources":
        settings_file(root)  # Outside a site, say only that.
        problems = Problems()
        with problems.gathered():
            settings = read_settings(root)
        with problems.gathered():
            places = read_categories(root)
        with problems.gathered():
            lists = read_lists(root)
        problems.raise_any()
        return cls(root, settings, Bank(places, lists.blocked), lists, places)

    @cached_property
    def affordable_spacing(self) -> dict[str, int]:
        return {**default_spacing(self.bank), "answer": default_rest(self.lists)}

    @cached_property
    def spacing(self) -> dict[str, int]:
        """Days of rest: as set, or as the bank and lists afford."""
        return {**self.affordable_spacing, **self.settings.spacing}

    @cached_property
    def homes(self) -> Homes:
        return Homes(self.bank)

    @cached_property
    def policy(self) -> Policy:
        return Policy.of(self.homes, self.settings.spacing, self.settings.traps, self.settings.difficulty)
