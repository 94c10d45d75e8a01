"""How long categories, words, herrings, groups and decoys rest, and how long a bank can afford."""

from collections.abc import Iterable, Iterator
from itertools import accumulate
from math import comb

from generator.core.supply import Supply
from generator.core.usage import Use
from generator.games.quartets.bank.bank import Bank
from generator.games.quartets.board import GROUP_SIZE, Board
from generator.games.quartets.proof.traps import claims_on, find_traps, showy_decoys

FULL_SPACING = {"category": 120, "word": 45, "herring": 365, "group": 365, "decoy": 365}
ENOUGH_SPACING = {"category": 90, "word": 45, "herring": 365, "group": 365}
"""A bank that affords these is not small. A narrow category has few groups, so they cannot rest for long."""
FULL_TRAPS = 2

COMFORT = {"category": 0.6, "word": 0.3, "herring": 0.4, "group": 0.1}
"""The share of its ceiling that a default spacing takes. Any nearer, the same boards keep coming round."""
WELL_LINKED = 4
"""The mean number of neighbours from which every board can be given its traps."""


def supplies(bank: Bank, traps: int) -> dict[str, list[Supply]]:
    """What each spacing has to draw on."""
    levels = {f"the {level} level": [bank.playable[c] for c in some] for level, some in bank.levels.items()}
    return {
        "category": [Supply(level, len(lists), "categories", 1) for level, lists in levels.items()],
        "word": [
            Supply(level, len(set().union(*lists)), "words", GROUP_SIZE) for level, lists in levels.items()
        ],
        "group": [
            Supply(level, sum(comb(len(words), GROUP_SIZE) for words in lists), "possible groups", 1)
            for level, lists in levels.items()
        ],
        "herring": [Supply("the bank", len(bank.herrings), "possible herrings", traps)] if traps else [],
    }


def default_spacing(bank: Bank) -> dict[str, int]:
    """Where categories cannot rest, nothing else can be promised to."""
    spacing = {
        kind: min(FULL_SPACING[kind], int(COMFORT[kind] * min(supply.ceiling for supply in sources)))
        for kind, sources in supplies(bank, FULL_TRAPS).items()
    }
    if not spacing["category"]:
        return dict.fromkeys(FULL_SPACING, 0)
    return spacing | {
        "word": min(spacing["word"], spacing["category"]),
        "decoy": FULL_SPACING["decoy"] * spacing["category"] // FULL_SPACING["category"],
    }


def default_traps(bank: Bank) -> int:
    """The traps that every board must have. A thinly linked bank promises none, and sets what it can."""
    so_far = accumulate(len(bank.neighbours(category)) for category in bank.dealt)
    return FULL_TRAPS if any(total >= WELL_LINKED * len(bank.dealt) for total in so_far) else 0


def foursome(words: Iterable[str]) -> Use:
    return Use("group", ", ".join(sorted(words)))


def uses(board: Board, bank: Bank) -> Iterator[Use]:
    """A word rests as a herring whichever group it would tempt the player towards."""
    for group in board.groups:
        yield Use("category", group.name.upper())
        yield foursome(group.words)
    for word in board.words:
        yield Use("word", word)
    traps = find_traps(board, claims_on(board, bank), bank)
    for decoy in showy_decoys(traps, bank):
        yield Use("decoy", decoy.key)
    for word in dict.fromkeys(trap.tiles[0] for trap in traps if not trap.is_decoy):
        yield Use("herring", word)
