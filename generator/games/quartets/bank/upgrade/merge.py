"""Decides which categories the merged bank has, and says what changed."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence, Set
from dataclasses import replace
from pathlib import Path

from generator.core.errors import Place, Problem
from generator.core.merge import Merge, Texts
from generator.files.folders import is_yaml, yaml_files
from generator.files.text import read_text
from generator.games.quartets.bank.read import FOLDER, read_categories
from generator.games.quartets.bank.upgrade.blocks import Block
from generator.games.quartets.bank.upgrade.fields import merge_entry
from generator.games.quartets.bank.upgrade.lineage import heirs, is_offshoot, is_own_bank
from generator.games.quartets.bank.upgrade.shelving import Files, Outcome, changed_files, usual_name
from generator.games.quartets.board import LEVELS


def merge_bank(root: Path, old: Texts, new: Texts) -> Merge:
    """What an upgrade would do to a site's categories."""
    read_categories(root)  # A faulty file is refused in the usual words.
    names = (path.relative_to(root).as_posix() for path in yaml_files(root / FOLDER))
    theirs = {name: read_text(root / name, name) for name in names}
    return merge_files(
        *(Files({k: v for k, v in texts.items() if is_yaml(k)}) for texts in (old, theirs, new))
    )


def merge_files(old: Files, theirs: Files, new: Files) -> Merge:
    in_theirs = heirs(old.blocks, theirs.blocks)
    if is_own_bank(theirs.blocks, in_theirs):
        return Merge(summary=[f"{FOLDER}/: your own, so left alone."], left_alone=[*old.texts, *new.texts])

    in_new = heirs(old.blocks, new.blocks)
    deleted = [block for block in old.blocks if block not in in_theirs]
    conflicts = list(_deletions(deleted, in_new))
    outcomes = list(_carried_over(theirs.blocks, in_theirs, in_new, conflicts))
    known = set(in_new.values())
    # A file that they renamed, or shared out among others, is not a deleted one.
    gone = old.texts.keys() - map(usual_name, theirs.texts) - {block.place.file for block in in_theirs}
    outcomes += _added([it for it in new.blocks if it not in known], outcomes, deleted, gone, conflicts)
    return Merge(changed_files(outcomes, old, theirs, new), _summary(outcomes, theirs.blocks), conflicts)


def _carried_over(
    theirs: Sequence[Block],
    in_theirs: dict[Block, Block],
    in_new: dict[Block, Block],
    conflicts: list[Problem],
) -> Iterator[Outcome]:
    """What becomes of each category that the site has."""
    origins = {block: old for old, block in in_theirs.items()}
    names = {block.entry.key for block in theirs}
    for block in theirs:
        entry, old = block.entry, origins.get(block)
        new = in_new.get(old) if old else None
        if old and new:
            entry, kept = merge_entry(old.entry, entry, new.entry)
            if entry.key != block.entry.key and entry.key in names:
                kept.append(f'its name (you have another "{entry.name}")')
                entry = replace(entry, name=block.entry.name)
            if kept:
                cause = f'You and the new bank both changed "{block.entry.name}".'
                conflicts.append(Problem(block.place, cause, f"Kept {'; '.join(kept)}."))
        elif old:
            if entry == old.entry and block.comments == old.comments:
                continue
            cause = f'You changed "{entry.name}", and the new bank has dropped it.'
            conflicts.append(Problem(block.place, cause, "Kept yours."))
        yield Outcome(entry, old, block, new)


def _added(
    newcomers: Sequence[Block],
    present: Sequence[Outcome],
    deleted: Sequence[Block],
    deleted_files: Set[str],
    conflicts: list[Problem],
) -> list[Outcome]:
    """The new bank's new categories, but for those whose name is taken, or whose file or like was deleted."""
    taken = {it.entry.key: it.theirs for it in present}
    added = []
    for new in newcomers:
        name = new.entry.name
        if theirs := taken.get(new.entry.key):
            if theirs.entry != new.entry:
                conflicts.append(Problem(theirs.place, f'The new bank also has a "{name}".', "Kept yours."))
        elif new.place.file in deleted_files:
            cause = f'You deleted this file, and the new bank adds "{name}" to it.'
            conflicts.append(Problem(Place(new.place.file), cause, "Left out."))
        elif like := next((it for it in deleted if is_offshoot(it.entry, new.entry)), None):
            cause = f'You deleted "{like.entry.name}", and the new bank\'s "{name}" is made from it.'
            conflicts.append(Problem(Place(like.place.file), cause, "Left out."))
        else:
            added.append(Outcome(new.entry, None, None, new))
    return added


def _deletions(deleted: Sequence[Block], in_new: dict[Block, Block]) -> Iterator[Problem]:
    """A line for each file from which the operator deleted what the new bank has changed."""
    by_file = defaultdict(list)
    for block in deleted:
        if block in in_new and in_new[block].entry != block.entry:
            by_file[block.place.file].append(f'"{block.entry.name}"')
    for file, names in by_file.items():
        cause = f"You deleted {', '.join(names)}, which the new bank has changed."
        yield Problem(Place(file), cause, "Left out.")


def _summary(outcomes: Sequence[Outcome], theirs: Sequence[Block]) -> list[str]:
    tally = Counter({"new": 0, "changed": 0, "no longer dealt": 0, "removed": len(theirs)})
    for entry, _, before, _ in outcomes:
        if not before:
            tally["new"] += 1
            continue
        tally["removed"] -= 1
        if before.entry.shelf in LEVELS and entry.shelf not in LEVELS:
            tally["no longer dealt"] += 1
        elif entry != before.entry:
            tally["changed"] += 1
    counts = ", ".join(f"{count:,} {what}" for what, count in tally.items() if count)
    return [f"{FOLDER}/: {counts}."] if counts else []
