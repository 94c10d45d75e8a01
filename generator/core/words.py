"""Words as Fourfold compares, counts and blocks them."""

import re
import unicodedata
from collections.abc import Iterable
from functools import cache
from typing import Self

_LATIN_ACCENT = re.compile("(?<=[A-Z])(?!(?<=N)\u0303)[\u0300-\u036f]+")
_SILENT = ("Cf", "Pd", "Zs")
"""Unicode's names for invisible characters, dashes and spaces."""
_VARIANTS = "\ufe0e\ufe0f\u2212"
_APOSTROPHES = str.maketrans("‘’\u02bc`", "''''")


def as_word(text: str) -> str:
    """A word in the one form that Fourfold compares and shows: capitals, single spaces, plain apostrophes."""
    if text.isascii() and text.isalpha():
        return text.upper()
    return unicodedata.normalize("NFC", " ".join(text.upper().replace("’", "'").replace("‘", "'").split()))


@cache
def identity(word: str) -> str:
    """What two spellings of one word have in common. Tiles, claims and the blocked list all go by this.

    Spaces, hyphens, invisible characters and the accents of Latin letters do not count. Ñ is a letter of its
    own, and so are the marked letters of other scripts.
    """
    if word.isascii() and word.isalnum():
        return word
    unaccented = _LATIN_ACCENT.sub("", unicodedata.normalize("NFKD", word.upper()))
    kept = (it for it in unaccented if unicodedata.category(it) not in _SILENT and it not in _VARIANTS)
    return unicodedata.normalize("NFC", "".join(kept)).translate(_APOSTROPHES) or word


def parts(text: str) -> list[str]:
    """The words within a tile or a name."""
    return re.findall(r"[^\W_]+", text.upper())


class Blocklist(frozenset[str]):
    """Words that are never dealt. It holds each in every spelling, and any phrase that contains one."""

    def __new__(cls, words: Iterable[str] = ()) -> Self:
        return super().__new__(cls, map(identity, words))

    def __contains__(self, text: object) -> bool:
        if not isinstance(text, str):
            return False
        if text.isascii() and text.isalpha() and text.isupper():
            return super().__contains__(text)
        return not self.isdisjoint(map(identity, (text, *parts(text))))


def counted(number: int, thing: str) -> str:
    """Such as "1 day" or "1,000 days"."""
    return f"{number:,} {thing}{'' if number == 1 else 's'}"
