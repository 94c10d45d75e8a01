"""Slow, plain second opinions that share no code with the generator."""

from itertools import combinations


def naive_marks(guess, answer):
    marks = ["G" if mine == theirs else "-" for mine, theirs in zip(guess, answer, strict=True)]
    spare = [letter for letter, mark in zip(answer, marks, strict=True) if mark != "G"]
    for at, letter in enumerate(guess):
        if marks[at] != "G" and letter in spare:
            spare.remove(letter)
            marks[at] = "A"
    return "".join(marks)


def all_splits(tiles, claims):
    """Every division of `tiles` into fours, each within one of the sets in `claims`."""
    if not tiles:
        yield frozenset()
        return
    first, *rest = sorted(tiles)
    for others in combinations(rest, 3):
        four = frozenset((first, *others))
        if any(four <= claim for claim in claims):
            for split in all_splits(set(tiles) - four, claims):
                yield split | {four}


def tiles_in(mask):
    return frozenset(tile for tile in range(16) if mask >> tile & 1)
