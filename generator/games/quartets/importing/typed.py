"""Names and words from outside, held to the rules of the files that they will be written in."""

from generator.core.errors import InputError, Place, refusal
from generator.core.nodes import Node
from generator.files.tables import printable
from generator.files.text import cleaned

_UNDECODED = "\ufffd"


def as_text(text: str, what: str, place: Place) -> str:
    if _UNDECODED in text:
        raise refusal(place, f'{what}, "{printable(text)}", has a letter that was lost in saving.', "")
    return Node(place, cleaned(text)).text(what)


def as_tile(text: str, place: Place) -> str:
    return Node(place, as_text(text, "A word", place)).word()


def cause_of(error: InputError) -> str:
    """The cause alone, since the cures speak of YAML."""
    return error.problems[0].cause
