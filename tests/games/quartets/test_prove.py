import json
import random

import pytest
from ortools.sat.python import cp_model

from generator.games.quartets.bank.bank import Bank, Category
from generator.games.quartets.board import Board, Group
from generator.games.quartets.proof import prove as proving
from generator.games.quartets.proof.count import INTENDED, count_splits
from generator.games.quartets.proof.prove import ProofError, find_rival, prove
from generator.games.quartets.proof.traps import claims_on
from tests.oracles import all_splits, tiles_in
from tests.sites import BIRTHDAY, REPOSITORY

BOARD = Board(tuple(Group(group["level"], group["name"], tuple(group["words"])) for group in BIRTHDAY))


def rival_given(**claimed):
    bank = Bank(Category(name, "yellow", (), frozenset(words.split())) for name, words in claimed.items())
    return prove(BOARD, claims_on(BOARD, bank))


def test_a_herring_alone_makes_no_second_split():
    assert rival_given(Trees="FIRE") == []


def test_a_word_claimed_both_ways_makes_a_second_split():
    rival = rival_given(**{"Trees": "FIRE", "___ball": "ASH"})
    assert ("Trees", ("ELM", "OAK", "YEW", "FIRE")) in rival
    assert ("___ball", ("ASH", "EYE", "MEAT", "SNOW")) in rival


def test_categories_that_are_not_on_the_board_count():
    assert rival_given(One="ASH ELM KING PAWN", Two="OAK YEW BISHOP ROOK")


def test_one_category_that_claims_eight_words_makes_35_splits():
    assert count_splits([0x00FF, 0x0F00, 0xF000], limit=100) == 35
    assert rival_given(Trees="BISHOP KING PAWN ROOK")


def test_two_categories_that_claim_the_same_four_words_make_one_group():
    assert rival_given(Timber="ASH ELM OAK YEW") == []


def test_cp_sat_and_the_counter_agree_with_brute_force_on_overlapping_boards():
    chance = random.Random(7)

    def some_tiles(least, most):
        return sum(1 << tile for tile in chance.sample(range(16), chance.randint(least, most)))

    ambiguous = 0
    for _ in range(300):
        claims = [group | some_tiles(0, 3) for group in INTENDED] + [some_tiles(3, 7) for _ in range(2)]
        splits = set(all_splits(range(16), list(map(tiles_in, claims))))
        rival = find_rival(claims)
        assert count_splits(claims, limit=10**6) == len(splits)
        assert (rival is None) == (len(splits) == 1)
        if rival:
            ambiguous += 1
            assert set(rival) != set(INTENDED)
            assert frozenset(map(tiles_in, rival)) in splits
    assert 100 < ambiguous < 270


def test_the_counter_agrees_with_the_vectors_that_javascript_is_held_to():
    for vector in json.loads((REPOSITORY / "tests/vectors/splits.json").read_text()):
        assert count_splits(vector["claims"], limit=10**6) == vector["splits"]


def test_running_out_of_time_is_not_a_proof(monkeypatch):
    monkeypatch.setattr(cp_model.CpSolver, "solve", lambda *_: cp_model.UNKNOWN)
    with pytest.raises(ProofError, match="UNKNOWN"):
        find_rival(INTENDED)


def test_an_intended_split_that_is_not_claimed_is_not_a_proof():
    with pytest.raises(ProofError):
        find_rival(INTENDED[:3])


def test_disagreement_between_the_two_methods_is_a_bug(monkeypatch):
    monkeypatch.setattr(proving, "count_splits", lambda _: 2)
    with pytest.raises(ProofError, match="disagree"):
        rival_given()
