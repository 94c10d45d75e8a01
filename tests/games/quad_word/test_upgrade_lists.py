"""The word lists take the package's changes, and keep the operator's."""

import pytest

from generator.games.quad_word.upgrade import merge_lists
from tests.sites import Site

WORDS = "# Shipped.\nAPPLE\nBREAD\nCRANE\nDRIER\nEAGLE\n"
OLD = {"answers.txt": WORDS, "guesses.txt": WORDS + "FJORD\n", "blocked.txt": "# No.\nDAMN\n"}
NEW = OLD | {
    "answers.txt": "# Shipped.\nAPPLE\nBREAD\nCHAIR\nCRANE\nEAGLE\nFJORD\n",
    "blocked.txt": "# No.\nDAMN\nHECK\n",
    "easier.txt": "APPLE\n",
}


@pytest.fixture
def merged(tmp_path):
    def merge(theirs, old=OLD, new=NEW):
        old, theirs, new = ({f"wordlists/{k}": v for k, v in it.items() if v} for it in (old, theirs, new))
        for name, text in theirs.items():
            Site(tmp_path).write(name, text)
        done = merge_lists(tmp_path, old, new)
        files = {name.removeprefix("wordlists/"): text for name, text in done.files.items()}
        return files, [str(conflict) for conflict in done.conflicts]

    return merge


def test_their_words_comments_and_layout_stay(merged):
    files, _ = merged(OLD | {"answers.txt": "# Shipped.\nzebra # Ours\nbread\ncrane, drier, eagle # Mind\n"})
    assert files["answers.txt"] == "# Shipped.\nzebra # Ours\nbread\nCHAIR\ncrane, eagle # Mind\nFJORD\n"


def test_a_word_deleted_from_the_guesses_does_not_return_as_an_answer(merged):
    files, conflicts = merged(OLD | {"guesses.txt": WORDS})
    assert files["answers.txt"] == NEW["answers.txt"].replace("FJORD\n", "")
    assert conflicts == ["wordlists/answers.txt: You and the new list differ over FJORD. Kept your choice."]


@pytest.mark.parametrize(
    "answers", [None, "# Shipped.\nAPPLE\nZEBRA\n", "APPLE\nBREAD\nDRIER\nEAGLE\nZEBRA\n"]
)
def test_answers_that_are_deleted_or_their_own_stay_so_and_gain_no_further_lists(merged, answers):
    assert merged(OLD | {"answers.txt": answers}) == ({"blocked.txt": NEW["blocked.txt"]}, [])


def test_a_list_keeps_the_name_that_it_was_saved_under(merged):
    files, _ = merged(OLD | {"blocked.txt": None, "Blocked.txt.txt": "# No.\nDAMN\nBLAST"})
    assert files["Blocked.txt.txt"] == "# No.\nDAMN\nHECK\nBLAST\n"
    assert "blocked.txt" not in files


def test_their_own_list_of_a_new_name_stays(merged):
    files, conflicts = merged(OLD | {"easier.txt": "BREAD\n"})
    assert "easier.txt" not in files
    assert [conflict.split(":")[0] for conflict in conflicts] == ["wordlists/easier.txt"]


def test_meanings_merge_by_word(merged):
    old = OLD | {"meanings.txt": "# M\nAPPLE: a fruit\nBREAD: a food\nCRANE: a bird\nDRIER: less wet\n"}
    theirs = old | {"meanings.txt": "# M\nAPPLE: red, round\nBREAD: a food\nDRIER: less wet\n"}
    new = OLD | {"meanings.txt": "# M\nAPPLE: a pome\nBREAD: baked; sliced\nCHAIR: a seat\nCRANE: a bird\n"}
    files, [conflict] = merged(theirs, old, new)
    assert files == {"meanings.txt": "# M\nAPPLE: red, round\nBREAD: baked; sliced\nCHAIR: a seat\n"}
    assert "APPLE" in conflict


@pytest.mark.parametrize("form", ["{}\t{}", '{},"{}"', "- {} - {}", "{}: {}  # checked"])
def test_meanings_merge_in_any_form_that_the_game_reads(merged, form):
    shipped = {"APPLE": "A fruit, often red.", "BREAD": "A food.", "CRANE": "A bird."}
    old = OLD | {"meanings.txt": "".join(f"{word}: {it}\n" for word, it in shipped.items())}
    apple, bread, crane = (form.format(*it) for it in (shipped | {"CRANE": "Ours: a machine."}).items())
    theirs = OLD | {"meanings.txt": f"Word,Meaning\n{apple}\n{bread}\n{crane}\n"}
    new = OLD | {"meanings.txt": old["meanings.txt"].replace("A food.", "A loaf.") + "EAGLE: A bird.\n"}
    expected = f"Word,Meaning\n{apple}\nBREAD: A loaf.\n{crane}\nEAGLE: A bird.\n"
    assert merged(theirs, old, new) == ({"meanings.txt": expected}, [])
