"""Reads a category's `rule`."""

from collections.abc import Callable
from functools import partial

from generator.core.nodes import Node
from generator.core.words import as_word
from generator.games.quartets.wordplay import rules
from generator.games.quartets.wordplay.letters import RELATIONS, SHAPES
from generator.games.quartets.wordplay.rules import Rule


def read_rule(node: Node) -> Rule:
    fields = node.fields("A rule", optional=RULE_KINDS)
    if len(fields) != 1:
        raise node.refusal(f"This rule has {len(fields)} kinds.", "Give one, such as {hides: [ONE, TWO]}.")
    [(kind, argument)] = fields.items()
    if kind in RELATIONS:
        return rules.SetRule(kind, argument.words(f"`{kind}`"))
    return _OTHER_RULES[kind](argument)


def _table(kind: str, node: Node) -> Rule:
    pairs = node.pairs(f"`{kind}`")
    return rules.table(kind, {key.word(): as_word(behind.text("An entry")) for key, behind in pairs})


def _word_of(kind: str, node: Node) -> Rule:
    return rules.word_of(kind, node.words(f"`{kind}`"))


def _pairs(node: Node) -> Rule:
    sets = node.items("`pairs`")
    if len(sets) != 2:
        raise node.refusal(f"`pairs` has {len(sets)} sets.", "Give two, such as [[RED, TAN], [ANT, CAT]].")
    return rules.Pairs(*(members.words("A set") for members in sets))


_OTHER_RULES: dict[str, Callable[[Node], Rule]] = {
    "joins": lambda node: rules.Joins(node.words("`joins`")),
    "made-of": lambda node: rules.made_of("".join(node.words("`made-of`"))),
    "shape": lambda node: rules.shape(node.one_of("shape", SHAPES)),
    "pairs": _pairs,
    "initials": lambda node: rules.Initials(node.word()),
    "doubles": lambda node: rules.doubles(node.words("`doubles`")),
    **{kind: partial(_word_of, kind) for kind in ("first-word-of", "last-word-of")},
    **{kind: partial(_table, kind) for kind in rules.TABLES},
    "rhymes-with": lambda node: rules.rhymes_with(node.word()),
    "silent": lambda node: rules.silent(node.word()),
}
RULE_KINDS = (*RELATIONS, *_OTHER_RULES)
