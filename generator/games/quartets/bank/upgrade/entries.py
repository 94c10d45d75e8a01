"""A category as it is written, in a form that can be compared, merged and written again."""

import sys
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple, Self

import yaml

from generator.core.nodes import Node
from generator.core.words import as_word
from generator.games.quartets.board import LEVELS

KEYS = ("name", "decoy", "favourite", "rule", "words", "also")

Table = Mapping[str, str]
"""A rule's table. A list is one whose values are empty, so that its order is kept and does not count."""


class WrittenRule(NamedTuple):
    kind: str
    argument: str | Table | list[Table]


@dataclass(frozen=True)
class Entry:
    """Two entries are equal if they differ only in layout, order and letter case of words."""

    name: str
    shelf: str
    words: frozenset[str]
    also: frozenset[str]
    rule: WrittenRule | None
    decoy: bool
    """Is it marked as one? Off the levels, the folder alone decides."""
    favourite: bool

    @classmethod
    def read(cls, node: Node, shelf: str) -> Self:
        fields = node.fields("A category", required=("name", "words"), optional=KEYS)
        return cls(
            fields["name"].text("The name"),
            shelf,
            frozenset(fields["words"].words("`words`")),
            frozenset(fields["also"].words("`also`") if "also" in fields else ()),
            _read_rule(fields["rule"]) if "rule" in fields else None,
            shelf in LEVELS and "decoy" in fields and fields["decoy"].yes_or_no(),
            "favourite" in fields and fields["favourite"].yes_or_no(),
        )

    @property
    def key(self) -> str:
        return self.name.casefold()

    @cached_property
    def vocabulary(self) -> frozenset[str]:
        """Every word written in it, by which it can be known under another name."""
        listed = self.rule.argument if self.rule and isinstance(self.rule.argument, Mapping) else ()
        return self.words.union(self.also, listed)

    def values(self) -> dict[str, str]:
        """The YAML of each field that it has, on one line."""
        values = {
            "name": _flow(self.name),
            "decoy": "yes" if self.decoy else "",
            "favourite": "yes" if self.favourite else "",
            "rule": _flow({self.rule.kind: _plain(self.rule.argument)}) if self.rule else "",
            "words": _flow(sorted(self.words)),
            "also": _flow(sorted(self.also)) if self.also else "",
        }
        return {key: value for key, value in values.items() if value}


def _read_rule(node: Node) -> WrittenRule:
    [(key, argument)] = node.pairs("A rule")
    kind = key.text("A key").lower().replace(" ", "-")
    if kind == "pairs":
        return WrittenRule(kind, [_table(members) for members in argument.items("`pairs`")])
    if kind == "shape":
        return WrittenRule(kind, argument.text("The shape").lower())
    if isinstance(argument.value, str) and argument.value and "," not in argument.value:
        return WrittenRule(kind, argument.word())
    return WrittenRule(kind, _table(argument))


def _table(node: Node) -> Table:
    if isinstance(node.value, dict):
        return {key.word(): as_word(value.text("An entry")) for key, value in node.pairs("A rule")}
    return dict.fromkeys(node.words("A rule"), "")


def _plain(argument: str | Table | list[Table]) -> object:
    if isinstance(argument, str):
        return argument
    if isinstance(argument, list):
        return [_plain(members) for members in argument]
    return dict(argument) if any(argument.values()) else list(argument)


def _flow(value: object) -> str:
    text = yaml.safe_dump(
        [value], default_flow_style=True, allow_unicode=True, sort_keys=False, width=sys.maxsize
    )
    return text.strip()[1:-1]
