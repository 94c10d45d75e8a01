import json

from hypothesis import given
from hypothesis import strategies as st

from generator.games.quad_word.marks import MarkMatrix, mark_codes, spelled
from tests.oracles import naive_marks
from tests.sites import REPOSITORY

words = st.text("ABCE", min_size=5, max_size=5)


def test_marks_agree_with_the_vectors_that_javascript_is_held_to():
    for vector in json.loads((REPOSITORY / "tests/vectors/marks.json").read_text()):
        assert spelled(mark_codes([vector["guess"]], [vector["answer"]]).item()) == vector["marks"]


@given(st.lists(words, max_size=20), st.lists(words, max_size=5))
def test_marks_agree_with_a_naive_scorer(guesses, answers):
    table = [list(map(spelled, row)) for row in mark_codes(guesses, answers).tolist()]
    assert table == [[naive_marks(guess, answer) for answer in answers] for guess in guesses]


@given(st.lists(words, unique=True, min_size=1, max_size=80), st.integers(0, 80))
def test_a_widened_table_is_the_table_of_all_its_words(some, cut):
    assert (MarkMatrix.of(some[:cut]).including(some).codes == MarkMatrix.of(some).codes).all()
