"""The shipped word lists, read as text."""

from pathlib import Path

import pytest

WORDLISTS = Path(__file__).parents[3] / "wordlists"
DEALT = ("answers", "easier", "harder")

NOT_PLURALS = (
    "ALIAS ATLAS BASIS BOGUS BONUS CHAOS ETHOS FOCUS GENUS LOTUS MINUS NEXUS OASIS PIOUS SINUS VIRUS"
)
NOT_PAST_TENSES = "BLEED BREED CREED EMBED GREED SHRED SPEED STEED TWEED"


def read(name):
    lines = (WORDLISTS / f"{name}.txt").read_text("utf-8").splitlines()
    return {line for line in lines if line and not line.startswith("#")}


@pytest.mark.parametrize("word", ["NOOSE", "FATTY", "LOONY", "WIGHT", "TRUER", "UPPED", "JEANS", "DREGS"])
def test_a_poor_answer_is_never_dealt_but_may_be_guessed(word):
    assert [name for name in DEALT if word in read(name)] == []
    assert word in read("guesses")


@pytest.mark.parametrize("word", ["GOUDA", "KATSU", "BOTOX", "YEESH", "SOARE"])
def test_foods_recent_words_and_openers_may_be_guessed(word):
    assert word in read("guesses")


def test_no_answer_is_a_plural_in_s():
    """A stem is too short to be in the lists, so every answer with the ending must be a named exception."""
    found = {word for word in read("answers") if word.endswith("S") and not word.endswith("SS")}
    assert found - set(NOT_PLURALS.split()) == set()


def test_no_answer_is_a_past_tense_in_ed():
    found = {word for word in read("answers") if word.endswith("ED")}
    assert found - set(NOT_PAST_TENSES.split()) == set()


def test_there_are_enough_answers_and_each_may_be_guessed():
    assert len(read("answers")) >= 2000
    assert read("answers") <= read("guesses")


def test_easier_and_harder_divide_the_answers():
    assert read("easier") | read("harder") == read("answers")
    assert not read("easier") & read("harder")
