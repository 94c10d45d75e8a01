"""Bad input gets file, line, cause and cure, and changes nothing."""

import pytest

from generator.files.text import MAX_FILE_BYTES

CATEGORY = "categories/green/x.yaml"
SETTINGS = "fourfold.yaml"
GOOD = "- name: Good\n  words: [A, B, C, D]\n"
LAUGHS = "a: &a [x, x]\n" + "".join(
    f"{n}: &{n} [*{m}, *{m}]\n" for m, n in zip("abcdefg", "bcdefgh", strict=True)
)

CASES = [
    (CATEGORY, GOOD + "  aslo: [E]\n", 3, 'Did you mean "also"?'),
    (CATEGORY, GOOD + "  Words: [E]\n", 3, f"given twice: here and at {CATEGORY}:2"),
    (CATEGORY, GOOD + GOOD.lower(), 3, f"given twice: here and at {CATEGORY}:1"),
    (CATEGORY, "- name: Chess pieces\n  words: [A, B, C, c]\n", 1, '"Chess pieces" has 3 words'),
    (CATEGORY, "- name: N\n  rule: {hides: [ONE]}\n  words:\n  - BONE\n  - BUN\n", 5, "BUN does not fit"),
    (CATEGORY, GOOD + "  rule: {hide: [ONE]}\n", 3, 'Did you mean "hides"?'),
    (CATEGORY, GOOD + "  rule: {hides: [A], wraps: [B]}\n", 3, "has 2 kinds"),
    (CATEGORY, "- name: N\n  words: [A, B, C\n    D, E]\n", 2, "missing comma"),
    (CATEGORY, "- name: N\n  words: [A, B, C, D, !BANG ]\n", 2, "double quotes"),
    (CATEGORY, "- name: N\n  words: [A, B, C, D, *STAR]\n", 2, "double quotes"),
    (CATEGORY, "- name: Rock: hard\n  words: [A, B, C, D]\n", 1, "double quotes"),
    (CATEGORY, "- words: [A, B, C, D]\n", 1, "lacks `name:`"),
    (CATEGORY, GOOD + "<<<<<<< HEAD\n", 3, "merge-conflict"),
    (CATEGORY, b"PK\x03\x04word/document.xml", 1, "not text"),
    (CATEGORY, LAUGHS, 2, "aliases are nested"),
    (CATEGORY, "[" * 100_000, 1, "YAML"),
    (CATEGORY, "[" * 20 + "]" * 20, 1, "over the limit of 12 levels"),
    (CATEGORY, "#" * (MAX_FILE_BYTES + 1), None, "over the limit of 2,000,000 bytes"),
    ("categories/green/x.txt", GOOD, None, "End its name in .yaml"),
    ("categories/orange/x.yaml", GOOD, None, "not in a level's folder"),
    ("wordlists/answers.txt", "CRANE\n\nCRANES\n", 3, '"CRANES" is not a word of five letters'),
    (SETTINGS, "seed: 1\ntitel: Mine\n", 2, 'Did you mean "title"?'),
    (SETTINGS, "colours:\n  accent: #ff0000\n", 2, "with the quotes"),
    (SETTINGS, "spacing:\n  word: -3\n", 2, "whole number"),
    (SETTINGS, "address: example.org\n", 1, "https://"),
    (SETTINGS, "acknowledged: [2027-03-14 quartets second-spilt]\n", 1, 'Did you mean "second-split"?'),
    (SETTINGS, "format: 2\nnovelty: 1\n", 1, "Upgrade Fourfold"),
    (SETTINGS, "spacing:\n  category: 90\n", 2, "the yellow level has 12: it is short by 79"),
    (SETTINGS, "spacing:\n  answer: 365\n", 2, "lower `spacing: answer`"),
    (SETTINGS, "title: Class #4\n", 1, 'drops all that follows "Class"'),
    (SETTINGS, "spacing: 0\n", 1, "Its keys are: answer, word, category"),
    (CATEGORY, GOOD + "  also: [TEN, 1,000]\n", 3, "cut a number in two"),
    (CATEGORY, GOOD + "  also: [DUCK; HORSE]\n", 3, "Put commas"),
    ("site_templates/footer.html", "", None, "Move it to site_templates/parts/footer.html"),
    ("site_templates/home.html", "<p>\n{{ nonsense }}\n", 2, "nonsense"),
]


@pytest.mark.parametrize(("name", "text", "line", "said"), CASES, ids=[case[3] for case in CASES])
def test_a_fault_is_placed_and_explained_and_nothing_changes(drawn, name, text, line, said):
    before = drawn.files()
    drawn.write(name, text)
    output = drawn.year("--fresh", exits=2)
    place = f"{name}:{line}: " if line else f"{name}: "
    assert any(message.startswith(place) and said in message for message in output.splitlines()), output
    assert drawn.files() == before


def test_all_the_errors_of_a_run_are_reported_together(drawn):
    drawn.write(SETTINGS, "titel: Mine\ntraps: many\n")
    drawn.write(CATEGORY, "- {name: A, words: [A]}\n- {name: B, words: [B]}\n")
    drawn.write("wordlists/guesses.txt", "FOUR\n")
    drawn.write("puzzles/quartets/2027-03.yaml", "")
    assert [line.split(": ")[0] for line in drawn.year(exits=2).splitlines()] == [
        "fourfold.yaml:1",
        "fourfold.yaml:2",
        "wordlists/guesses.txt:1",
        f"{CATEGORY}:1",
        f"{CATEGORY}:2",
        "puzzles/quartets/2027-03.yaml:1",
    ]


def test_an_empty_level_is_named(new_site):
    new_site.write("categories/blue/all.yaml", "# Nothing yet.\n")
    assert "The blue level has no category" in new_site.year(exits=2)


def test_a_bank_with_no_sound_board_is_refused(new_site):
    new_site.write(SETTINGS, "")
    for level, words in (("yellow", "A, B, C, D"), ("green", "E, F, G, H")):
        new_site.write(f"categories/{level}/all.yaml", f"{{name: {level}, words: [{words}], also: [A, E]}}")
    assert "No board with one split" in new_site.year(exits=2)
