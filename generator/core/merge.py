"""The terms of a three-way merge: the `old` shipped copy, `theirs` as the operator has it, and the `new`."""

from collections.abc import Mapping, Set
from dataclasses import dataclass, field
from typing import TypeVar

from generator.core.errors import Problem

T = TypeVar("T")

Texts = Mapping[str, str]
"""Files by their paths within a site."""


@dataclass
class Merge:
    """What an upgrade would do to one of a site's folders."""

    files: dict[str, str | None] = field(default_factory=dict)
    """The new text of each file that changes, or None for one that goes."""
    summary: list[str] = field(default_factory=list)
    conflicts: list[Problem] = field(default_factory=list)
    left_alone: list[str] = field(default_factory=list)
    """The shipped files whose place the operator has filled with their own."""


def pick(old: T, theirs: T, new: T) -> T:
    """The new value, unless the operator has changed the old one."""
    return new if theirs == old else theirs


def clash(old: T, theirs: T, new: T) -> bool:
    """Have both sides changed a value, and differently?"""
    return old != theirs and old != new and theirs != new


def merge_tables(
    old: Mapping[str, T], theirs: Mapping[str, T], new: Mapping[str, T]
) -> tuple[dict[str, T], list[str]]:
    """Three tables merged key by key, and the keys that clash."""
    merged, clashes = {}, []
    for key in {**theirs, **new, **old}:
        values = old.get(key), theirs.get(key), new.get(key)
        if (value := pick(*values)) is not None:
            merged[key] = value
        if clash(*values):
            clashes.append(key)
    return merged, clashes


def likeness(one: Set[str], other: Set[str]) -> float:
    """The share of all their words that two sets have in common."""
    shared = len(one & other)
    return shared and shared / (len(one) + len(other) - shared)
