"""Words too alike to share a board. It errs towards kinship: parting CORN from CORNER costs nothing."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Set
from functools import cache
from itertools import chain, combinations, product

from generator.core.words import parts

_ENDING = re.compile(r"(?=(S|ES|IES|D|ED|IED|ING|R|ER|IER|OR|EST|Y|LY|EN|ISH|FUL|LESS|NESS|MENT|ION|AL)$)")
_SMALL_WORDS = frozenset({"AND", "ARE", "FOR", "THE", "THAT", "WITH", "YOU"})
_SINGULARS = {"FEET": "FOOT", "GEESE": "GOOSE", "LEAVES": "LEAF", "MICE": "MOUSE", "TEETH": "TOOTH"}
_SHORTEST_STEM = 3
_SHORTEST_PART = 4
_SHORTEST_SLIP = 5


@cache
def stems(text: str) -> Set[str]:
    """Each word of `text`, and whatever it might be without its ending: RUNNER gives RUN."""
    found: set[str] = set()
    for word in parts(text):
        found.update((word, _SINGULARS.get(word, word)))
        for ending in _ENDING.finditer(word, _SHORTEST_STEM):
            stem, suffix = word[: ending.start()], ending[1]
            if suffix in ("D", "R") and not stem.endswith("E"):
                continue
            found.add(stem + "Y" if suffix.startswith("IE") else stem)
            if suffix[0] in "EIOY":
                found.add(stem[:-1] if stem[-1] == stem[-2] else stem + "E")
    return {stem for stem in found - _SMALL_WORDS if len(stem) >= _SHORTEST_STEM} or {text}


def find_slips(words: Iterable[str]) -> Iterator[tuple[str, str]]:
    """The pairs of words in which one would look like a misprint of the other: BELLOW beside BELOW.

    They differ by a space or a doubled letter or, from five letters up, by one letter added, changed or
    swapped with the next. A changed first letter is a rhyme, and nobody takes that for a slip.
    """
    spelled: dict[str, list[str]] = defaultdict(list)
    for word in words:
        spelled["".join(parts(word))].append(word)
    near: dict[str, list[str]] = defaultdict(list)
    for plain, these in spelled.items():
        yield from combinations(these, 2)
        long = len(plain) >= _SHORTEST_SLIP
        for at, letter in enumerate(plain):
            before, after = plain[:at], plain[at + 1 :]
            if (long or after.startswith(letter)) and (shorter := spelled.get(before + after)):
                yield from product(these, shorter)
            if long and (swapped := spelled.get(before + after[:1] + letter + after[1:])):
                yield from product(these, swapped)
            if long and at:
                if changed := near[f"{before}?{after}"]:
                    yield from product(these, changed)
                changed += these


class Kinship:
    """Finds the words of a vocabulary that share a stem with some text, or that begin or end with one."""

    def __init__(self, words: Iterable[str]) -> None:
        self._by_stem: dict[str, set[str]] = defaultdict(set)
        self._by_edge: dict[str, set[str]] = defaultdict(set)
        for word in words:
            for stem in stems(word):
                self._by_stem[stem].add(word)
            # Three letters must be left over: SNOWMAN shows SNOW, but PLANET does not show PLAN.
            for size in range(_SHORTEST_PART, len(word) - _SHORTEST_STEM + 1):
                self._by_edge[word[:size]].add(word)
                self._by_edge[word[-size:]].add(word)

    def kin(self, spellings: Iterable[Set[str]]) -> dict[str, set[str]]:
        """For each word of the vocabulary: its own `spellings`, any word with its stem, and its slips."""
        kin = {word: set(same) for same in spellings for word in same}
        shown = ((word, other) for word in kin for other in self.showing(word))
        for word, other in chain(shown, find_slips(kin)):
            kin[word].add(other)
            kin[other].add(word)
        return kin

    def showing(self, text: str) -> frozenset[str]:
        indexes = self._by_stem, self._by_edge
        return frozenset().union(*[index[stem] for stem in stems(text) for index in indexes if stem in index])
