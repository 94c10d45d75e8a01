"""Every common way of laying out the same categories reads alike, with no flag."""

import pytest

from tests.importing.sheets import (
    COLOURS,
    PAIRS,
    ROWS,
    TOPICS,
    WANTED,
    as_bytes,
    as_text,
    bring,
    levels_in,
    shelved,
    turned,
    words_in,
    workbook,
)

NUMBERED = [f"Word {n}" for n in range(1, 6)]
PACKED = [[name, ", ".join(words)] for name, words in TOPICS.items()]
ONCE = [[name * (word == words[0]), word] for name, words in TOPICS.items() for word in words]
LAYOUTS = {
    "rows": ROWS,
    "rows under a header": [["Category", *NUMBERED], *ROWS],
    "rows under a short header": [["Topic", "Words"], *ROWS],
    "rows under a header with no corner": [["", *NUMBERED], *ROWS],
    "rows under bare numbers": [["Group", *"12345"], *ROWS],
    "rows under a foreign header": [["Luokka", *(f"Sana {n}" for n in range(1, 6))], *ROWS],
    "rows with the name last": [[*NUMBERED, "Category"], *([*row[1:], row[0]] for row in ROWS)],
    "rows with notes": [["Category", *NUMBERED, "Notes"], *([*row, "for Friday"] for row in ROWS)],
    "numbered rows": [[str(n), *row] for n, row in enumerate(ROWS, 1)],
    "numbered rows under a header": [
        ["", "Theme", "Words"],
        *([str(n), *row] for n, row in enumerate(ROWS, 1)),
    ],
    "rows with a repeated header": [["Topic", *NUMBERED], *ROWS[:3], ["Topic", *NUMBERED], *ROWS[3:]],
    "a form's responses": [
        ["Timestamp", "Email Address", "Your name", "What is your category?", *NUMBERED],
        *(["1/2/2027 10:00", "class@example.org", f"Pupil {n}", *row] for n, row in enumerate(ROWS)),
    ],
    "a numbered list": [[f"{n}. {name} - {words}"] for n, (name, words) in enumerate(PACKED, 1)],
    "sentences": [[f"{name}: {words}."] for name, words in PACKED],
    "a bulleted list": [[f"• {name}: {words}"] for name, words in PACKED],
    "columns": turned(ROWS),
    "columns beside labels": turned([["Category", *NUMBERED], *ROWS]),
    "columns beside numbers": turned([["", *"12345"], *ROWS]),
    "words in one cell": PACKED,
    "words in one cell under a header": [["Category", "Words (comma separated)"], *PACKED],
    "words in one cell, first": [row[::-1] for row in PACKED],
    "words in one cell, below": turned(PACKED),
    "words on lines of one cell": [[name, "\n".join(words)] for name, words in TOPICS.items()],
    "name and words in one cell": [[f"{name}: {words}"] for name, words in PACKED],
    "one column with gaps": [line for row in ROWS for line in (*([cell] for cell in row), [])],
    "pairs": PAIRS,
    "pairs, name first": [pair[::-1] for pair in PAIRS],
    "pairs under a header": [["Word", "Category"], *PAIRS],
    "pairs under a header, name first": [["Topic", "Term"], *(pair[::-1] for pair in PAIRS)],
    "pairs with each name once": ONCE,
    "pairs with definitions": [["Word", "Meaning", "Unit"], *([w, f"what {w} is", n] for w, n in PAIRS)],
    "pairs with definitions and no header": [[w, f"what {w} is", n] for w, n in PAIRS],
    "words indented under names": [
        line for name, words in TOPICS.items() for line in ([name], *(["", word] for word in words))
    ],
}
DRESSINGS = {
    "plain": lambda rows: rows,
    "titled": lambda rows: [["Year 4 vocabulary"], [], *rows],
    "padded": lambda rows: [[], *(["", *(f" {cell} " for cell in row), ""] for row in rows), [], ["", ""]],
}


@pytest.mark.parametrize("dressing", DRESSINGS)
@pytest.mark.parametrize("layout", LAYOUTS)
def test_a_layout_needs_no_flag(bare, layout, dressing):
    said = bring(bare, DRESSINGS[dressing](LAYOUTS[layout]))
    assert words_in(bare) == WANTED
    assert "left out" not in said


@pytest.mark.parametrize("layout", ["rows", "columns", "pairs", "rows under a header", "words in one cell"])
def test_titles_close_above_and_blank_rows_within_are_passed_over(bare, layout):
    rows = LAYOUTS[layout]
    said = bring(bare, [["Class 4B"], ["Autumn term"], *rows[:3], [], *rows[3:]])
    assert words_in(bare) == WANTED
    assert 'Row 2 is taken for a title: "Autumn term".' in said


