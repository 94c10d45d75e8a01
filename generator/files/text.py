"""A file's text, however Windows or an editor saved it."""

import re
import unicodedata
from pathlib import Path

import chardet

from generator.core.errors import Place, refusal

MAX_FILE_BYTES = 2_000_000

_ENCODINGS = ("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252")
"""Without this list, short Windows-1252 files are taken for other code pages."""
_WINDOWS_LINE_END = re.compile("\r\r*\n")
_LINE_ENDS = "\r\x85\u2028\u2029"
_ODD_SPACES = ("\xa0", *map(chr, range(0x2000, 0x200B)), "\u202f", "\u3000", "\f")
_INVISIBLE = "\ufeff\u200b\u200e\u200f\u2060\xad\x1a"
_PLAINER = str.maketrans(
    dict.fromkeys(_LINE_ENDS, "\n") | dict.fromkeys(_ODD_SPACES, " ") | dict.fromkeys(_INVISIBLE, "")
)
_CONTROL = re.compile("[\x00-\x08\x0b\x0e-\x1f\x7f-\x9f\ufffd-\uffff]")
_FENCE = re.compile(r"^```\w* *$", re.MULTILINE)
_CONFLICT_MARK = re.compile(r"^(<{7}|={7}|>{7})( |$)", re.MULTILINE)


def find_file(folder: Path, name: str) -> Path:
    """The file meant by `name`, in any letter case, as `.yml`, or with a `.txt` that Notepad added."""
    spellings = {name, name.replace(".yaml", ".yml")}
    spellings |= {f"{spelling}.txt" for spelling in spellings}
    found = sorted(path for path in folder.glob("*") if path.name.lower() in spellings)
    if len(found) > 1:
        raise refusal(Place(found[1].name), f"This and {found[0].name} could both be {name}.", "Keep one.")
    return found[0] if found else folder / name


def read_text(path: Path, name: str) -> str:
    """The clean text of the file at `path`, which messages call `name`."""
    return decode(read_bytes(path, name), name)


def read_bytes(path: Path, name: str, limit: int = MAX_FILE_BYTES) -> bytes:
    """A file's bytes, up to one past the limit."""
    try:
        with path.open("rb") as file:
            return file.read(limit + 1)
    except FileNotFoundError:
        raise refusal(
            Place(name), "This file is missing.", "Restore it, or copy it from a new `fourfold init` site."
        ) from None
    except OSError as error:
        raise refusal(
            Place(name), f"This cannot be read: {error.strerror}.", "Make it a file that you can open."
        ) from None


def check_size(data: bytes, name: str, limit: int = MAX_FILE_BYTES) -> None:
    if len(data) > limit:
        raise refusal(Place(name), f"This file is over the limit of {limit:,} bytes.", "Shorten or split it.")


def decode(data: bytes, name: str, limit: int = MAX_FILE_BYTES) -> str:
    """The clean text that some bytes hold."""
    check_size(data, name, limit)
    # Not charset_normalizer, which takes short UTF-8 files with non-breaking spaces for Windows-1252.
    encoding = chardet.detect(data, include_encodings=_ENCODINGS, max_bytes=limit)["encoding"]
    text = cleaned(data.decode(encoding or "utf-8", errors="replace"))
    for pattern, cause, cure in (
        (_CONTROL, "This holds a character that is not text.", "Retype it, and save as plain UTF-8 text."),
        (
            _CONFLICT_MARK,
            "This is a merge-conflict mark.",
            "Keep one side of the conflict; delete the marks.",
        ),
    ):
        if found := pattern.search(text):
            raise refusal(Place(name, text.count("\n", 0, found.start()) + 1), cause, cure)
    return text


def cleaned(text: str) -> str:
    """Text with plain line ends and spaces, and nothing invisible."""
    return unicodedata.normalize("NFC", _WINDOWS_LINE_END.sub("\n", text).translate(_PLAINER))


def unfenced(text: str) -> str:
    """Text without the Markdown fences of a pasted example. Its lines keep their numbers."""
    return _FENCE.sub("", text)
