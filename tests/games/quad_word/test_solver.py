import json

from generator.games.quad_word.lists import Lists
from generator.games.quad_word.modes import MODES
from generator.games.quad_word.solver import solve
from tests.sites import REPOSITORY

VECTORS = json.loads((REPOSITORY / "tests/vectors/lines.json").read_text())
LISTS = Lists(frozenset(VECTORS["list"].split()), frozenset(), frozenset(), {}, {})


def test_lines_agree_with_the_vectors_that_javascript_is_held_to():
    modes = {mode.id: mode for mode in MODES}
    for game in VECTORS["games"]:
        line = solve(game["answers"].split(), LISTS.matrix, modes[game["mode"]], game["given"].split())
        assert " ".join(line) == game["line"]


def test_the_browser_is_given_the_solvers_first_guess():
    assert LISTS.for_browser()["opener"] == VECTORS["opener"]
