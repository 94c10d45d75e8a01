"""Tells a header from a category, and what each of its labels heads."""

import re
from collections import Counter
from collections.abc import Sequence

NAME, WORD, LEVEL, ALSO, OTHER = "name", "word", "level", "also", "other"

_LABELS = {
    NAME: "(category|group|topic|theme|connection|set|list)( name| title)?|categories|name( of category)?"
    "|.*(your|the) (category|topic|theme|connection)( name| called)?"
    "|title|link|subject|unit|kategorie|thema|cat[ée]gorie|th[èe]me|categor[ií]a|tema",
    WORD: "(key ?|vocab |vocabulary |spelling )?(word|item|answer|member|term|tile|example)s?( list)?"
    "|vocab(ulary)?|entry|entries|w|wort|wörter|begriffe?|mots?|palabras?|woord(en)?",
    LEVEL: "(difficulty|colou?r)( level)?|level|tier|stufe|niveau|nivel",
    ALSO: "also",
    OTHER: "notes?|comments?|definition|meaning|description|hint|clue|translation|date( added)?|timestamp"
    "|id|no|nr|number|#|week|year|class|author|teacher|source|e-?mail( address)?|(your|student|pupil) name",
}
_WEAK_NAMES = ("subject", "unit", "title", "name")
_TRIMMINGS = re.compile(r"\(.*\)|[:.*?]+$|(?<=\D)[ #]*\d+$| (one|two|three|four|[a-h])$|^\d+(st|nd|rd|th) ")
_NUMBERED = re.compile(r"(\D{3,}?) ?(\d+)")


def role(label: str) -> str | None:
    """What a label such as "Word 3" or "Level (1-4)" heads."""
    bare = _TRIMMINGS.sub("", " ".join(label[:80].lower().replace("_", " ").split())).strip()
    return next((it for it, pattern in _LABELS.items() if re.fullmatch(pattern, bare)), None)


def is_header(labels: Sequence[str], below: Sequence[str]) -> bool:
    """Numbered words are no header when the next line numbers its own."""
    return _are_labels(labels) and (labels == below or not _is_numbered([it for it in below if it]))


def _are_labels(labels: Sequence[str]) -> bool:
    """One label is too little, since "Colour" may be a category and NAME a word."""
    filled = [label for label in labels if label]
    roles = [role(label) for label in filled]
    kinds = {NAME, WORD, LEVEL}.intersection(roles)
    if WORD in kinds and (roles.count(WORD) > 3 or roles == [WORD]):
        return True
    if len(kinds) > 1:
        return roles.count(None) * 2 <= len(roles) or (NAME in roles[:2] and len(kinds) == 3)
    rest = "".join(filled[1:5]).upper()
    return (roles[:1] == [NAME] and filled[0].isalpha() and rest in ("1234", "ABCD")) or _is_numbered(filled)


def roles_under(labels: Sequence[str]) -> list[str | None]:
    """The role of each column. It is None where the label does not tell."""
    roles = [role(label) for label in labels]
    names = [at for at, it in enumerate(roles) if it == NAME]
    best = min(names, key=lambda at: labels[at].lower() in _WEAK_NAMES, default=None)
    return [OTHER if it == NAME and at != best else it for at, it in enumerate(roles)]


def _is_numbered(labels: Sequence[str]) -> bool:
    """A header in any language has a label or two, and then the same word numbered from 1."""
    found = [it for label in labels[1:] if (it := _NUMBERED.fullmatch(label))]
    stems = Counter(it[1] for it in found)
    return (
        len(stems) == 1
        and len(found) >= max(4, len(labels) - 3)
        and [it[2] for it in found] == [str(number + 1) for number in range(len(found))]
        and role(found[0][1]) not in (NAME, OTHER, LEVEL)
        and not _NUMBERED.fullmatch(labels[0])
    )
