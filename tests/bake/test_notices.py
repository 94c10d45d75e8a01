"""Licence notices, set to be read."""

import re

import pytest

from generator.bake.notices import passages
from generator.files import packaged
from tests.bake.listings import rendered

SCOWL = (packaged.folder("wordlists") / "notices/SCOWL.txt").read_text(encoding="utf-8")
OFL = (packaged.folder("site_templates") / "assets/fonts/OFL.txt").read_text(encoding="utf-8")


@pytest.mark.parametrize(
    ("notice", "opening"), [(SCOWL, "The collective work"), (OFL, "Copyright 2017")], ids=["SCOWL", "OFL"]
)
def test_every_character_of_a_licence_is_kept(notice, opening):
    licence = re.sub(r"\s|-{4,}", "", notice[notice.index(opening) :])
    assert re.sub(r"\s", "", "".join(passage.text for passage in passages(notice))).endswith(licence)


def test_wrapped_lines_are_joined_and_meant_breaks_are_kept():
    found = list(passages(SCOWL))
    assert ("quotation", "Grady Ward\n3449 Martha Ct.\nArcata, CA  95521-4884") in found
    assert any("distribute and sell these word lists, the associated" in text for _, text in found)
    assert any("the following disclaimer.\n2. Redistributions in binary" in text for _, text in found)


def test_titles_are_headings_and_a_disclaimer_in_capitals_is_not():
    assert [text for kind, text in passages(SCOWL + "\n" + OFL) if kind == "heading"] == [
        "SIL OPEN FONT LICENSE Version 1.1 - 26 February 2007",
        "PREAMBLE",
        "DEFINITIONS",
        "PERMISSION & CONDITIONS",
        "TERMINATION",
        "DISCLAIMER",
    ]


@pytest.mark.parametrize(
    ("notice", "texts"), [("", []), ("\n \n", []), ("One.\r\n\r\nTwo.\r\n", ["One.", "Two."])]
)
def test_any_file_will_do(notice, texts):
    assert [passage.text for passage in passages(notice)] == texts


def test_the_credits_page_has_the_notices_without_their_packaging(tmp_path):
    html = rendered({}, None, tmp_path, {"SCOWL": SCOWL})["credits/index.html"].decode()
    assert "<p>SCOWL (Spell Checker Oriented Word Lists) is a collection of English word lists" in html
    assert not re.search("debianized|prdownloads|<pre|----", html)
