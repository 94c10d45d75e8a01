"""Reads `categories/<level>/<theme>.yaml`."""

import re
from collections.abc import Callable, Iterator
from pathlib import Path

from generator.errors import Place, Problem, Problems, refusal
from generator.quartets import wordplay
from generator.quartets.bank import Category
from generator.quartets.board import GROUP_SIZE, LEVELS
from generator.quartets.letterplay import RELATIONS, SHAPES
from generator.quartets.wordplay import Rule
from generator.reading.nodes import Node, is_yaml, parse_all, yaml_files
from generator.reading.text import MAX_FILE_BYTES, as_word, read_text

FOLDER = "categories"

_MISTAKEN_SUFFIXES = ("", ".txt", ".json", ".yam", ".yalm")


def read_categories(root: Path) -> dict[Category, Place]:
    """Every category of a site, and where it is written."""
    if not (root / FOLDER).is_dir():
        raise refusal(Place(FOLDER), "This folder is missing.", "Restore it, or run `fourfold init DIR`.")
    places: dict[Category, Place] = {}
    names: dict[str, Place] = {}
    problems = Problems(_misnamed(root))
    for path in yaml_files(root / FOLDER):
        name = path.relative_to(root).as_posix()
        with problems.gathered():
            level = _level(name)
            for node in category_nodes(read_text(path, name), name):
                with problems.gathered():
                    category = read_category(node, level)
                    if first := names.get(category.name.casefold()):
                        cause = f'The category "{category.name}" is given twice: here and at {first}.'
                        raise node.refusal(cause, "Merge the two, or rename one.")
                    places[category] = names[category.name.casefold()] = node.place
    problems.raise_any()
    return places


def category_nodes(text: str, name: str) -> list[Node]:
    """A file is a list of categories, or just one."""
    return [
        node
        for document in parse_all(text, name)
        for node in ([document] if isinstance(document.value, dict) else document.items("A category file"))
    ]


def read_category(node: Node, level: str) -> Category:
    fields = node.fields("A category", required=("name", "words"), optional=("also", "rule"))
    name = fields["name"].text("The name")
    words = {entry.word(): entry.place for entry in fields["words"].listed("`words`")}
    also = fields["also"].words("`also`") if "also" in fields else []
    rule = read_rule(fields["rule"]) if "rule" in fields else None

    problems = Problems()
    if len(words) < GROUP_SIZE:
        cause = f'"{name}" has {len(words)} words; a category needs at least {GROUP_SIZE}.'
        problems.append(Problem(node.place, cause, "Add more, with commas between them."))
    for word, place in words.items():
        if rule and not rule.read(word):
            cause = f'{word} does not fit the `{rule.kind}` rule of "{name}".'
            problems.append(Problem(place, cause, "Remove the word, or mend the rule."))
    problems.raise_any()
    return Category(name, level, tuple(words), frozenset(also), rule)


def _misnamed(root: Path) -> Iterator[Problem]:
    """Categories in a file that would otherwise be passed over in silence."""
    for path in sorted((root / FOLDER).glob("*/[!.~]*")):
        name = path.relative_to(root).as_posix()
        if path.suffix.lower() in _MISTAKEN_SUFFIXES and path.is_file() and not is_yaml(name):
            with path.open("rb") as file:
                if re.search(rb'words"?\s*:', file.read(MAX_FILE_BYTES).replace(b"\0", b"").lower()):
                    yield Problem(
                        Place(name), "This holds categories, and is not read.", "End its name in .yaml."
                    )


def _level(name: str) -> str:
    _, folder, *within = name.split("/")
    if not within or folder.lower() not in LEVELS:
        cure = f"Move it into one of {', '.join(f'{FOLDER}/{level}/' for level in LEVELS)}."
        raise refusal(Place(name), "This file is not in a level's folder.", cure)
    return folder.lower()


def read_rule(node: Node) -> Rule:
    fields = node.fields("A rule", optional=RULE_KINDS)
    if len(fields) != 1:
        raise node.refusal(f"This rule has {len(fields)} kinds.", "Give one, such as {hides: [ONE, TWO]}.")
    [(kind, argument)] = fields.items()
    if kind in RELATIONS:
        return wordplay.SetRule(kind, argument.words(f"`{kind}`"))
    return _OTHER_RULES[kind](argument)


def _sounds(kind: str) -> Callable[[Node], Rule]:
    return lambda node: wordplay.Sounds(
        kind, {key.word(): as_word(sound.text("A sound")) for key, sound in node.pairs(f"`{kind}`")}
    )


_OTHER_RULES: dict[str, Callable[[Node], Rule]] = {
    "joins": lambda node: wordplay.Joins(node.words("`joins`")),
    "made-of": lambda node: wordplay.made_of("".join(node.words("`made-of`"))),
    "shape": lambda node: wordplay.shape(node.one_of("shape", SHAPES)),
    "sounds-like": _sounds("sounds-like"),
    "said-two-ways": _sounds("said-two-ways"),
    "rhymes-with": lambda node: wordplay.rhymes_with(node.word()),
    "silent": lambda node: wordplay.silent(node.word()),
}
RULE_KINDS = (*RELATIONS, *_OTHER_RULES)
