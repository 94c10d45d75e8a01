"""Wordplay rules: which words a purple category claims, and how to spell each one out for the player.

A note is plain text with `**` round the part to stress: `ca**NINE**`.
"""

import re
import unicodedata
from abc import ABC, abstractmethod
from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from typing import NamedTuple

from generator.core.words import identity
from generator.games.quartets.wordplay.letters import RELATIONS, SHAPES, Keys, stress


def letters(word: str) -> str:
    """What a rule looks at: the word's identity, without punctuation."""
    if word.isascii() and word.isalnum():
        return word
    return "".join(it for it in identity(word) if unicodedata.category(it)[0] in "LMN")


class Reading(NamedTuple):
    """Why a word fits. `source` is what lies behind it, such as NINE; a group should not show one twice."""

    source: str
    note: str


class Vocabulary:
    """The bank's words, indexed so that the cost of compiling claims grows with the bank, not its square."""

    def __init__(self, words: Iterable[str], rules: Iterable["Rule"]) -> None:
        self.letters = {word: letters(word) for word in words}
        wanted: dict[Keys, set[str]] = defaultdict(set)
        for rule in rules:
            if isinstance(rule, SetRule):
                wanted[rule.relation.word_keys].update(rule.members)
        self.indexes: dict[Keys, dict[str, list[str]]] = {}
        """For each way to make keys of a word, the words that have each key that some rule looks for."""
        for keys, some in wanted.items():
            index = self.indexes[keys] = {key: [] for key in some}
            for word, plain in self.letters.items():
                for key in some.intersection(keys(plain)):
                    index[key].append(word)


class Rule(ABC):
    """It may be read on another core and pickled, so it holds no closure."""

    kind: str
    decides = True
    """False for sounds and names, where the category must list what it claims."""

    @property
    def listed(self) -> Iterable[str]:
        """The words that it claims by naming them."""
        return ()

    @abstractmethod
    def read(self, word: str) -> Reading | None:
        """Why `word` fits, or None if it cannot."""

    def takes(self, word: str) -> bool:
        """Does the rule claim this word?"""
        return self.read(word) is not None

    @abstractmethod
    def claims(self, vocabulary: Vocabulary) -> Iterable[str]:
        """The words of a bank that it takes."""


def claims_of(words: Iterable[str], rules: Sequence[Rule | None]) -> list[list[str]]:
    """Those of a bank's words that each rule takes."""
    vocabulary = Vocabulary(words, filter(None, rules))
    return [list(rule.claims(vocabulary)) if rule else [] for rule in rules]


class SetRule(Rule):
    """A word that hides, reverses, alters... one of a set."""

    def __init__(self, kind: str, members: Iterable[str]) -> None:
        self.kind = kind
        self.relation = RELATIONS[kind]
        self.members: dict[str, list[str]] = defaultdict(list)
        """By key."""
        for member in sorted(set(map(letters, members)) - {""}):
            for key in self.relation.member_keys(member):
                self.members[key].append(member)

    def read(self, word: str) -> Reading | None:
        plain = letters(word)
        member = max(self._related(plain), key=len, default=None)
        return Reading(member, self.relation.note(plain, member)) if member else None

    def takes(self, word: str) -> bool:
        return bool(self._related(letters(word)))

    def claims(self, vocabulary: Vocabulary) -> Iterable[str]:
        index = vocabulary.indexes[self.relation.word_keys]
        return [
            word
            for key, members in self.members.items()
            for word in index[key]
            if members != [vocabulary.letters[word]]
        ]

    def _related(self, plain: str) -> list[str]:
        keys = filter(self.members.__contains__, self.relation.word_keys(plain))
        return [member for key in keys for member in self.members[key] if member != plain]


class Compound(Rule):
    """A word in parts, which must start in one of a few ways."""

    starts: tuple[str, ...]

    def claims(self, vocabulary: Vocabulary) -> Iterable[str]:
        likely = [word for word, plain in vocabulary.letters.items() if plain.startswith(self.starts)]
        return filter(self.takes, likely)


class Joins(Compound):
    """Two or more of a set, end to end."""

    kind = "joins"

    def __init__(self, members: Iterable[str]) -> None:
        self._members = frozenset(map(letters, members))
        self.starts = tuple(self._members)

    def read(self, word: str) -> Reading | None:
        plain = letters(word)
        parts: dict[int, tuple[str, ...]] = {0: ()}
        for start in range(len(plain)):
            if start in parts:
                for end in range(start + 1, len(plain) + (start > 0)):
                    if plain[start:end] in self._members:
                        parts.setdefault(end, (*parts[start], plain[start:end]))
        whole = parts.get(len(plain))
        return Reading(word, " + ".join(f"**{part}**" for part in whole)) if whole else None


