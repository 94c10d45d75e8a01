"""Makes new files for the bank from a spreadsheet's categories."""

import json
import re
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import count
from pathlib import Path, PurePath

from generator.core.errors import InputError, Place, Problems, refusal
from generator.core.imports import Addition, Arrangement, Table
from generator.core.nodes import MAX_TEXT
from generator.core.words import Blocklist, counted, identity
from generator.files.folders import file_names
from generator.files.tables import printable
from generator.files.text import check_size, read_text
from generator.files.wordlists import read_list
from generator.games.quartets.bank.bank import Bank, Category
from generator.games.quartets.bank.faults import never_dealt
from generator.games.quartets.bank.read import FOLDER, category_nodes, read_categories, read_category
from generator.games.quartets.board import GROUP_SIZE, LEVELS
from generator.games.quartets.importing.entries import Entry, entries_in, how_read
from generator.games.quartets.importing.layout import MAX_WORDS, is_unfilled, layout_of
from generator.games.quartets.importing.levels import KNOWN, levels_meant, spread
from generator.games.quartets.importing.typed import as_text, as_tile, cause_of

MAX_CATEGORIES = 2_000
OURS = " (ours)"
CROWDED = 200
"""Beside this many others, a person's own categories seldom come round."""

_MEND = "Mend it, and import the file again."
_PLAIN = re.compile(r"(?!(?i:y|n|yes|no|on|off|true|false|null)$)[^\W\d][\w' -]*")


def categories_in(root: Path, tables: Sequence[Table], said: Arrangement) -> Addition:
    understood, entries = _read(tables, said)
    destination = _Destination(root, tables[0].file)
    meant = levels_meant([entry.level for entry in entries])
    new: dict[Category, Entry] = {}
    left_out, already = Problems(), 0
    for entry in entries:
        with left_out.gathered():
            category = destination.told_apart(_category(entry, meant))
            if destination.has(category, entry.place):
                already += 1
            else:
                destination.reserve(category, entry.place)
                new[category] = entry

    choices = [meant[entry.level] for entry in new.values()]
    levels = spread(choices, destination.dealt)
    placed = [replace(category, level=level) for category, level in zip(new, levels, strict=True)]
    understood += (f"  {it.level:<6}  {it.name}: {', '.join(it.words)}" for it in placed)
    remarks = [*_on_levels(list(new.values()), meant), *_on_dealing(root, placed, destination.dealt)]
    if renamed := [f'"{it.name}"' for it in placed if it.name in destination.renamed]:
        cause = "The bank has a decoy or a retired category of the same name"
        remarks.insert(0, f"{cause}, so players will see {', '.join(renamed)}. Edit the name if you wish.")
    return Addition(destination.new_files(placed), understood, left_out, len(placed), already, remarks)


def _read(tables: Sequence[Table], said: Arrangement) -> tuple[list[str], list[Entry]]:
    understood: list[str] = []
    entries: list[Entry] = []
    ambiguous = Problems()
    for table in tables:
        if is_unfilled(table, said):
            understood.append(f"{table.place()}: passed over, as it has a header and nothing else.")
            continue
        with ambiguous.gathered():
            layout = layout_of(table, said)
            found = entries_in(table, layout)
            if tables[1:] and all(len(entry.words) < GROUP_SIZE for entry in found):
                understood.append(f"{table.place()}: passed over, as it has no list of {GROUP_SIZE} words.")
            else:
                understood += how_read(table, layout)
                entries += found
    ambiguous.raise_any()
    if len(entries) > MAX_CATEGORIES:
        cause = f"This has {len(entries):,} categories, over the limit of {MAX_CATEGORIES:,}."
        raise refusal(Place(tables[0].file), cause, "Split it.")
    return understood, entries


def _category(entry: Entry, meant: Mapping[str, object]) -> Category:
    """The category as the bank will read it. It is taken whole or not at all, so that it can be mended."""
    place, called = entry.place, f'"{printable(entry.name.text)}"'
    if not entry.name.text:
        raise refusal(place, f'The words from "{printable(entry.cells[0].text)}" on have no name.', _MEND)
    for cell in (entry.name, *entry.cells):
        if cell.fault:
            cause = f"{called} is left out: cell {cell.letter}{cell.row}, {cell.text}, {cell.fault}."
            raise refusal(place, cause, "Format the cell as text, retype it, and import the file again.")
    if entry.level not in meant:
        raise refusal(place, f'{called} is left out: "{printable(entry.level)}" is not a level.', KNOWN)
    if len(entry.words) + len(entry.also) > MAX_WORDS:
        raise refusal(place, f"{called} is over the limit of {MAX_WORDS} words.", _MEND)
    try:
        name = as_text(entry.name.text, "The name", place)
        words: dict[str, str] = {}
        for word in (as_tile(word, place) for word in entry.words):
            words.setdefault(identity(word), word)
        if len(words) >= GROUP_SIZE:
            also = frozenset(as_tile(word, place) for word in entry.also)
            text = _yaml(Category(name, None, tuple(words.values()), also))
            return read_category(category_nodes(text, place.file)[0], LEVELS[0])
    except InputError as error:
        raise refusal(place, f"{called} is left out. {cause_of(error)}", _MEND) from None
    has = counted(len(words), "different word" if len(words) < len(entry.words) else "word")
    cause = f"{called} has {has}; a category needs at least {GROUP_SIZE}."
    raise refusal(place, cause, "Add more, each in its own cell or with commas between them.")


