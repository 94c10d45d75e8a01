"""The kinds of play on letters, as small functions of words in capitals."""

import re
from collections.abc import Callable, Container, Iterable
from functools import partial
from itertools import groupby
from typing import NamedTuple

Keys = Callable[[str], Iterable[str]]

VOWELS = "AEIOU"

_DOUBLE = re.compile(r"(.)\1")


def stress(word: str, spots: Container[int]) -> str:
    """CANINE, stressed at 2 to 5, is `ca**NINE**`."""
    if isinstance(spots, range) and spots:
        start, stop = spots.start, spots.stop
        return f"{word[:start].lower()}**{word[start:stop]}**{word[stop:].lower()}"
    runs = groupby(range(len(word)), key=spots.__contains__)
    parts = ((stressed, "".join(word[at] for at in run)) for stressed, run in runs)
    return "".join(f"**{part}**" if stressed else part.lower() for stressed, part in parts)


class Relation(NamedTuple):
    """A word stands in this relation to a member of a set when the two differ and have a key in common."""

    word_keys: Keys
    member_keys: Keys
    note: Callable[[str, str], str]


def _itself(word: str) -> list[str]:
    return [word]


def _starts(word: str) -> list[str]:
    return [word[:end] for end in range(1, len(word))]


def _ends(word: str) -> list[str]:
    return [word[start:] for start in range(1, len(word))]


def _stretches(word: str) -> list[str]:
    return [word[start:end] for start in range(len(word)) for end in range(start + 1, len(word) + 1)]


def _outsides(word: str) -> list[str]:
    return [word[:cut] + word[resume:] for cut in range(1, len(word)) for resume in range(cut + 1, len(word))]


def _backwards(word: str) -> list[str]:
    return [word[::-1]]


def _sorted(word: str) -> list[str]:
    return ["".join(sorted(word))]


def _less_first(word: str) -> list[str]:
    return [word[1:]] if word else []


def _less_last(word: str) -> list[str]:
    return [word[:-1]] if word else []


def _less_one(word: str) -> list[str]:
    return [word[:at] + word[at + 1 :] for at in range(len(word))]


def _one_blank(word: str) -> list[str]:
    return [f"{word[:at]}?{word[at + 1 :]}" for at in range(len(word))]


def _vowel_blank(word: str) -> list[str]:
    return [f"{word[:at]}?{word[at + 1 :]}" for at, letter in enumerate(word) if letter in VOWELS]


def _less_both_ends(word: str) -> list[str]:
    return [word[1:-1]] if len(word) > 2 else []


def _long_starts(word: str) -> list[str]:
    return _starts(word)[1:]


def _long_ends(word: str) -> list[str]:
    return _ends(word)[:-1]


def _agreeing(word: str, member: str) -> int:
    """How many letters, from the first, the longer `word` has in common with `member`."""
    return next((at for at, letter in enumerate(member) if word[at] != letter), len(member))


def _note_inside(word: str, member: str) -> str:
    start = word.index(member)
    return stress(word, range(start, start + len(member)))


def _note_end(word: str, member: str) -> str:
    return stress(word, range(len(word) - len(member), len(word)))


def _note_around(word: str, member: str) -> str:
    cut = min(_agreeing(word, member), len(member) - 1)
    return stress(word, [*range(cut), *range(len(word) - len(member) + cut, len(word))])


def _note_added(word: str, member: str) -> str:
    return stress(word, set(range(len(word))) - {_agreeing(word, member)})


def _note_start_of(word: str, member: str) -> str:
    return f"{word.lower()} starts {stress(member, range(len(word)))}"


def _note_end_of(word: str, member: str) -> str:
    return f"{word.lower()} ends {_note_end(member, word)}"


def _note_middle_of(word: str, member: str) -> str:
    return f"{word.lower()} is the middle of {stress(member, range(1, len(member) - 1))}"


def _note_as(link: str) -> Callable[[str, str], str]:
    return partial(_note_linked, link)


def _note_linked(link: str, word: str, member: str) -> str:
    return f"{word.lower()} {link} **{member}**"


RELATIONS = {
    "hides": Relation(_stretches, _itself, _note_inside),
    "starts-with": Relation(_starts, _itself, _note_inside),
    "ends-with": Relation(_ends, _itself, _note_end),
    "wraps": Relation(_outsides, _itself, _note_around),
    "reverses": Relation(_backwards, _itself, _note_as("backwards is")),
    "anagram-of": Relation(_sorted, _sorted, _note_as("rearranges to")),
    "adds-first": Relation(_less_first, _itself, _note_end),
    "adds-last": Relation(_less_last, _itself, _note_inside),
    "adds-letter": Relation(_less_one, _itself, _note_added),
    "drops-first": Relation(_itself, _less_first, _note_as("is a letter short of")),
    "drops-last": Relation(_itself, _less_last, _note_as("is a letter short of")),
    "drops-letter": Relation(_itself, _less_one, _note_as("is a letter short of")),
    "changes-first": Relation(_less_first, _less_first, _note_as("is a letter off")),
    "changes-last": Relation(_less_last, _less_last, _note_as("is a letter off")),
    "changes-letter": Relation(_one_blank, _one_blank, _note_as("is a letter off")),
    "changes-vowel": Relation(_vowel_blank, _vowel_blank, _note_as("is a vowel off")),
    "start-of": Relation(_itself, _long_starts, _note_start_of),
    "end-of": Relation(_itself, _long_ends, _note_end_of),
    "middle-of": Relation(_itself, _less_both_ends, _note_middle_of),
}


def _palindrome(word: str) -> str | None:
    return f"**{word}** reads the same backwards" if len(word) > 2 and word == word[::-1] else None


def _repeated(word: str) -> str | None:
    half = word[: len(word) // 2]
    return f"**{half}** + **{half}**" if len(half) > 1 and word == half * 2 else None


def _bookends(word: str) -> str | None:
    for size in range(len(word) // 2, 1, -1):
        if word.endswith(word[:size]):
            ends = [*range(size), *range(len(word) - size, len(word))]
            return f"{stress(word, ends)} ends as it starts"
    return None


def _alphabetical(word: str) -> str | None:
    in_order = len(word) > 3 and list(word) == sorted(word)
    return f"{'-'.join(word)} runs in alphabetical order" if in_order else None


def _two_doubles(word: str) -> str | None:
    spots = [at for double in _DOUBLE.finditer(word) for at in range(*double.span())]
    return f"{stress(word, spots)} has two double letters" if len(spots) >= 4 else None


def _all_vowels(word: str) -> str | None:
    spots = [word.find(vowel) for vowel in VOWELS]
    return None if -1 in spots else f"{stress(word, spots)} has all five vowels"


def _no_vowels(word: str) -> str | None:
    return f"**{word}** has no A, E, I, O or U" if word.isalpha() and set(VOWELS).isdisjoint(word) else None


SHAPES: dict[str, Callable[[str], str | None]] = {
    "palindrome": _palindrome,
    "repeated": _repeated,
    "bookends": _bookends,
    "alphabetical": _alphabetical,
    "two-doubles": _two_doubles,
    "all-vowels": _all_vowels,
    "no-vowels": _no_vowels,
}
