"""A site's bank as it was read from disk."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from generator.core.errors import Place, Problem, Problems
from generator.core.words import Blocklist
from generator.files.wordlists import read_list
from generator.games.quartets.bank.bank import Bank, Category
from generator.games.quartets.bank.faults import never_dealt
from generator.games.quartets.bank.homes import Homes
from generator.games.quartets.bank.read import read_categories, spreadsheets


@dataclass(frozen=True)
class Library:
    """The bank, with the file and line of each category."""

    bank: Bank
    places: Mapping[Category, Place]
    unread: Sequence[Place] = ()
    """Spreadsheets among the categories."""

    @classmethod
    def read(cls, root: Path) -> "Library":
        problems = Problems()
        with problems.gathered():
            places = read_categories(root)
        with problems.gathered():
            blocked = Blocklist(read_list(root, "blocked", required=False))
        problems.raise_any()
        return cls(Bank(places, blocked), places, spreadsheets(root))

    @cached_property
    def homes(self) -> Homes:
        return Homes(self.bank)

    def unread_files(self) -> Iterator[Problem]:
        for place in self.unread:
            cure = f'Bring it in with `fourfold import "{place.file}"`, then move it out of this folder.'
            yield Problem(place, "This is a spreadsheet, and is not read.", cure)

    def passed_over(self) -> Iterator[Problem]:
        for category in self.bank.dealt:
            if why := never_dealt(self.bank, category):
                yield Problem(
                    self.places[category], f'"{category.name}" is passed over: {why}.', "Give it more words."
                )
