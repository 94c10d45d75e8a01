"""What a spreadsheet does to the bank, and the spreadsheets that are refused."""

import io
import json
import shutil
import zipfile
from datetime import date, time

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.importing.sheets import ROWS, WANTED, as_bytes, bring, shelved, words_in, workbook
from tests.sites import Site, words_of


def test_it_shows_what_it_understood(bare):
    said = bring(bare, [["Level", "Topic", "Words"], ["2", "Pets", "cat, dog, rabbit, hamster"]])
    assert said.splitlines()[:3] == [
        'topics.csv: a category to a row, with the header "Level, Topic, Words", and levels in column A.',
        "  green   Pets: CAT, DOG, RABBIT, HAMSTER",
        "Added 1 category, in categories/green/topics.yaml.",
    ]
    assert "Nothing can be dealt in yellow, blue, purple." in said
    assert bare.read("categories/green/topics.yaml") == (
        "# Imported from topics.csv.\n\n- name: Pets\n  words: [CAT, DOG, RABBIT, HAMSTER]\n"
    )


def test_a_dry_run_writes_nothing(bare):
    assert "Would add 6 categories" in bring(bare, ROWS, "--dry-run")
    assert not (bare.root / "categories").exists()


def test_a_spreadsheet_alone_makes_a_site(bare):
    bring(bare, ROWS)
    bare.run("year", "--days", 5)
    dealt = {word for day in bare.days("quartets").values() for word in words_of(day)}
    assert len(dealt) >= 16
    assert dealt <= {word for words in WANTED.values() for word in words}


def test_importing_twice_adds_nothing(new_site):
    bring(new_site, ROWS)
    before = new_site.files("categories")
    assert "6 were there already" in bring(new_site, ROWS[::-1], name="copy.csv")
    assert new_site.files("categories") == before


def test_a_corrected_sheet_adds_what_is_new_and_says_how_to_take_the_rest(bare):
    bring(bare, ROWS[:3])
    before = bare.files("categories")
    corrected = [ROWS[0], [*ROWS[1], "Seine"], ["Flat shapes", *ROWS[2][1:]], ROWS[3]]
    said = bring(bare, corrected)
    assert 'topics.csv:2: "Rivers" differs' in said
    assert 'topics.csv:3: "Flat shapes" differs from "Shapes"' in said
    assert "Edit categories/green/topics.yaml:3, or delete categories/*/topics.yaml" in said
    assert before.items() < bare.files("categories").items()
    assert sorted(words_in(bare)) == sorted(list(WANTED)[:4])
    for path in bare.root.glob("categories/*/topics.yaml"):
        path.unlink()
    bring(bare, corrected)
    assert words_in(bare)["Rivers"][-1] == "SEINE"


@pytest.mark.parametrize("folder", ["decoys", "retired"])
def test_the_name_of_a_category_that_is_never_dealt_does_not_keep_one_out(bare, folder):
    bare.write(f"categories/{folder}/all.yaml", "- {name: RIVERS, words: [PO, DON, DEE, EXE]}\n")
    assert 'players will see "Rivers (ours)"' in bring(bare, ROWS)
    assert "6 were there already" in bring(bare, ROWS)
    assert shelved(bare)["Rivers (ours)"] == ("green", WANTED["Rivers"])
    assert shelved(bare)["RIVERS"] == (folder, ["PO", "DON", "DEE", "EXE"])


def test_a_name_that_the_bank_deals_is_kept(bare):
    theirs = "- {name: RIVERS, words: [PO, DON, DEE, EXE]}\n"
    bare.write("categories/blue/topics.yaml", theirs)
    said = bring(bare, ROWS)
    assert 'topics.csv:2: The bank already has a different "RIVERS", at categories/blue/topics.yaml:1' in said
    assert bare.read("categories/blue/topics.yaml") == theirs
    assert len(shelved(bare)) == 6


def test_an_unusable_category_is_named_and_the_rest_are_taken(bare):
    faulty = [
        ["Few", "", "one", "two", "ONE", "six"],
        ["Long", "", "a" * 41, "b", "c", "d"],
        ["Odd", "pink", "a", "b", "c", "d"],
        ["", "", "a", "b", "c", "d"],
        ["Broken", "", "#REF!", "b", "c", "d"],
    ]
    said = bring(bare, [["Name", "Level", "Words"], *faulty, *([row[0], "", *row[1:]] for row in ROWS)])
    for row, cause in enumerate(["3 different words", "40 char", "not a level", "no name", "C6, #REF!"], 2):
        assert any(f"topics.csv:{row}: " in line and cause in line for line in said.splitlines())
    assert words_in(bare) == WANTED


def test_text_stays_text(bare):
    words = [
        "=SUM(1)",
        "<b>",
        "NO",
        "007",
        "a: b",
        "#1",
        "[x]",
        "*",
        '"',
        "1,000",
        "Paris, Texas",
        "\\n",
        "~",
    ]
    bring(bare, [["- yes: & no # !", *words, '="0042"']])
    [category] = json.loads(bare.run("bank", "--json").stdout)["categories"]
    assert category["name"] == "- yes: & no # !"
    assert sorted(category["words"]) == sorted([*map(str.upper, words), "0042"])
    assert words_in(bare)[category["name"]][:4] == ["=SUM(1)", "<B>", "NO", "007"]


