"""The sheets from which an editor completes a category's claims."""

from collections.abc import Iterable
from typing import NamedTuple

from generator.games.quartets.bank.bank import Category
from generator.games.quartets.bank.homes import Homes


class Sheet(NamedTuple):
    """Words that a category does not claim, most dangerous first. No word is in two parts."""

    breaking: list[str]
    """A herring can join their categories to this one, so one unwritten claim makes a second split."""
    fifth: list[str]
    """They fill the homes of this decoy, so an unwritten claim gives it a fifth tile."""
    further: list[str]
    """Their categories are tied to this one only by `also`, which a well-linked bank sets no trap on."""


def review_sheet(homes: Homes, category: Category) -> Sheet:
    bank = homes.bank
    seen = set(bank.claims[category])

    def unseen(categories: Iterable[Category]) -> list[str]:
        words = {word for other in categories for word in bank.playable[other]} - seen
        seen.update(words)
        return sorted(words)

    return Sheet(
        unseen(link.claimant for link in bank.strong_links.get(category, ())),
        unseen(home for _, home in homes.of(category) if category.showy),
        unseen(bank.neighbours(category)),
    )
