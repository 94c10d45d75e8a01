"""Words as Fourfold compares, counts and blocks them."""

import re
import unicodedata
from collections.abc import Collection


def as_word(text: str) -> str:
    """A word in the one form that Fourfold compares and shows: capitals, single spaces, plain apostrophes."""
    if text.isascii() and text.isalpha():
        return text.upper()
    return unicodedata.normalize("NFC", " ".join(text.upper().replace("’", "'").replace("‘", "'").split()))


def parts(text: str) -> list[str]:
    """The words within a tile or a name."""
    return re.findall(r"[^\W_]+", text.upper())


def is_blocked(word: str, blocked: Collection[str]) -> bool:
    return word in blocked or (not word.isalpha() and any(part in blocked for part in parts(word)))


def counted(number: int, thing: str) -> str:
    """Such as "1 day" or "1,000 days"."""
    return f"{number:,} {thing}{'' if number == 1 else 's'}"
