"""YAML as a tree in which every value is text and knows its place.

`yaml.safe_load` would turn the words NO, NULL and 007 into False, None and 7, and drop a repeated key.
"""

import re
from collections import deque
from collections.abc import Iterator
from contextlib import suppress

import yaml

from generator.core.errors import Place, Problem, Problems, refusal
from generator.core.nodes import QUOTE_IT, Node
from generator.files.text import unfenced

MAX_DEPTH = 12
MAX_VALUES = 500_000

LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
_LEADING_TABS = re.compile(r"^[ \t]*\t", re.MULTILINE)
_NUMBER_SIGN = re.compile(r" +#\d")


def tidied(text: str) -> str:
    """YAML forbids tabs in an indent and the fences of a pasted example, but what they mean is plain."""
    if "\t" not in text and "```" not in text:
        return text
    return _LEADING_TABS.sub(lambda indent: indent[0].replace("\t", "  "), unfenced(text))


def parse_all(text: str, name: str) -> list[Node]:
    """The documents of a file that are not empty."""
    try:
        return [node for node in _Tree(tidied(text), name).documents() if not node.is_empty]
    except yaml.MarkedYAMLError as error:
        line = error.problem_mark.line + 1 if error.problem_mark else None
        if tabbed := _stray_tab(text, line):
            cause = "This line is indented with a tab, and those around it with spaces."
            raise refusal(Place(name, tabbed), cause, "Use the same spaces as they do.") from None
        start = error.context_mark.line + 1 if error.context_mark else line
        within = f", in what starts on line {start}" if start != line else ""
        raise refusal(
            Place(name, line),
            f"This is not valid YAML: {error.problem}{within}.",
            f"Check the indents, commas and brackets. {QUOTE_IT}",
        ) from None


def _stray_tab(text: str, line: int | None) -> int | None:
    """The line with a tab that has led to an error on this one, in a file that also indents with spaces."""
    lines = text.split("\n")
    tabbed = [number for number, it in enumerate(lines[:line], 1) if it.strip() and _LEADING_TABS.match(it)]
    if not tabbed or not any(it.startswith(" ") and it.strip() for it in lines):
        return None
    # The tab is to blame if the file reads once that line is indented like one of its neighbours.
    at = tabbed[-1] - 1
    for near in lines[max(at - 1, 0) : at + 2]:
        mended = near[: len(near) - len(near.lstrip(" -"))].replace("-", " ") + lines[at].lstrip()
        with suppress(yaml.YAMLError):
            deque(
                yaml.parse(tidied("\n".join([*lines[:at], mended, *lines[at + 1 :]])), Loader=LOADER),
                maxlen=0,
            )
            return tabbed[-1]
    return None


def parse(text: str, name: str) -> Node:
    """The one document of a file."""
    documents = parse_all(text, name)
    if len(documents) > 1:
        raise documents[1].refusal("A second YAML document starts here.", "Remove the `---` above it.")
    return documents[0] if documents else Node(Place(name, 1), "")


def check_format(document: Node, newest: int) -> None:
    """Refuse a file from a later Fourfold before trying to understand the rest of it."""
    for key, value in document.pairs("This file"):
        if key.text("A key").lower() == "format" and not 1 <= (found := value.number("`format`")) <= newest:
            raise value.refusal(
                f"This file has format {found}, and this Fourfold knows only format {newest}.",
                "Upgrade Fourfold, or correct the number.",
            )


class _Tree:
    """Builds nodes from the parser's events, so as to limit depth and aliases before they cost anything."""

    def __init__(self, text: str, name: str) -> None:
        self.events: Iterator[yaml.Event] = iter(LOADER(text).get_event, None)
        self.lines = [*text.splitlines(), ""]  # The parser, too, ends a line at more than a line feed.
        self.places = [Place(name, number) for number in range(1, len(self.lines) + 2)]
        self.anchors: dict[str, tuple[Node, int]] = {}
        self.values = 0
        self.aliases = 0
        self.repeats = Problems()

    def documents(self) -> list[Node]:
        documents = [self._node(event, 0) for event in self.events if isinstance(event, yaml.NodeEvent)]
        self.repeats.raise_any()
        return documents

    def _node(self, event: yaml.NodeEvent, depth: int) -> Node:
        start, end = event.start_mark, event.end_mark
        assert start and end
        node = Node(self.places[start.line], "", start.column)
        values, aliases = self.values, self.aliases
        self.values += 1
        if depth > MAX_DEPTH or values > MAX_VALUES:
            raise node.refusal(
                f"This file is over the limit of {MAX_DEPTH} levels or {MAX_VALUES:,} values.",
                "Flatten or split it.",
            )
        if isinstance(event, yaml.AliasEvent):
            return self._alias(event.anchor or "", node)
        if (tag := getattr(event, "tag", None)) and not tag.startswith("tag:yaml.org"):
            raise node.refusal(f'YAML reads "{tag}" as a tag, not as text.', QUOTE_IT)
        if isinstance(event, yaml.ScalarEvent):
            node.value = event.value
            self.values += event.value.count(",")  # It may be a list without its brackets.
            node.quoted = bool(event.style)
            node.spans_lines = not event.style and end.line > start.line
            if event.value and not event.style and _NUMBER_SIGN.match(self.lines[end.line], end.column):
                raise node.refusal(f'YAML drops all that follows "{event.value}", as a comment.', QUOTE_IT)
        elif isinstance(event, yaml.SequenceStartEvent):
            node.value = self._children(depth)
        else:
            node.value = self._table(iter(self._children(depth)))
        if event.anchor:
            if self.aliases > aliases:
                raise node.refusal("YAML aliases are nested here.", "Write the values out in full.")
            self.anchors[event.anchor] = node, self.values - values
        return node

    def _children(self, depth: int) -> list[Node]:
        children = []
        for event in self.events:
            if type(event) is yaml.ScalarEvent and event.value.isalpha() and not (event.tag or event.anchor):
                start = event.start_mark
                assert start
                if depth < MAX_DEPTH and self.values < MAX_VALUES and "#" not in self.lines[start.line]:
                    # Most values are one word, with which nothing else can be wrong.
                    children.append(Node(self.places[start.line], event.value, start.column))
                    self.values += 1
                    continue
            if not isinstance(event, yaml.NodeEvent):
                break
            children.append(self._node(event, depth + 1))
        return children

    def _table(self, children: Iterator[Node]) -> dict[str, tuple[Node, Node]]:
        table: dict[str, tuple[Node, Node]] = {}
        for key in children:
            name = key.text("A key")
            first, _ = table.setdefault(name.casefold(), (key, next(children)))
            if first is not key:
                self.repeats.append(
                    Problem(key.place, f'"{name}" is given twice: here and at {first.place}.', "Keep one.")
                )
        return table

    def _alias(self, anchor: str, here: Node) -> Node:
        if anchor not in self.anchors:
            raise here.refusal(f'YAML reads "*{anchor}" as an alias, and nothing has that name.', QUOTE_IT)
        node, size = self.anchors[anchor]
        self.aliases += 1
        self.values += size
        if self.values > MAX_VALUES:
            raise here.refusal(
                f"With its aliases, this file is over {MAX_VALUES:,} values.", "Flatten or split it."
            )
        return node
