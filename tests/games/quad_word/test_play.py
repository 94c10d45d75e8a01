import random
from datetime import date

import pytest

from generator.games.quad_word.fairness import OPENINGS, win_chance
from generator.games.quad_word.modes import CLASSIC
from generator.games.quad_word.solver import solve
from tests.oracles import naive_marks
from tests.sites import draw_in_memory

HARD = ["WATCH", "POUND", "SHAVE", "TIGHT"]


def test_the_shipped_lists_are_of_the_promised_size_and_kind(lists):
    assert 2000 <= len(lists.answers) <= 2400
    assert len(lists.guesses) > 11_000
    assert {"ADMIN", "CYBER", "INTRO", "WORDS", "BAKED"} <= lists.guesses
    assert lists.answers.isdisjoint({"PETER", "SAITH", "GONNA", "LYNCH", "WORDS", "BAKED"})


def test_words_with_many_lookalikes_are_unfair_together(lists):
    assert win_chance(HARD, lists.matrix, CLASSIC) < 0.5
    assert win_chance(["CRANE", "MOIST", "BLUFF", "WIDEN"], lists.matrix, CLASSIC) > 0.9


def test_the_exact_chance_matches_a_player_who_really_plays(lists):
    def fitting(words, guesses, answer):
        return [
            w for w in words if all(naive_marks(guess, w) == naive_marks(guess, answer) for guess in guesses)
        ]

    chance = random.Random(1)
    wins = []
    for opening in OPENINGS:
        start = {answer: fitting(lists.matrix.words, opening, answer) for answer in HARD}
        for _ in range(500):
            boards = start
            for _ in range(9 - len(opening)):
                if boards:
                    guess = chance.choice(min(boards.values(), key=len))
                    boards = {it: fitting(words, [guess], it) for it, words in boards.items() if it != guess}
            wins.append(not boards)
    assert win_chance(HARD, lists.matrix, CLASSIC) == pytest.approx(sum(wins) / len(wins), abs=0.04)


def test_the_solver_is_blind_so_the_same_marks_get_the_same_next_guess(lists):
    lines = {
        answer: solve([answer], lists.matrix, CLASSIC) for answer in ("BATCH", "HATCH", "MATCH", "WATCH")
    }
    following = {}
    for answer, line in lines.items():
        for turn, guess in enumerate(line):
            seen = tuple(naive_marks(earlier, answer) for earlier in line[:turn])
            assert following.setdefault(seen, guess) == guess
    assert len(following) < sum(map(len, lines.values()))


def test_the_solver_finds_an_answer_that_is_not_in_the_list(lists):
    assert "QAJAQ" in solve(["QAJAQ", "CRANE", "MOIST", "BLUFF"], lists.matrix, CLASSIC)


def test_three_years_are_fair_solved_in_nine_and_repeat_no_answer_within_a_year(shipped, lists):
    last = {}
    for number, day in enumerate(draw_in_memory(shipped, "quad-word", date(2027, 1, 1), 1095)):
        quad = day.puzzle
        assert win_chance(quad.words, lists.matrix, CLASSIC) >= 0.7
        assert set(quad.words) <= set(quad.line) <= lists.answers
        assert len(quad.line) <= 9
        for word in quad.words:
            assert number - last.get(word, -1000) > 365
            last[word] = number
