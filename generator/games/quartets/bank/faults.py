"""What an editor should look at in the bank. None of it stops a draw."""

from collections.abc import Iterator
from math import comb
from typing import NamedTuple

from generator.games.quartets.bank.bank import Bank, Category
from generator.games.quartets.bank.homes import Homes
from generator.games.quartets.board import GROUP_SIZE, LONGEST_FIT, fits_a_tile

SMALLEST_USEFUL = 5
"""With fewer words, a category deals the same group every time."""
DUPLICATE_SHARE = 0.6
SWALLOWED_SHARE = 0.5


class Fault(NamedTuple):
    code: str
    category: Category
    cause: str
    cure: str


def find_faults(homes: Homes) -> list[Fault]:
    bank = homes.bank
    return [
        Fault(code, category, f'"{category.name}" {cause}', cure)
        for category in bank.categories
        for code, cause, cure in (*_of_dealt(homes, category), *_of_decoy(homes, category))
    ]


def never_dealt(bank: Bank, category: Category) -> str | None:
    """Why no four of a category's words can share a board, if none can."""
    words = bank.playable[category]
    kept: list[str] = []
    short = [word for word in words if fits_a_tile(word)]
    unnamed = [word for word in short if word not in bank.giveaways[category]]
    if len(words) < GROUP_SIZE:
        return f"only {len(words)} of its words can be played"
    if len(short) < GROUP_SIZE:
        return f"only {len(short)} of its words fit a phone's tile, at {LONGEST_FIT} letters a line"
    if len(unnamed) < GROUP_SIZE:
        return f"all but {len(unnamed)} of its words show part of its name"
    for word in sorted(unnamed, key=lambda word: len(bank.kin[word].intersection(unnamed))):
        if bank.kin[word].isdisjoint(kept):
            kept.append(word)
    alike = ", ".join(word for word in unnamed if len(bank.kin[word].intersection(unnamed)) > 1)
    return f"{alike} are too alike to share a board" if len(kept) < GROUP_SIZE else None


def _of_decoy(homes: Homes, decoy: Category) -> Iterator[tuple[str, str, str]]:
    if decoy.showy and not homes.ways(decoy, 1):
        cure = f'`fourfold bank homes "{decoy.name}"` shows which words need one.'
        yield "no-homes", "cannot be laid: four of its words need homes that can share a board.", cure
    if decoy.showy and not decoy.level and decoy.key in homes.bank.blocked:
        yield "blocked", "shows a blocked word in its name.", "Reword it, or unblock the word."


def _of_dealt(homes: Homes, category: Category) -> Iterator[tuple[str, str, str]]:
    if not category.level:
        return
    bank = homes.bank
    words = bank.playable[category]
    if why := never_dealt(bank, category):
        yield "never-dealt", f"is passed over: {why}.", "Give it more words."
    for why in category.left_out:
        yield "word-left-out", f"has a word left out: {why}.", "Remove the word."
    if len(words) < SMALLEST_USEFUL:
        yield "too-small", f"has {len(words)} playable words.", f"Give it {SMALLEST_USEFUL} or more."
    if not bank.neighbours(category) and not homes.hosted_by[category]:
        yield (
            "isolated",
            "shares no word with another level, so it sets no trap.",
            "Add a word of two senses.",
        )
    for other, count in bank.overlaps(category).items():
        if other.level and _is_duplicated(bank, category, other, count):
            cause = f'has {count} of its {len(words)} words claimed by "{other.name}".'
            yield "duplicated", cause, "Merge the two, or make them differ."
    if long := [word for word in words if not fits_a_tile(word)]:
        yield "too-long", f"has {', '.join(long)}, too long for a phone.", f"Keep to {LONGEST_FIT} letters."
    if blocked := [word for word in category.words if word not in words]:
        yield "blocked", f"has {', '.join(blocked)}, blocked and never dealt.", "Move it to `also`."
    texts = (category.name, *(category.source(word) for word in words))
    if named := [text for text in texts if text.upper() in bank.blocked]:
        yield "blocked", f"shows a blocked word in {', '.join(named)}.", "Reword it, or unblock the word."
    if joined := sorted(word for word in category.also if _lacks_a_comma(word, bank)):
        yield "no-comma", f"claims {', '.join(joined)}, which nothing deals.", "Add the comma, or delete it."
    if shown := [word for word in words if word in bank.giveaways[category]]:
        yield (
            "giveaway",
            f"has its name shown by {', '.join(shown)}.",
            "Rename it, or move the word to `also`.",
        )


def _is_duplicated(bank: Bank, category: Category, other: Category, claimed: int) -> bool:
    """Claiming most of its words is not enough: "Things with keys" rightly claims most musical instruments.

    The other must also deal those words, be claimed as fully in return, or spoil most of its groups.
    A broad rule spoils none of a narrow one's.
    """
    words, others = bank.playable[category], bank.playable[other]
    if claimed < max(GROUP_SIZE, DUPLICATE_SHARE * len(words)):
        return False
    if len(set(words).intersection(others)) >= DUPLICATE_SHARE * len(words):
        return True
    return not (category.rule and other.rule) and (
        bank.overlaps(other)[category] >= DUPLICATE_SHARE * len(others)
        or comb(claimed, GROUP_SIZE) >= SWALLOWED_SHARE * comb(len(words), GROUP_SIZE)
    )


def _lacks_a_comma(claim: str, bank: Bank) -> bool:
    return claim not in bank.kin and " " in claim and any(part in bank.kin for part in claim.split())
