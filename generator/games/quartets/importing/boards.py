"""Boards in archives' JSON: a list of `{"date", "answers": [{"level", "group", "members"}]}`."""

from collections.abc import Mapping, Sequence

from generator.core.errors import InputError, Place, Problem, refusal
from generator.core.imports import Offer
from generator.core.nodes import Node
from generator.core.words import counted, identity
from generator.files.tables import printable
from generator.games.quartets.board import GROUP_SIZE, LEVELS, Board, Group
from generator.games.quartets.importing.typed import as_text, as_tile, cause_of

MAX_BOARDS = 10_000
FORM = '{"date", "answers": [{"level", "group", "members"}]}'

_UNKNOWN = ("-1", "")


def boards_in(value: object, place: Place) -> tuple[list[Offer[Board]], list[Problem]]:
    offers, problems = [], []
    for number, item in enumerate(_items(value, place), 1):
        fields = _fields(item)
        date = printable(_text(fields.get("date")))
        label = f"Board {number}" + (f" ({date})" if date else "")
        try:
            offers.append(Offer(_board(fields.get("answers"), place), label, date))
        except InputError as error:
            cause = f"{label} is left out. {cause_of(error)}"
            problems.append(Problem(place, cause, "Mend it, and import the file again."))
    return offers, problems


def checked_group(level: str, name: object, words: object, place: Place) -> Group:
    called = as_text(_text(name), "A group's name", place)
    if isinstance(words, str):
        words = words.split(",")
    if not isinstance(words, list) or len(words) != GROUP_SIZE:
        has = counted(len(words) if isinstance(words, list) else 0, "word")
        raise refusal(place, f'"{called}" has {has}, not {GROUP_SIZE}.', "")
    tiles = [Node(place, as_tile(_text(word), place)) for word in words]
    return Group(level, called, tuple(Node(place, tiles).words("A group")))


def checked_board(groups: Sequence[Group], place: Place) -> Board:
    seen = set()
    for group in groups:
        tiles = ((f"the tile {word}", identity(word)) for word in group.words)
        for what, key in ((f'the name "{group.name}"', (group.name.upper(),)), *tiles):
            if key in seen:
                raise refusal(place, f"It has {what} twice.", "")
            seen.add(key)
    return Board(tuple(sorted(groups, key=lambda group: LEVELS.index(group.level))))


def _items(value: object, place: Place) -> Sequence[object]:
    """The boards, which may be just one, or a list under some key."""
    if isinstance(value, dict) and "answers" not in _fields(value):
        value = next((it for it in value.values() if isinstance(it, list) and _has_boards(it)), value)
    items = value if isinstance(value, list) else [value]
    if len(items) > MAX_BOARDS:
        raise refusal(
            place, f"This has {len(items):,} boards, over the limit of {MAX_BOARDS:,}.", "Split it."
        )
    if not _has_boards(items):
        raise refusal(place, "This JSON holds no boards.", f"It should be a list of {FORM}.")
    return items


def _has_boards(items: Sequence[object]) -> bool:
    return any("answers" in _fields(item) for item in items)


def _board(answers: object, place: Place) -> Board:
    if not isinstance(answers, list):
        raise refusal(place, 'It has no list of "answers".', "")
    if len(answers) != len(LEVELS):
        raise refusal(place, f'Its "answers" has {counted(len(answers), "group")}, not {len(LEVELS)}.', "")
    groups = [_fields(answer) for answer in answers]
    for key in ("group", "members"):
        if not all(key in group for group in groups):
            raise refusal(place, f'One of its "answers" has no "{key}".', "")
    levels = _levels([_text(group.get("level")).strip().lower() for group in groups], place)
    return checked_board(
        [
            checked_group(level, group["group"], group["members"], place)
            for level, group in zip(levels, groups, strict=True)
        ],
        place,
    )


def _levels(typed: Sequence[str], place: Place) -> list[str]:
    """The groups without a level take those that are left, in order."""
    lowest = 1 if sorted(typed) == list("1234") else 0
    named = {text: level for number, level in enumerate(LEVELS, lowest) for text in (str(number), level)}
    given = [named.get(text) for text in typed if text not in _UNKNOWN]
    if None in given or len(set(given)) < len(given):
        raise refusal(
            place, f"Its levels are {printable(', '.join(typed))}, not 0 to 3 once each, or -1.", ""
        )
    left = (level for level in LEVELS if level not in given)
    return [named.get(text) or next(left) for text in typed]


def _fields(value: object) -> Mapping[str, object]:
    return {key.strip().lower(): it for key, it in value.items()} if isinstance(value, dict) else {}


def _text(value: object) -> str:
    """A number or a truth is a word too. Anything else is empty."""
    if isinstance(value, float):
        return f"{value:.15g}"
    return str(value) if isinstance(value, str | int) else ""
