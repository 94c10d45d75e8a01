"""Puts merged categories into files, disturbing the operator's arrangement as little as it can."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from generator.core.merge import Texts
from generator.games.quartets.bank.upgrade.blocks import Block, read_blocks
from generator.games.quartets.bank.upgrade.entries import Entry


@dataclass(frozen=True)
class Files:
    """One version of the bank."""

    texts: Texts

    @cached_property
    def parts(self) -> dict[str, list[Block | str]]:
        return {name: read_blocks(text, name) for name, text in sorted(self.texts.items())}

    @cached_property
    def blocks(self) -> list[Block]:
        return [part for parts in self.parts.values() for part in parts if isinstance(part, Block)]


class Outcome(NamedTuple):
    """A category of the merged bank, and its block in each version that has it."""

    entry: Entry
    old: Block | None
    theirs: Block | None
    new: Block | None

    @property
    def is_as_shipped(self) -> bool:
        """Is it the new bank's, with no comment of the operator's?"""
        commented = self.theirs and self.theirs.comments != (self.old.comments if self.old else ())
        return self.new is not None and self.entry == self.new.entry and not commented

    @property
    def text(self) -> str:
        block = self.theirs
        if not block or (self.is_as_shipped and self.entry != block.entry):
            block = self.new
        assert block
        return block.written_as(self.entry)


def changed_files(
    outcomes: Sequence[Outcome], old: Files, theirs: Files, new: Files
) -> dict[str, str | None]:
    """The text of each file that changes, or None for one that is left empty."""
    spellings = {usual_name(name): name for name in theirs.texts}
    homes: dict[str, list[Outcome]] = defaultdict(list)
    for outcome in outcomes:
        homes[_home(outcome, spellings)].append(outcome)
    files = {
        name: _text(name, homes[name], old, theirs, new)
        for name in sorted(homes.keys() | theirs.texts.keys())
    }
    return {name: text for name, text in files.items() if text != theirs.texts.get(name)}


def usual_name(name: str) -> str:
    """A file's name as the package would spell it."""
    return name.lower().removesuffix(".txt").replace(".yml", ".yaml")


def _home(outcome: Outcome, spellings: Mapping[str, str]) -> str:
    """A category follows the new bank from file to file, unless the operator has filed it elsewhere."""
    entry, old, theirs, new = outcome
    if theirs and entry.shelf == theirs.entry.shelf:
        moved = old and new and new.place.file != old.place.file == usual_name(theirs.place.file)
        if not (moved and new and new.entry.shelf == entry.shelf):
            return theirs.place.file
    assert new
    return spellings.get(usual_name(new.place.file), new.place.file)


def _text(name: str, outcomes: Sequence[Outcome], old: Files, theirs: Files, new: Files) -> str | None:
    usual, parts = usual_name(name), theirs.parts.get(name, [])
    if name not in theirs.texts or theirs.texts[name] == old.texts.get(usual):
        shipped = {part for part in new.parts.get(usual, ()) if isinstance(part, Block)}
        if {it.new for it in outcomes} == shipped and all(it.is_as_shipped for it in outcomes):
            return new.texts.get(usual)

    staying = {it.theirs: it for it in outcomes if it.theirs in parts}
    arriving = [it for it in outcomes if it.theirs not in staying]
    blocks = [part for part in parts if isinstance(part, Block)]
    if not arriving and all(it in staying and staying[it].entry == it.entry for it in blocks):
        return theirs.texts[name]
    texts = [
        part if isinstance(part, str) else staying[part].text
        for part in parts
        if isinstance(part, str) or part in staying
    ]
    texts += (it.text for it in arriving)
    return "\n\n".join(texts) + "\n" if texts else None
