"""A category file cut into blocks of text, so that each category can move or change and keep its comments."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import NamedTuple

import yaml

from generator.core.errors import InputError, Place
from generator.core.nodes import Node
from generator.files.yaml import LOADER, tidied
from generator.games.quartets.bank.read import category_nodes
from generator.games.quartets.bank.upgrade.entries import KEYS, Entry

_ABOVE = ""


class Comment(NamedTuple):
    text: str
    key: str
    """The field that it is in or after."""
    beside: bool
    """Is it on the field's first line?"""


@dataclass(frozen=True, eq=False)
class Block:
    """One category of a file."""

    entry: Entry
    place: Place
    text: str
    comments: tuple[Comment, ...]

    def written_as(self, entry: Entry) -> str:
        """An entry with this block's comments, to stand in a list. If nothing differs, the very same text."""
        if entry == self.entry and self._stands_alone():
            return self.text
        values = entry.values()
        lines = [it.text for it in self.comments if it.key == _ABOVE]
        for key in KEYS:
            comments = [it for it in self.comments if it.key == key]
            if key in values:
                beside = f"  {comments.pop(0).text}" if comments and comments[0].beside else ""
                lines.append(f"{'-' if key == 'name' else ' '} {key}: {values[key]}{beside}")
            lines += (f"  {it.text}" for it in comments)
        return "\n".join(lines)

    def _stands_alone(self) -> bool:
        """Not so in a file that is indented, is JSON, or holds one bare category; nor with an alias."""
        if not re.match(r"( *#.*\n)*- ", self.text):
            return False
        try:
            nodes = category_nodes(self.text, self.place.file)
            return [Entry.read(node, self.entry.shelf) for node in nodes] == [self.entry]
        except InputError:
            return False


def read_blocks(text: str, name: str) -> list[Block | str]:
    """A file's categories, and the comments that stand apart from them or at its head."""
    nodes = category_nodes(text, name)
    lines = ["", *tidied(text).split("\n")]  # So that an index is a line's number.
    comments = _comments(lines)

    def only_comment(number: int) -> bool:
        return number in comments and lines[number].lstrip().startswith("#")

    parts: list[Block | str] = []
    done = 1
    starts = [node.place.line or 1 for node in nodes]
    for node, start, limit in zip(nodes, starts, [*starts[1:], len(lines)], strict=False):
        first = start
        while first > done and only_comment(first - 1):
            first -= 1
        if first == 1:
            first = start  # A comment at the very top is about the file.
        end = limit
        while end > start + 1 and (only_comment(end - 1) or not lines[end - 1].strip()):
            end -= 1
        while end < limit and only_comment(end) and lines[end].index("#") >= node.column:
            end += 1
        parts += _loose(comments, range(done, first))
        own = {number: comments[number] for number in range(first, end) if number in comments}
        entry = Entry.read(node, name.split("/")[1].lower())
        parts.append(Block(entry, Place(name, start), "\n".join(lines[first:end]), (*_by_field(own, node),)))
        done = max(done, end)
    return [*parts, *_loose(comments, range(done, len(lines)))]


def _comments(lines: list[str]) -> dict[int, str]:
    """The comment on each line that has one. A # within a value is none."""
    text = "\n".join(lines)
    if "#" not in text:
        return {}
    outside = [*lines]
    for token in yaml.scan(text, Loader=LOADER):
        if isinstance(token, yaml.ScalarToken):
            for number in range(token.start_mark.line, token.end_mark.line):
                outside[number] = ""
            outside[token.end_mark.line] = lines[token.end_mark.line][token.end_mark.column :]
    return {number: line[line.index("#") :].rstrip() for number, line in enumerate(outside) if "#" in line}


def _loose(comments: Mapping[int, str], numbers: range) -> list[str]:
    text = "\n".join(comments.get(number, "") for number in numbers).strip()
    return [text] if text else []


def _by_field(comments: Mapping[int, str], node: Node) -> Iterator[Comment]:
    keys = {key.place.line or 0: key.text("A key").lower() for key, _ in node.pairs("A category")}
    for number, text in comments.items():
        line = max((line for line in keys if line <= number), default=0)
        yield Comment(text, keys.get(line, _ABOVE), line == number)