CELLS = st.text(
    st.sampled_from("ab1 0,;:#\"'“”[]{}\\\n\t-ñß\u0301\u200b\u202e😀") | st.characters(codec="utf-8"),
    max_size=5,
)


@settings(max_examples=60)
@given(st.lists(st.lists(CELLS | st.sampled_from(["Word", "Name", "1", "Level"]), max_size=7), max_size=4))
def test_the_bank_loads_whatever_was_imported(tmp_path_factory, rows):
    site = Site(tmp_path_factory.mktemp("any"))
    site.write("fourfold.yaml", "seed: test\n")
    bring(site, rows, exits=None)
    if (site.root / "categories").exists():
        site.run("bank")
        before = site.files("categories")
        bring(site, rows)
        assert site.files("categories") == before
    shutil.rmtree(site.root)


def test_what_a_spreadsheet_has_mangled(bare):
    rows = [
        ["Values", 7.0, True, 2.5, 1e6, time(9, 30)],
        ["Fractions", date(2027, 1, 2), "5/16", "7/32", "1/64"],
        ["Sums", "=1+1", "a", "b", "c", "d"],
    ]
    said = bring(bare, as_bytes(workbook(Maths=rows)), name="topics.xlsx")
    assert words_in(bare) == {"Values": ["7", "TRUE", "2.5", "1000000", "9:30"], "Sums": list("ABCD")}
    assert 'topics.xlsx[Maths]:2: "Fractions" is left out: cell B2, 2027-01-02, was made a date' in said
    assert "no saved value, and is read as empty, in B3." in said


def test_a_formula_gives_its_saved_value(bare):
    saved = _with_sheet(
        workbook(A=[["Sums", "=1+1", "a", "b", "c"]]), lambda xml: xml.replace(b"<v />", b"<v>2</v>")
    )
    bring(bare, saved, name="topics.xlsx")
    assert words_in(bare) == {"Sums": ["2", "A", "B", "C"]}


def test_words_that_will_not_be_dealt_are_mentioned(bare):
    bare.write("wordlists/blocked.txt", "rain\nsnow\n")
    said = bring(bare, ROWS)
    assert '"Weather" will never deal RAIN, SNOW' in said
    assert '"Weather" will be passed over' in said


def _with_sheet(book, change):
    old, data = zipfile.ZipFile(io.BytesIO(as_bytes(book))), io.BytesIO()
    with zipfile.ZipFile(data, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as new:
        for name in old.namelist():
            new.writestr(name, change(old.read(name)) if "sheet1" in name else old.read(name))
    return data.getvalue()


def _with_far_cell(cell):
    book = workbook(A=ROWS)
    book["A"][cell] = "stray"
    return as_bytes(book)


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda: _with_sheet(workbook(A=ROWS), lambda xml: xml + b" " * 50_000_000), "unpacks to more than"),
        (lambda: _with_far_cell("XFD1048576"), "Ctrl+End"),
        (lambda: _with_far_cell("Z1048576"), "Ctrl+End"),
        (lambda: _with_far_cell("Z100000"), "Ctrl+End"),
        (lambda: as_bytes(workbook(A=ROWS))[:900], "not a spreadsheet that can be opened"),
        (lambda: b"\xd0\xcf\x11\xe0" + bytes(600), "not a spreadsheet that can be opened"),
        (lambda: b"a,b\n" * 50_001, "100,000 filled cells"),
        (lambda: b"a," * 2000 + b"\na" * 2000, "an area of 1,000,000"),
        (lambda: b"a" * 2_000_001, "2,000,000 bytes"),
        (lambda: "".join(f"Set {n},a,b,c,d\n" for n in range(2001)), "over the limit of 2,000"),
        (lambda: "Many," + ",".join(f"w{n}x" for n in range(501)), "over the limit of 500 words"),
        (
            lambda: 'Pets,cat,dog,rat,fish\nBirds,"owl,jay,tit,wren\nFish,cod,eel,ray,dab\n',
            "topics.xlsx:2: A cell runs on",
        ),
        (lambda: b"%PDF-1.4\n1 0 obj <</Length 3>> stream\n\x00\x01\x02\nendstream", "not text"),
        (lambda: " \n,,\n", "This is empty"),
    ],
)
def test_a_file_that_is_too_large_or_unreadable_is_refused(bare, make, cause):
    assert cause in bring(bare, make(), name="topics.xlsx", exits=2)
    assert not (bare.root / "categories").exists()


def test_a_missing_file_and_a_misplaced_flag_are_refused(bare):
    assert "nothing.csv: There is no such file." in bare.run("import", "nothing.csv", exits=2).output
    assert "--from is for boards" in bring(bare, ROWS, "--from", "2027-04-01", exits=2)


def test_a_spreadsheet_among_the_categories_points_to_import(new_site):
    new_site.write("categories/topics.xlsx", as_bytes(workbook(A=ROWS)))
    assert '`fourfold import "categories/topics.xlsx"`' in new_site.run("bank").output
