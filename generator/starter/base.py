"""The shipped files that a site was started with or last upgraded to, against which its edits are told.

A site keeps its own record of them, so the package need carry no past release but the first, which kept none.
"""

import gzip
import json
import zlib
from pathlib import Path

from generator.core.errors import Place, refusal
from generator.core.merge import Texts
from generator.files import packaged
from generator.files.folders import file_names, is_hidden
from generator.games import GAMES

RECORD = ".fourfold-base.json.gz"
FORMAT = 1
MAX_BYTES = 50_000_000
FIRST_RELEASE = Path(__file__).with_name("release-1.json.gz")
FOLDERS = tuple(dict.fromkeys(folder for game in GAMES for folder in game.folders))


def shipped() -> Texts:
    """The files that this package gives a new site."""
    return {
        f"{folder}/{name}": (packaged.folder(folder) / name).read_text("utf-8")
        for folder in FOLDERS
        for name in file_names(packaged.folder(folder))
        if not is_hidden(name)
    }


def packed(texts: Texts) -> bytes:
    record = json.dumps({"format": FORMAT, "files": texts}, sort_keys=True)
    return gzip.compress(record.encode(), compresslevel=6, mtime=0)


def read_record(path: Path) -> Texts:
    place = Place(path.name)
    try:
        with gzip.open(path) as file:
            record = json.loads(file.read(MAX_BYTES))
    except (gzip.BadGzipFile, EOFError, zlib.error, ValueError, RecursionError):
        record = None
    match record:
        case {"format": int(found)} if found > FORMAT:
            cause = f"This file has format {found}, and this Fourfold knows only format {FORMAT}."
            raise refusal(place, cause, "Install a later Fourfold.")
        case {"files": dict(texts)} if all(isinstance(text, str) for text in texts.values()):
            return texts
    raise refusal(
        place,
        "This record of the shipped bank and lists is damaged.",
        "Restore it from version control, or from a new site made by the Fourfold that you had before.",
    )
