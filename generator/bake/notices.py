"""Turns a licence notice, typed for a terminal, into passages that a page can set at any width."""

import re
from collections.abc import Iterator
from itertools import pairwise
from typing import Literal, NamedTuple


class Passage(NamedTuple):
    kind: Literal["heading", "paragraph", "quotation"]
    text: str
    """It holds a line break only where the author meant one."""


_PACKAGING = (
    "This package was debianized by",
    "It was downloaded from",
    "SF project page:",
    "Copyright: (extracted from",
)
"""How the paragraphs begin that Debian's packagers put around a notice."""

_RULE = re.compile(r"^[ \t]*[-=_*]{4,}[ \t]*$", re.MULTILINE)
_NEW_ITEM = re.compile(r"\d+[.)] |\(clause |[-*] |Copyright (\d|\(c\)|©)|From: ")
_FULL_LINE = 60
"""Notices are wrapped at more columns than this, so an earlier break is the author's."""


def passages(notice: str) -> Iterator[Passage]:
    """The notice word for word, less its ruled lines and its packager's remarks."""
    for block in re.split(r"\n\s*\n", _RULE.sub("", notice)):
        lines = [line.rstrip() for line in block.splitlines() if line.strip()]
        if not lines or lines[0].startswith(_PACKAGING):
            continue
        if _is_heading(lines):
            yield Passage("heading", lines.pop(0))
        if lines:
            yield Passage("quotation" if lines[0][0].isspace() else "paragraph", _unwrapped(lines))


def _is_heading(lines: list[str]) -> bool:
    """Does this block open with a short line in capitals, or stand alone and open with several such words?"""
    first = lines[0]
    is_title = first.isupper() if lines[1:] else re.match(r"[A-Z]+ [A-Z]+ ", first) is not None
    return is_title and len(first) < _FULL_LINE and first[0].isalpha() and first[-1] not in ".,:;"


def _unwrapped(lines: list[str]) -> str:
    text = lines[0].strip()
    for before, line in pairwise(lines):
        had_room = len(before) + len(line.split()[0]) < _FULL_LINE
        is_meant = had_room or _NEW_ITEM.match(line.strip())
        text += ("\n" if is_meant else "" if re.search(r"\w-$", before) else " ") + line.strip()
    return text
