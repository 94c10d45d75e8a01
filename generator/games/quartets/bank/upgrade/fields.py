"""Merges the three versions of one category."""

from collections import defaultdict
from collections.abc import Mapping
from dataclasses import replace

from generator.core.errors import InputError
from generator.core.merge import clash, likeness, merge_tables, pick
from generator.core.words import identity
from generator.games.quartets.bank.read import DECOYS, category_nodes, read_category
from generator.games.quartets.bank.upgrade.entries import Entry, WrittenRule
from generator.games.quartets.bank.upgrade.lineage import ALIKE
from generator.games.quartets.board import LEVELS


def merge_entry(old: Entry, theirs: Entry, new: Entry) -> tuple[Entry, list[str]]:
    """The merged category, and what was kept of the operator's against the new bank's wish."""
    if not clash(old, theirs, new):
        return pick(old, theirs, new), []
    kept = []
    # A word that they added may not fit a new name.
    name = theirs.name if theirs.words - old.words - new.words else pick(old.name, theirs.name, new.name)
    if new.name not in (old.name, name):
        kept.append(f'your name for it (the new one is "{new.name}")')

    # Its claims count in any folder. Any other edit would be wasted if it were no longer dealt.
    wanted = theirs.shelf in LEVELS and new.shelf not in LEVELS and replace(theirs, also=old.also) != old
    shelf = theirs.shelf if wanted else pick(old.shelf, theirs.shelf, new.shelf)
    if new.shelf not in (old.shelf, shelf):
        kept.append(f"its place in {shelf}/ (the new one is in {new.shelf}/)")
    merged = replace(
        theirs,
        name=name,
        shelf=shelf,
        decoy=shelf in LEVELS and pick(_is_showy(old), _is_showy(theirs), _is_showy(new)),
        favourite=pick(old.favourite, theirs.favourite, new.favourite),
    )

    rule, rules_clash = _merge_rule(old.rule, theirs.rule, new.rule)
    words, also, disputed = _merge_words(old, theirs, new)
    by_word = replace(merged, rule=rule, words=words, also=also)
    if likeness(old.words, theirs.words) >= ALIKE and _is_sound(by_word):
        if rules_clash:
            kept.append("your rule")
        if disputed:
            kept.append(f"your choice for {', '.join(disputed)}")
        return by_word, kept

    # They have rewritten its words, or the two sets of changes do not make a category. It still gains claims.
    if words != theirs.words or disputed:
        kept.append("your list of words")
    if new.rule not in (old.rule, theirs.rule):
        kept.append("your rule")
    return replace(merged, also=(also | words) - (theirs.words - theirs.also)), kept


def _is_showy(entry: Entry) -> bool:
    return entry.decoy or entry.shelf == DECOYS


def _merge_words(old: Entry, theirs: Entry, new: Entry) -> tuple[frozenset[str], frozenset[str], list[str]]:
    """The words, the claims, and the words in dispute. To move a word between the two lists is one change."""
    standings = _standing(old), _standing(theirs), _standing(new)
    merged, disputed = merge_tables(*standings)
    listed = [pair for pairs in merged.values() for pair in pairs]
    return (
        frozenset(word for word, dealt in listed if dealt),
        frozenset(word for word, dealt in listed if not dealt),
        sorted(min(standings[1].get(key) or standings[0][key])[0] for key in disputed),
    )


def _standing(entry: Entry) -> Mapping[str, set[tuple[str, bool]]]:
    """For each word, how it is spelled and whether it is dealt."""
    standing = defaultdict(set)
    for words, dealt in ((entry.words, True), (entry.also, False)):
        for word in words:
            standing[identity(word)].add((word, dealt))
    return standing


def _merge_rule(
    old: WrittenRule | None, theirs: WrittenRule | None, new: WrittenRule | None
) -> tuple[WrittenRule | None, bool]:
    """The rule, word by word if all three are of one kind, and whether they clash."""
    if old and theirs and new and old.kind == theirs.kind == new.kind:
        tables = [it.argument for it in (old, theirs, new) if isinstance(it.argument, Mapping)]
        if len(tables) == 3:
            merged, clashes = merge_tables(*tables)
            return WrittenRule(old.kind, merged), bool(clashes)
    return pick(old, theirs, new), clash(old, theirs, new)


def _is_sound(entry: Entry) -> bool:
    text = "\n".join(f"{key}: {value}" for key, value in entry.values().items())
    try:
        read_category(category_nodes(text, entry.name)[0], entry.shelf)
    except InputError:
        return False
    return True
