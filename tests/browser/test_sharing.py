"""Sharing a result, and opening a shared link."""

import base64
import json

from playwright.sync_api import expect

from tests.browser import sample


def link_to(packed) -> str:
    return "#shared=1." + base64.urlsafe_b64encode(json.dumps(packed).encode()).decode().rstrip("=")


def test_the_share_sheet_gets_the_text_and_cancelling_it_does_nothing(player):
    player.page.add_init_script("""
      navigator.share = async ({ text }) => {
        window.offered = text;
        throw new DOMException("", "AbortError");
      };
      navigator.clipboard.writeText = async (text) => { window.copied = text };
    """)
    player.open("quad-word/").win()
    player.button("Share").click()
    assert player.page.evaluate("window.offered").startswith("Fourfold Quad Word #15 (par 6)\n1️⃣2️⃣\n3️⃣4️⃣\n")
    assert player.page.evaluate("window.copied") is None
    expect(player.page.locator("dialog[open], .toast")).to_have_count(0)
    player.button("Copy").click()
    assert player.page.evaluate("window.copied === window.offered")


def test_with_no_share_sheet_and_no_clipboard_the_text_is_shown_selected(player):
    player.page.add_init_script("""
      for (const name of ["share", "clipboard", "storage", "serviceWorker"]) delete Navigator.prototype[name];
    """)
    player.open("quad-word/").win()
    player.button("Share").click()
    dialog = player.page.get_by_role("dialog")
    selected = dialog.get_by_role("textbox").evaluate(
        "(box) => box.value.slice(box.selectionStart, box.selectionEnd)"
    )
    assert selected == f"Fourfold Quad Word #15 (par 6)\n1️⃣2️⃣\n3️⃣4️⃣\n{player.url}quad-word/#day=2027-03-15"
    dialog.get_by_role("button", name="Copy").click()
    player.sees("Copied.")


def test_a_link_cut_short_gives_a_notice(player):
    link = link_to(sample.ANSWERS)
    player.open(f"quad-word/{link[:-3]}").sees("This link is broken")
    player.open(f"quartets/{link}").sees("This link is broken")


def test_markup_in_a_link_is_text(player):
    markup = "<img src=x onerror=alert(1)>"
    player.open(f"quad-word/{link_to([markup, *sample.ANSWERS[1:]])}").sees("This link is broken")

    guesses = [[markup, "ELM", "OAK", "YEW"], *sample.GROUPS[1:]]
    groups = [
        [f"{markup} {index}", words, {words[0]: f"**{markup}**"}] for index, words in enumerate(guesses)
    ]
    player.open(f"quartets/{link_to([groups, [[markup, 0, 4, 8, 12]]])}").submit(*guesses)
    player.button("Explanation").click()
    expect(player.page.get_by_role("dialog")).to_contain_text(f"all fit “{markup}”")
    expect(player.page.locator("img")).to_have_count(0)
