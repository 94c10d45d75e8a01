"""Rebuilds answers, guesses, easier and harder in wordlists/. Needs Debian's `scowl` and PyPI's `wordfreq`.

python scripts/build_wordlists.py [SCOWL_FOLDER]
"""

import re
import sys
from pathlib import Path

from wordfreq import zipf_frequency

EDITS = Path(__file__).parent / "wordlist_edits"
WORDLISTS = Path(__file__).parent.parent / "wordlists"
DEBIAN_SCOWL = Path("/usr/share/dict/scowl")

GUESS_SIZE = 80
ANSWER_TIERS = ((35, 2.0), (50, 2.7))
"""SCOWL size, and the least Zipf frequency: the larger the size, the more common a word must be."""
STEM_SIZE = 50
EASIER = 800
"""The commonest this many answers are the easier ones, and the rest the harder."""
ENDINGS = (("S", ""), ("ES", ""), ("IES", "Y"), ("ED", "E"), ("ED", ""), ("IED", "Y"))


def scowl(folder: Path, lists: str, size: int) -> set[str]:
    """The plain lower-case words of SCOWL's lists up to a size, in capitals."""
    return {
        word.upper()
        for path in folder.glob(f"{lists}.*")
        if int(path.suffix[1:]) <= size
        for word in path.read_text("latin-1").split()
        if re.fullmatch("[a-z]+", word)
    }


def is_inflected(word: str, stems: set[str]) -> bool:
    """Is it a plural or a regular past tense?"""
    return not word.endswith("SS") and any(
        word.endswith(ending) and word.removesuffix(ending) + restored in stems
        for ending, restored in ENDINGS
    )


def read(path: Path) -> set[str]:
    return {line for line in path.read_text("utf-8").splitlines() if line and not line.startswith("#")}


def write(name: str, purpose: str, words: set[str]) -> None:
    lines = [f"# {purpose} A word to a line.", "# From SCOWL: see README.md.", *sorted(words)]
    (WORDLISTS / name).write_text("\n".join(lines) + "\n", "utf-8")
    print(f"{name}: {len(words):,} words")


def main(folder: Path) -> None:
    stems = scowl(folder, "*-words", STEM_SIZE)
    if not stems:
        sys.exit(f"{folder}: no SCOWL lists here. Install Debian's scowl, or name their folder.")
    answers = read(EDITS / "extra-answers.txt") | {
        word
        for size, zipf in ANSWER_TIERS
        for word in scowl(folder, "english-words", size)
        if len(word) == 5 and zipf_frequency(word, "en") >= zipf and not is_inflected(word, stems)
    }
    answers -= read(EDITS / "unfamiliar.txt") | read(WORDLISTS / "blocked.txt")
    guesses = {word for word in scowl(folder, "*-words", GUESS_SIZE) if len(word) == 5}
    write("answers.txt", "The words that Quad Word may hide.", answers)
    commonest = sorted(answers, key=lambda word: (-zipf_frequency(word, "en"), word))
    write("easier.txt", "The answers that the relaxed mode deals.", set(commonest[:EASIER]))
    write("harder.txt", "The answers that the tough mode deals.", set(commonest[EASIER:]))
    write(
        "guesses.txt",
        "The words that a player may guess.",
        guesses | answers | read(EDITS / "extra-guesses.txt"),
    )


if __name__ == "__main__":
    main(Path(sys.argv[1]) if len(sys.argv) > 1 else DEBIAN_SCOWL)