class Pairs(Compound):
    """A member of one set, and then a member of another."""

    kind = "pairs"

    def __init__(self, firsts: Iterable[str], seconds: Iterable[str]) -> None:
        self._firsts = frozenset(map(letters, firsts))
        self._seconds = frozenset(map(letters, seconds))
        self.starts = tuple(self._firsts)

    def read(self, word: str) -> Reading | None:
        plain = letters(word)
        for cut in range(1, len(plain)):
            if plain[:cut] in self._firsts and plain[cut:] in self._seconds:
                return Reading(word, f"**{plain[:cut]}** + **{plain[cut:]}**")
        return None


class Initials(Compound):
    """A tile of several words that start with the given letters."""

    kind = "initials"

    def __init__(self, initials: str) -> None:
        self._initials = list(letters(initials))
        self.starts = tuple(self._initials[:1])

    def read(self, word: str) -> Reading | None:
        parts = re.split("[ -]+", word)
        if [part[:1] for part in parts] != self._initials:
            return None
        return Reading(word, " ".join(stress(part, [0]) for part in parts))


@dataclass
class Spelling(Rule):
    """Something true of the word's letters alone."""

    kind: str
    note: Callable[[str], str | None]

    def read(self, word: str) -> Reading | None:
        note = self.note(letters(word))
        return Reading(word, note) if note else None

    def claims(self, vocabulary: Vocabulary) -> Iterable[str]:
        return [word for word, plain in vocabulary.letters.items() if self.note(plain)]


def shape(name: str) -> Rule:
    return Spelling("shape", SHAPES[name])


def made_of(allowed: str) -> Rule:
    return Spelling("made-of", partial(_note_made_of, "".join(dict.fromkeys(letters(allowed)))))


def _note_made_of(alphabet: str, word: str) -> str | None:
    if not word or word.strip(alphabet):
        return None
    return f"**{word}** uses no letters but {', '.join(alphabet).lower()}"


@dataclass
class Listed(Rule):
    """Wordplay that is written out word by word. It claims those words, and the category lists any others."""

    kind: str
    readings: Mapping[str, Reading]
    decides = False

    @property
    def listed(self) -> Iterable[str]:
        return self.readings

    def read(self, word: str) -> Reading | None:
        return self.readings.get(word)

    def claims(self, vocabulary: Vocabulary) -> Iterable[str]:
        return [word for word in self.readings if word in vocabulary.letters]


TABLES = {
    "sounds-like": "sounds like",
    "starts-like": "starts with the sound of",
    "ends-like": "ends with the sound of",
    "said-as-letters": "is said like the letters",
    "said-two-ways": "is said",
    "spoonerises": "with its first sounds swapped is",
    "short-for": "is short for",
    "translates": "translates as",
}
"""The kinds that take a table, each with what its notes say between a word and what lies behind it."""


def table(kind: str, behind: Mapping[str, str]) -> Rule:
    verb = TABLES[kind]
    return Listed(kind, {word: Reading(it, f"{word.lower()} {verb} **{it}**") for word, it in behind.items()})


def word_of(kind: str, names: Iterable[str]) -> Rule:
    """The first or the last word of a name or phrase."""
    readings = {}
    for name in names:
        word = name.split()[0 if kind == "first-word-of" else -1]
        start = 0 if kind == "first-word-of" else len(name) - len(word)
        note = f"{word.lower()} as in {stress(name, range(start, start + len(word)))}"
        readings[word] = Reading(name, note)
    return Listed(kind, readings)


def doubles(words: Iterable[str]) -> Rule:
    """Words that make something else when they are said twice."""
    return Listed(
        "doubles", {word: Reading(word, f"{word.lower()} twice is **{word}-{word}**") for word in words}
    )


@dataclass
class Heard(Spelling):
    """A sound that spelling cannot settle. The rule explains the listed words, and claims no others."""

    decides = False

    def takes(self, word: str) -> bool:
        return False

    def claims(self, vocabulary: Vocabulary) -> Iterable[str]:
        return ()


def rhymes_with(other: str) -> Rule:
    return Heard("rhymes-with", partial(_note_rhyme, other))


def _note_rhyme(other: str, word: str) -> str:
    return f"{word.lower()} rhymes with **{other}**"


_USUALLY_SILENT = re.compile(
    r"(?<=M)[BN]|B(?=T)|(?<=S)C|^[GKPWH]|G(?=[HMN])|(?<=[GRWX])H|(?<=[AOU])L(?=[DFKMV])|(?<=[SF])T(?=[LEM])"
    r"|(?<=I)S(?=L)|(?<=[GB])U"
)


def silent(letter: str) -> Rule:
    return Heard("silent", partial(_note_silent, letter))


def _note_silent(letter: str, word: str) -> str | None:
    spots = [at for at, found in enumerate(word) if found == letter]
    if not spots:
        return None
    at = next((at for at in spots if _USUALLY_SILENT.match(word, at)), spots[-1])
    return f"{stress(word, [at])} has a silent {letter.lower()}"