@pytest.mark.parametrize("case", [str.upper, str.lower, str.title])
@pytest.mark.parametrize("turn", [list, turned])
@pytest.mark.parametrize("size", [5, 6])
def test_a_square_sheet_in_one_letter_case_is_told_by_its_words(bare, case, turn, size):
    rows = [[case(cell) for cell in row[:size]] for row in ROWS[:size]]
    bring(bare, turn(rows))
    assert words_in(bare) == {row[0]: [word.upper() for word in row[1:]] for row in rows}


NONSENSE = [[f"{one}{other}ex" for other in "aeiouy"] for one in "bdfgkl"]


@pytest.mark.parametrize("turn", [list, turned])
def test_categories_of_unequal_length_show_which_way_they_run(bare, turn):
    rows = [[*row, *(f"{row[0][0]}{n}oo" for n in "pqr"[: 3 * (at % 2)])] for at, row in enumerate(NONSENSE)]
    bring(bare, turn(rows))
    assert sorted(words_in(bare)) == [row[0] for row in rows]


def test_an_ambiguous_sheet_names_the_flag_and_writes_nothing(bare):
    said = bring(bare, NONSENSE, exits=2)
    assert "the rows (baex, daex, faex, ...) or the columns (baex, beex, biex, ...)" in said
    assert "--layout rows or --layout columns" in said
    assert not (bare.root / "categories").exists()
    bring(bare, NONSENSE, "--layout", "columns")
    assert words_in(bare)["beex"] == ["DEEX", "FEEX", "GEEX", "KEEX", "LEEX"]


def test_a_header_can_be_declared_or_denied(bare):
    bring(bare, [["Enw", "un", "dau", "tri", "pedwar", "pump"], *ROWS], "--header")
    assert words_in(bare) == WANTED
    bring(bare, [["Group", "word", "term", "item", "entry"]], "--no-header")
    assert words_in(bare)["Group"] == ["WORD", "TERM", "ITEM", "ENTRY"]


@pytest.mark.parametrize("turn", [list, turned])
@pytest.mark.parametrize(
    "first",
    [
        ["Colours", "red", "pink", "yellow", "green", "blue", "purple"],
        ["Colour", "yellow", "green", "blue", "purple"],
        ["Numbers", "1", "2", "3", "4"],
        ["On a form", "name", "title", "date", "address", "age"],
    ],
)
def test_a_category_that_looks_like_a_header_or_levels_is_a_category(bare, first, turn):
    bring(bare, turn([first, *ROWS]))
    assert words_in(bare) == {first[0]: [word.upper() for word in first[1:]]} | WANTED


def test_weekly_lists_are_not_a_header(bare):
    rows = [[f"Week {n}", *row[1:]] for n, row in enumerate(ROWS, 1)]
    bring(bare, turned(rows))
    assert words_in(bare) == {f"Week {n}": words for n, words in enumerate(WANTED.values(), 1)}


LEVELLED = list(zip(COLOURS, ROWS, strict=True))
WITH_LEVELS = {
    "first": [[level, *row] for level, row in LEVELLED],
    "second": [[row[0], level.title(), *row[1:]] for level, row in LEVELLED],
    "last": [[*row, level] for level, row in LEVELLED],
    "last, ragged": [[*row, *["extra"] * (level == "blue"), level] for level, row in LEVELLED],
    "headed": [
        ["Category", "Difficulty (1-4)", *NUMBERED],
        *([r[0], n, *r[1:]] for n, r in zip("123432", ROWS, strict=True)),
    ],
    "from 0": [[n, *row] for n, row in zip("012321", ROWS, strict=True)],
    "decimal": [[f"{n}.0", *row] for n, row in zip("123432", ROWS, strict=True)],
    "in words": [
        [n, *row]
        for n, row in zip(["Easy", "medium", "HARD", "very hard", "hard", "Medium"], ROWS, strict=True)
    ],
    "above columns": turned([[level, *row] for level, row in LEVELLED]),
    "below names": turned([[row[0], level, *row[1:]] for level, row in LEVELLED]),
    "in pairs": [[word, row[0], level] for level, row in LEVELLED for word in row[1:]],
    "as headings": [line for level, row in LEVELLED for line in ([level.upper()], row)],
}


@pytest.mark.parametrize("form", WITH_LEVELS)
def test_levels_are_read(bare, form):
    assert "spread" not in bring(bare, WITH_LEVELS[form])
    assert levels_in(bare) == COLOURS
    assert {name: words[:5] for name, words in words_in(bare).items()} == WANTED


def test_missing_levels_are_spread_and_that_is_said(bare):
    assert "No levels were given" in bring(bare, ROWS)
    assert levels_in(bare) == ["yellow", "green", "blue", "purple", "yellow", "green"]


