"""Whatever is typed, a reader gives a result or a placed problem, never a traceback."""

from hypothesis import given
from hypothesis import strategies as st

from generator.core.errors import InputError
from generator.files.text import decode
from generator.files.wordlists import read_words
from generator.games.quad_word.lists import five_letter_words
from generator.games.quartets.bank.read import category_nodes, read_category
from generator.ledger.read import add_file
from generator.sources import empty_ledger
from generator.sources.settings import settings_from
from tests.sites import settings_of

CATEGORIES = b"""\
- name: Hiding a number
  rule: {hides: [ONE, TEN]}
  words: [BONE, HONEY, OFTEN, TENT]
  also: [WON]
  decoy: yes
- {name: Joined, rule: {pairs: [[A, B], [C, D]]}, words: [AC, AD, BC, BD]}
- {name: Sounds, rule: {sounds-like: {A: B, C: D, E: F, G: H}}, words: [A, C, E, G]}
"""
SETTINGS = b"""\
format: 1
title: Mine
address: https://example.org/
headers: yes
colours: {accent: "#123"}
spacing: {word: 3}
traps: 2
difficulty: [1, 2, 2, 3, 4, 5, any]
launch: 2027-04-01
dailies:
  - {game: quartets, name: Fours, days: [mon, friday]}
  - {game: quad-word, mode: sequence, days: weekly}
acknowledged: [2027-03-14 quartets spacing]
"""
QUADS = b"format: 1\ndays:\n  2027-03-01:\n    answers: [CRANE, MOIST, BLUFF, WIDEN]\n    drawn: 1 2\n"
BOARDS = b"""\
format: 1
days:
  2027-03-01:
    groups:
      - {level: yellow, name: A, words: [A, B, C, D]}
      - {level: green, name: B, words: [E, F, G, H]}
      - {level: blue, name: C, words: [I, J, K, L]}
      - {level: purple, name: D, words: [M, N, O, P], notes: {M: m}}
    traps: [{claimant: A, tiles: [E]}]
"""
SCRAPS = st.binary(max_size=3) | st.sampled_from(
    [bytes([mark]) for mark in b"[]{}:,-#&*!?|>'\"\n\t %09"]
    + [b"\n---\n", b"&a ", b"*a ", b"[]", b"{}", b'"\\ud800"']
)


@st.composite
def damaged(draw, sample):
    for _ in range(draw(st.integers(1, 3))):
        at = draw(st.integers(0, len(sample)))
        sample = sample[:at] + draw(SCRAPS) + sample[at + draw(st.integers(0, 12)) :]
    return sample


def assert_reads_or_refuses(data, read):
    try:
        read(decode(data, "file"))
    except InputError as error:
        assert error.problems
        assert all(
            place.file == "file" and place.line and cause and cure for place, cause, cure in error.problems
        )


@given(damaged(CATEGORIES))
def test_categories(data):
    assert_reads_or_refuses(
        data, lambda text: [read_category(node, "purple") for node in category_nodes(text, "file")]
    )


@given(damaged(SETTINGS))
def test_settings(data):
    assert_reads_or_refuses(data, lambda text: settings_from(text, "file")[1].raise_any())


@given(damaged(b"# Words\nCRANE\nMOIST\n") | st.binary())
def test_word_lists(data):
    assert_reads_or_refuses(data, lambda text: five_letter_words(read_words(text, "file")))


@given(damaged(QUADS) | damaged(BOARDS))
def test_puzzle_files(data):
    def read(text):
        ledger = empty_ledger(settings_of())
        add_file(ledger, "file", text)
        if ledger.problems:
            raise InputError(ledger.problems)

    assert_reads_or_refuses(data, read)
