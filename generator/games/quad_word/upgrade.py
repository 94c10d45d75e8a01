"""Brings a site's word lists up to the package's, word by word, keeping each file's other lines."""

import re
from collections import defaultdict
from collections.abc import Mapping
from pathlib import Path, PurePosixPath

from generator.core.errors import Place, Problem
from generator.core.merge import Merge, Texts, clash, merge_tables, pick
from generator.files.text import find_file, read_text
from generator.files.wordlists import FOLDER, read_words
from generator.games.quad_word.meanings import parse_meanings

ANSWERS, GUESSES, MEANINGS = (f"{FOLDER}/{name}.txt" for name in ("answers", "guesses", "meanings"))
KEPT_UNDER_ITS_HEADING, KEPT_WITHOUT = 0.5, 0.9
"""A list is the shipped one if it has this share of its words. Any two lists of common words share many."""

_CELL = re.compile("[^,;\t]*[,;\t]?")


def merge_lists(root: Path, old: Texts, new: Texts) -> Merge:
    names = {name: _spelling(root, name) for name in sorted({*old, *new})}
    theirs = {name: read_text(root / it, it) for name, it in names.items() if (root / it).exists()}
    merge = Merge()
    own = [it for it in theirs if _is_list(it) and it in old and _is_own(theirs[it], old[it], it)]
    for name, spelling in names.items():
        versions = old.get(name), theirs.get(name), new.get(name)
        text = pick(*versions)
        if name in own:
            merge.left_alone.append(name)
            merge.summary.append(f"{spelling}: your own, so left alone.")
            continue
        if (ANSWERS in own or ANSWERS not in theirs) and not (name in old and _is_list(name)):
            continue  # Further lists, and the notes, are about the shipped answers.
        if _is_list(name) and all(name in it for it in (old, theirs, new)):
            entries, disputed = merge_tables(*(_entries(it[name], name) for it in (old, theirs, new)))
            if name == ANSWERS and GUESSES in theirs and GUESSES not in own:
                # An answer can always be guessed, so to add it would undo its deletion from the guesses.
                before, after = (_entries(it[GUESSES], GUESSES) for it in (old, theirs))
                unwanted = before.keys() - after.keys() - _entries(theirs[name], name).keys()
                disputed += (word for word in sorted(unwanted) if entries.pop(word, None) is not None)
            if not text or entries != _entries(text, name):
                text = _edited(theirs[name], entries, new[name], name)
            if disputed:
                cause = f"You and the new list differ over {', '.join(disputed)}."
                merge.conflicts.append(Problem(Place(spelling), cause, "Kept your choice."))
        elif name in theirs and clash(*versions):
            cause = "You and the new release both changed this file."
            merge.conflicts.append(Problem(Place(spelling), cause, "Kept yours."))
        if text != theirs.get(name):
            merge.files[spelling] = text
            if _is_list(name):
                merge.summary += _summary(
                    spelling, *(_entries(it or "", name) for it in (theirs.get(name), text))
                )
    return merge


def _spelling(root: Path, name: str) -> str:
    """The name that the site has for a shipped file."""
    path = root / name
    found = find_file(path.parent, path.name.lower())
    return found.relative_to(root).as_posix() if found.exists() else name


def _is_list(name: str) -> bool:
    return PurePosixPath(name).parent.name == FOLDER and name.endswith(".txt")


def _is_own(theirs: str, old: str, name: str) -> bool:
    words = _entries(old, name).keys()
    headed = any(line in theirs for line in old.split("\n") if line.startswith("#"))
    enough = KEPT_UNDER_ITS_HEADING if headed else KEPT_WITHOUT
    return len(words & _entries(theirs, name).keys()) < enough * len(words)


def _entries(text: str, name: str) -> dict[str, str]:
    """Each word in some text of the list `name`, as the game reads it, with its meaning if it has one."""
    return parse_meanings(text, name) if name == MEANINGS else dict.fromkeys(read_words(text, name), "")


def _edited(theirs: str, entries: Mapping[str, str], new: str, name: str) -> str:
    """Their text with just these entries. Each new one goes after the word that it follows in the package."""
    had = _entries(theirs, name)
    if had == entries:
        return theirs
    arriving: dict[str | None, list[str]] = defaultdict(list)
    after = None
    for line in new.split("\n"):
        for word in _entries(line, name):
            if word in had:
                after = word
            if word in entries and entries[word] != had.get(word):
                arriving[after].append(f"{word}: {entries[word]}" if entries[word] else word)
    lines: list[str] = []
    for line in theirs.removesuffix("\n").split("\n"):
        words = _entries(line, name)
        if words:
            lines += arriving.pop(None, ())
        going = {word for word in words if entries.get(word) != had[word]}
        if not going:
            lines.append(line)
        elif not any(words.values()) and (rest := _without(line, going)):
            lines.append(rest)
        lines += (it for word in words for it in arriving.pop(word, ()))
    return "\n".join([*lines, *arriving[None], ""])


def _without(line: str, going: set[str]) -> str:
    """What is left of a line: any other words, and its comment."""
    cells, sign, comment = line.partition("#")
    kept = "".join(cell for cell in _CELL.findall(cells) if going.isdisjoint(read_words(cell, "")))
    return f"{kept}{sign}{comment}".strip()


def _summary(name: str, had: Mapping[str, str], has: Mapping[str, str]) -> list[str]:
    tally = {
        "added": len(has.keys() - had.keys()),
        "changed": sum(had[word] != has[word] for word in had.keys() & has.keys()),
        "removed": len(had.keys() - has.keys()),
    }
    counts = ", ".join(f"{count:,} {what}" for what, count in tally.items() if count)
    return [f"{name}: {counts}."] if counts else []
