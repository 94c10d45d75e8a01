"""Do the categories of a sheet with no header run across it or down it?"""

from collections import defaultdict
from collections.abc import Callable, Sequence
from functools import cache
from itertools import pairwise
from math import lgamma

from generator.core.words import as_word, identity
from generator.files import packaged
from generator.games.quartets.bank.read import FOLDER, read_categories

Texts = Sequence[Sequence[str]]

ENOUGH = 3.0
"""Evidence is the logarithm of odds, so this is about twenty to one."""
PLENTY = 12.0
GAP, KNOWN_PAIR = 3.0, 1.0
"""What a gap within a category counts against a reading, and two neighbours known to go together for it."""
ALIKE = 4.0
"""How firmly a category's words are expected to look like those of the whole sheet, counted in words."""
SAMPLE = 60

_LOOKS: Sequence[tuple[Callable[[str], bool], float]] = (
    (lambda text: text[0].isupper(), 0.8),
    (lambda text: text.isupper(), 0.2),
    (lambda text: " " in text, 0.5),
    (lambda text: text[-1] in "sS", 0.5),
    (lambda text: len(text) > 9, 0.5),
    (lambda text: text[-1].isdigit(), 0.1),
    (lambda text: text[-1] == ":" or "__" in text, 0.1),
)
"""Ways in which a cell may look, each with the share of names that are expected to look so."""


def runs_across(rows: Texts) -> bool | None:
    """None if there is too little to tell by."""
    rows = [row[:SAMPLE] for row in rows[:SAMPLE]]
    columns = list(zip(*rows, strict=True))
    evidence = _likeness(rows) - _likeness(columns) + GAP * (_gaps(columns) - _gaps(rows))
    if abs(evidence) < PLENTY:
        evidence += KNOWN_PAIR * (_known_pairs(rows) - _known_pairs(columns))
    return evidence > 0 if abs(evidence) >= ENOUGH else None


def starts_afresh(above: Texts, below: Texts) -> bool:
    """Are the lower columns categories of their own, and not more words of those above?"""
    joined = [[*one, *other] for one, other in zip(above, below, strict=True)]
    apart = [*above, *below]
    return _likeness(apart) - _likeness(joined) + GAP * (_gaps(joined) - _gaps(apart)) > 0


def _gaps(lines: Texts) -> int:
    """A short category leaves its empty cells at its end."""
    return sum(any(later and not text for text, later in pairwise(line)) for line in lines)


def _likeness(lines: Texts) -> float:
    """How well the cells' looks are explained, if each line is a name and then words that look alike."""
    names = [line[0] for line in lines if line[0]]
    categories = [[text for text in line[1:] if text] for line in lines]
    cells = [text for line in lines for text in line if text]
    total = 0.0
    for looks, among_names in _LOOKS:
        share = sum(map(looks, cells)) / len(cells)
        if 0 < share < 1:
            total += _chance(list(map(looks, names)), max(share, among_names), 2)
            total += sum(_chance(list(map(looks, words)), share, ALIKE) for words in categories)
    return total


def _chance(outcomes: Sequence[bool], share: float, firmness: float) -> float:
    """The logarithm of the chance of some outcomes, whose rate is unknown but expected near `share`."""

    def beta(one: float, other: float) -> float:
        return lgamma(one) + lgamma(other) - lgamma(one + other)

    yes, no = share * firmness, (1 - share) * firmness
    return beta(yes + sum(outcomes), no + len(outcomes) - sum(outcomes)) - beta(yes, no)


def _known_pairs(lines: Texts) -> int:
    """The neighbouring words that some category of the shipped bank has together, as APPLE and PEAR."""
    homes = _shipped_homes()
    return sum(
        not homes[one].isdisjoint(homes[other])
        for line in lines[1:]
        for one, other in pairwise(identity(as_word(text)) for text in line[1:])
        if one != other and one in homes and other in homes
    )


@cache
def _shipped_homes() -> dict[str, set[str]]:
    homes = defaultdict(set)
    for category in read_categories(packaged.folder(FOLDER).parent):
        for word in (*category.words, *category.also) if category.by_meaning else ():
            homes[identity(word)].add(category.name)
    return dict(homes)
