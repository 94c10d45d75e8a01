"""Each mode as a daily."""

import random
from dataclasses import replace
from datetime import date
from itertools import combinations
from statistics import fmean

import pytest

from generator.bake.data import decode_month
from generator.draw.days import Draw
from generator.games.quad_word.fairness import OPENINGS, win_chance
from generator.games.quad_word.game import QuadWord
from generator.games.quad_word.modes import CLASSIC, MODES
from generator.games.quad_word.solver import solve
from generator.sources import empty_ledger
from tests.oracles import naive_marks
from tests.sites import FUTURE, REPOSITORY, settings_of

_, SEQUENCE, RESCUE, RELAXED, TOUGH = MODES
EVERY_MODE = "dailies:\n" + "".join(f"- {{game: quad-word, mode: {mode.id}}}\n" for mode in MODES)
HARD = ["WATCH", "POUND", "SHAVE", "TIGHT"]


@pytest.fixture(scope="module")
def years(shipped):
    """Each mode's days over 400 days of one site, from the shipped lists."""
    settings = settings_of(EVERY_MODE)
    games = {game.daily.id: game for game in QuadWord.load(REPOSITORY, settings, settings.dailies)}
    sources, ledger = replace(shipped, settings=settings, games=games), empty_ledger(settings)
    for game in games.values():
        Draw(sources, ledger, game).extend(date(2027, 1, 1), 400)
    return {game.mode: ledger.calendars[name].in_order() for name, game in games.items()}


@pytest.mark.parametrize(
    ("mode", "guesses"), [*zip(MODES, (9, 10, 9, 12, 8), strict=True)], ids=lambda it: getattr(it, "id", it)
)
def test_each_mode_is_fair_and_has_a_par_under_its_own_rules(years, lists, mode, guesses):
    assert mode.guesses == guesses
    for day in years[mode]:
        quad = day.puzzle
        assert win_chance(quad.words, lists.matrix, mode, quad.given) >= mode.fair
        assert set(quad.words) <= set(quad.line)
        assert len(quad.line) <= guesses
        assert quad.line[: mode.given] == quad.given


def test_two_dailies_never_share_an_answer_within_a_week_and_each_rests_as_its_pool_allows(years):
    used = {}
    for mode, days in years.items():
        for day in days:
            for word in day.puzzle.words:
                used.setdefault(word, []).append((mode, day.date))
    least = {CLASSIC: 365, SEQUENCE: 365, RESCUE: 365, RELAXED: 120, TOUGH: 220}
    for uses in used.values():
        for (mode, day), (other_mode, other_day) in combinations(uses, 2):
            assert abs((day - other_day).days) > (least[mode] if mode == other_mode else 7)


def test_relaxed_and_tough_deal_from_their_own_lists_and_tough_is_harder(years, lists):
    for mode, name in ((RELAXED, "easier"), (TOUGH, "harder")):
        listed = set((REPOSITORY / f"wordlists/{name}.txt").read_text().split())
        assert {word for day in years[mode] for word in day.puzzle.words} <= listed
    wins = {
        mode: fmean(win_chance(day.puzzle.words, lists.matrix, mode) for day in years[mode][:100])
        for mode in (TOUGH, CLASSIC, RELAXED)
    }
    assert wins[TOUGH] + 0.15 < wins[CLASSIC] < wins[RELAXED]


def test_a_rescues_given_guesses_tell_less_than_a_usual_opener(years):
    def greys(guess, quad):
        return sum(naive_marks(guess, answer).count("-") for answer in quad.words)

    quads = [day.puzzle for day in years[RESCUE]]
    assert fmean(greys(word, quad) for quad in quads for word in quad.given) > 2 + fmean(
        greys("CRANE", quad) for quad in quads
    )


def test_in_sequence_the_solver_sees_only_the_first_open_board(lists):
    lines = [
        solve(["WATCH", *others], lists.matrix, SEQUENCE)
        for others in (HARD[1:], ["BLUFF", "QUEEN", "VIVID"])
    ]
    assert lines[0][: lines[0].index("WATCH") + 1] == lines[1][: lines[1].index("WATCH") + 1]


def test_the_exact_chance_in_sequence_matches_a_player_who_really_plays(lists):
    def fitting(words, guesses, answer):
        return [w for w in words if all(naive_marks(it, w) == naive_marks(it, answer) for it in guesses)]

    chance, wins = random.Random(1), []
    for opening in OPENINGS:
        start = {answer: fitting(lists.matrix.words, opening, answer) for answer in HARD}
        for _ in range(500):
            played = list(opening)
            for answer, words in start.items():
                while answer not in played:
                    played.append(chance.choice(fitting(words, played[len(opening) :], answer)))
            wins.append(len(played) <= 10)
    assert win_chance(HARD, lists.matrix, SEQUENCE) == pytest.approx(fmean(wins), abs=0.04)


def test_a_site_without_the_optional_lists_has_every_mode_with_a_ledger_and_page_of_its_own(new_site):
    new_site.append("fourfold.yaml", EVERY_MODE.replace("- {game: quad-word, mode: relaxed}\n", ""))
    new_site.write("fourfold.yaml", new_site.read("fourfold.yaml").replace("answer: 30", "answer: 10"))
    new_site.put("quad-word-rescue", FUTURE, {"answers": ["CRANE", "MOIST", "BLUFF", "WIDEN"]})
    new_site.year()
    assert [found for found in new_site.findings() if found["date"] != str(FUTURE)] == []
    assert "ten guesses" in new_site.read("dist/quad-word-sequence/how-to-play/index.html")
    by_hand = decode_month((new_site.root / "dist/data/quad-word-rescue/2027-03.json").read_bytes())[FUTURE]
    assert by_hand["line"][:2] == by_hand["given"]
    assert by_hand["mode"]["id"] == "rescue"


def test_an_answer_shared_with_another_daily_is_found_and_redrawn(drawn):
    drawn.append("fourfold.yaml", "dailies: [quad-word, {game: quad-word, mode: sequence}]")
    drawn.put("quad-word-sequence", FUTURE, {"answers": drawn.days("quad-word")[FUTURE]["answers"]})
    assert "is in Quad Word Sequence on 2027-03-20" in drawn.findings(code="spacing")[0]["message"]
    assert "Changed Quad Word on 2027-03-20" in drawn.year()
    assert drawn.findings(code="spacing") == []