class _Destination:
    """The bank as it stands, and the files that one spreadsheet has added to it."""

    def __init__(self, root: Path, file: str) -> None:
        self.root = root
        self.head = f"# Imported from {printable(PurePath(file).name, 200)}.\n"
        self.stem = "-".join(re.findall(r"[^\W_]+", PurePath(file).stem.lower()))[:40] or "imported"
        self.places = read_categories(root) if (root / FOLDER).exists() else {}
        self.named = {category.name.casefold(): category for category in self.places}
        self.dealt = Counter(category.level for category in self.places if category.level)
        files = {place.file for place in self.places.values()}
        self.earlier = {
            name
            for name in sorted(files)
            if PurePath(name).name.startswith(self.stem)
            and read_text(root / name, name).startswith(self.head)
        }
        self.imported = {_words(it): it for it, place in self.places.items() if place.file in self.earlier}
        self.reserved: dict[str, Place] = {}
        self.renamed: set[str] = set()

    def told_apart(self, category: Category) -> Category:
        """Names are unique, and most plain ones are those of shipped decoys, which are never dealt."""
        old = self.named.get(category.name.casefold())
        if not old or old.level or len(category.name + OURS) > MAX_TEXT:
            return category
        self.renamed.add(category.name + OURS)
        return replace(category, name=category.name + OURS)

    def has(self, category: Category, place: Place) -> bool:
        """Is it there already? One that would clash with what is there is refused."""
        name, key = category.name, category.name.casefold()
        old = self.named.get(key) or self.imported.get(_words(category))
        if key in self.reserved:
            raise refusal(place, f'"{name}" is given twice: here and at {self.reserved[key]}.', "Rename one.")
        if not old:
            return False
        at = self.places[old]
        if old.name.casefold() == key and old.level and _words(old) == _words(category):
            return True
        if at.file in self.earlier:
            cause = f'"{name}" differs from "{old.name}" as it was imported before, which is kept.'
            cure = f"Edit {at}, or delete {FOLDER}/*/{PurePath(at.file).name} and import the file again."
            raise refusal(place, cause, cure)
        cause = f'The bank already has a different "{old.name}", at {at}, which is kept.'
        raise refusal(place, cause, "Rename yours and import again, or add your words to that one.")

    def reserve(self, category: Category, place: Place) -> None:
        self.reserved[category.name.casefold()] = place

    def new_files(self, categories: Sequence[Category]) -> dict[str, str]:
        """A file for each level, under a name that no folder of the bank has."""
        taken = {PurePath(name).name.lower() for name in file_names(self.root / FOLDER)}
        names = (f"{self.stem}-{number}.yaml" if number > 1 else f"{self.stem}.yaml" for number in count(1))
        name = next(name for name in names if name not in taken)
        files = {}
        for level in LEVELS:
            if texts := [_yaml(category) for category in categories if category.level == level]:
                file = f"{FOLDER}/{level}/{name}"
                files[file] = "\n".join([self.head, *texts])
                check_size(files[file].encode(), file)
        return files


def _words(category: Category) -> frozenset[str]:
    return frozenset(category.words)


def _yaml(category: Category) -> str:
    def quoted(text: str) -> str:
        return text if _PLAIN.fullmatch(text) else json.dumps(text, ensure_ascii=False)

    lists = {"words": category.words, "also": sorted(category.also)}
    lines = (f"  {key}: [{', '.join(map(quoted, words))}]\n" for key, words in lists.items() if words)
    return f"- name: {quoted(category.name)}\n{''.join(lines)}"


def _on_levels(entries: Sequence[Entry], meant: Mapping[str, Sequence[str]]) -> Iterator[str]:
    if without := sum(not entry.level for entry in entries):
        which = (
            "No levels were given, so the categories" if without == len(entries) else "Those with no level"
        )
        yield f"{which} were spread over the four levels. To change one, move it to another colour's folder."
    for typed in dict.fromkeys(entry.level for entry in entries):
        if typed and meant[typed][1:]:
            yield f'"{typed}" was spread over {" and ".join(meant[typed])}: every board has all four levels.'


def _on_dealing(root: Path, new: Sequence[Category], dealt: Mapping[str, int]) -> Iterator[str]:
    if not new:
        return
    bank = Bank(new, Blocklist(read_list(root, "blocked", required=False)))
    for category in new:
        if why := never_dealt(bank, category):
            yield f'"{category.name}" will be passed over until it has more words: {why}.'
        if blocked := [word for word in category.words if word in bank.blocked]:
            yield f'"{category.name}" will never deal {", ".join(blocked)}: see wordlists/blocked.txt.'
    if empty := [level for level in LEVELS if not dealt.get(level) and not bank.levels[level]]:
        yield f"Nothing can be dealt in {', '.join(empty)}. Add some: every board has all four levels."
    if (others := sum(dealt.values())) > max(CROWDED, len(new)):
        yield (
            f"The bank deals {others:,} other categories, so these will seldom come up. "
            f"To play only your own, move {FOLDER}/ away and import the file again."
        )