def test_a_scale_of_three_words_fills_four_levels(bare):
    said = bring(bare, [[*row, n] for n, row in zip(["easy", "medium", "hard"] * 2, ROWS, strict=True)])
    assert levels_in(bare) == ["yellow", "green", "blue", "yellow", "green", "purple"]
    assert '"hard" was spread over blue and purple' in said


@pytest.mark.parametrize("layout", ["rows", "words in one cell", "pairs under a header"])
@pytest.mark.parametrize("separator", ",;\t|")
def test_any_usual_separator(bare, layout, separator):
    bring(bare, as_text([["Spellings, week 3"], *LAYOUTS[layout]], separator))
    assert words_in(bare) == WANTED


@pytest.mark.parametrize(
    "text",
    [
        "sep=;\r\n" + as_text(ROWS, ";"),
        as_text(ROWS, quoting=1),
        as_text(ROWS, lineterminator="\r"),
        "".join(f"{name}: {words}\n" for name, words in PACKED),
        "".join(f"{name} - {words}\n" for name, words in PACKED),
        "".join(f"{name}\n{words}\n\n" for name, words in PACKED),
        "".join(f"{name},{words.replace(',', ';')}\n" for name, words in PACKED),
    ],
)
def test_text_as_it_is_typed_or_saved(bare, text):
    bring(bare, text, name="Topics.TXT")
    assert words_in(bare) == WANTED


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "cp1252"])
def test_any_usual_encoding(bare, encoding):
    bring(bare, "Café fare;crêpe;éclair;pâté;soufflé\r\n".encode(encoding))
    assert words_in(bare) == {"Café fare": ["CRÊPE", "ÉCLAIR", "PÂTÉ", "SOUFFLÉ"]}


@pytest.mark.parametrize("layout", ["rows under a header", "columns", "pairs"])
def test_a_workbook_reads_like_text(bare, layout):
    book = workbook(Sheet1=[["Year 4"], [], *LAYOUTS[layout]], Sheet2=[])
    book["Sheet1"].merge_cells("A1:H1")
    bring(bare, as_bytes(book), name="topics.xlsx")
    assert words_in(bare) == WANTED


def test_merged_names_and_levels_cover_their_rows(bare):
    book = workbook(Sheet1=[["Blue" * (at == 0), *row] for at, row in enumerate(ONCE)])
    book["Sheet1"].merge_cells("A1:A30")
    for top in range(1, 30, 5):
        book["Sheet1"].merge_cells(f"B{top}:B{top + 4}")
    bring(bare, as_bytes(book), name="topics.xlsx")
    assert shelved(bare) == {name: ("blue", words) for name, words in WANTED.items()}


def test_each_visible_sheet_is_read_in_its_own_way(bare):
    book = workbook(Notes=[["Fill in the other tabs."]], Purple=ROWS[:3], More=turned(ROWS[3:]), Old=NONSENSE)
    book["Old"].sheet_state = "hidden"
    bring(bare, as_bytes(book), "--sheet", "purple", name="topics.xlsx")
    assert shelved(bare) == {name: ("purple", WANTED[name]) for name in list(TOPICS)[:3]}
    assert "topics.xlsx[Notes]: passed over" in bring(bare, as_bytes(book), name="topics.xlsx")
    assert words_in(bare) == WANTED
    assert 'Did you mean "More"?' in bring(
        bare, as_bytes(book), "--sheet", "Mor", name="topics.xlsx", exits=2
    )


def test_a_second_band_of_columns_below_the_first(bare):
    bring(bare, [*turned(ROWS[:3]), [], *turned(ROWS[3:])])
    assert words_in(bare) == WANTED


def test_a_blank_row_in_long_columns_parts_nothing(bare):
    more = [["bud", "bark", "twig", "thorn", "sap"], ["Seine", "Rhine", "Volga", "Congo", "Indus"]]
    bring(bare, [*turned(ROWS[:2]), [], *turned(more)])
    assert [len(words) for words in words_in(bare).values()] == [10, 10]


def test_numbered_words_are_not_a_header(bare):
    bring(bare, [[name, *(f"{name} {n}" for n in "1234")] for name in ("Apollo", "Gemini")])
    assert sorted(words_in(bare)) == ["Apollo", "Gemini"]


def test_a_header_alone_is_not_a_category(bare):
    assert "a header and nothing else" in bring(bare, [["Topic", *NUMBERED]], exits=2)
    assert not (bare.root / "categories").exists()


def test_abbreviations_keep_their_full_stops(bare):
    assert "MR., MRS., DR., PROF." in bring(bare, [["Before a name", "Mr., Mrs., Dr., Prof."]])
