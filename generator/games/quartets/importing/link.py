"""The board that a shared link carries. `docs/formats.md` describes the link."""

import base64
import json
import re
from dataclasses import replace
from typing import Any

from generator.core.errors import InputError, Place, refusal
from generator.core.imports import Offer
from generator.games.quartets.board import GROUP_SIZE, LEVELS, Board, Group
from generator.games.quartets.importing.boards import checked_board, checked_group
from generator.games.quartets.importing.typed import as_text, as_tile, cause_of

MAX_CODE = 16_000

_END = "-9"
_SIGNS = {"0": " ", "5": "**", "6": "_"}
_TOKEN = re.compile("2..|3...|4....|.")
_MIRROR = ord("A") + ord("z")


def board_in(code: str, place: Place) -> Offer[Board]:
    """Its traps are left behind, since the site works out its own."""
    packed, by_line = _unpacked(code, place)
    match packed:
        case [[_, _, *_], [_, _, *_], [_, _, *_], [_, _, *_]]:
            try:
                groups = [_group(level, place, *it[:3]) for level, it in zip(LEVELS, packed, strict=True)]
                texts = {key: as_text(text, f"The {key}", place) for key, text in by_line.items() if text}
                return Offer(checked_board(groups, place), "Its board", by_line=texts)
            except InputError as error:
                cause = f"Its board cannot be used. {cause_of(error)}"
                raise refusal(place, cause, "Mend the board, and share it again.") from None
    raise refusal(place, "This holds no board of four groups.", "Give a link that was shared from Quartets.")


def _unpacked(code: str, place: Place) -> tuple[Any, dict[str, str]]:
    """The groups, each a name, its words and perhaps its notes; and the title and author."""
    version, _, rest = code.partition(".")
    if len(code) > MAX_CODE:
        raise refusal(place, f"This is over the limit of {MAX_CODE:,} characters.", "Copy just the link.")
    if version.isdecimal() and version not in ("1", "2"):
        raise refusal(place, f"This has format {version}, which is not known here.", "Upgrade Fourfold.")
    try:
        if version == "2":
            return _from_rows(rest)
        return json.loads(base64.urlsafe_b64decode(rest + "==").decode())[0], {}
    except (ValueError, LookupError, TypeError, RecursionError):
        raise refusal(place, "This is broken, or cut short.", "Copy the whole link again.") from None


def _from_rows(code: str) -> tuple[object, dict[str, str]]:
    if not code.endswith(_END):
        raise ValueError(code)
    rows = [_texts(row) for row in code.removesuffix(_END).split("-")]
    groups = []
    for name, *texts in rows[: len(LEVELS)]:
        words, notes = texts[:GROUP_SIZE], texts[GROUP_SIZE:]
        groups.append([name, words, {word: note for word, note in zip(words, notes, strict=False) if note}])
    return groups, dict(zip(("title", "author"), rows[len(LEVELS)], strict=False))


def _texts(row: str) -> list[str]:
    texts = [""]
    for token in _TOKEN.findall(row):
        if token == "1":
            texts.append("")
        elif token.isalpha():
            texts[-1] += chr(_MIRROR - ord(token))
        else:
            texts[-1] += _SIGNS.get(token) or chr(int(token[1:], 36))
    return texts


def _group(level: str, place: Place, name: object, words: object, notes: object = None) -> Group:
    group = checked_group(level, name, words, place)
    pairs = notes.items() if isinstance(notes, dict) else ()
    kept = {as_tile(word, place): as_text(str(note), "A note", place) for word, note in pairs}
    return replace(group, notes={word: note for word, note in kept.items() if word in group.words})
