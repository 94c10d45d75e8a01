"""What the editor sees in a browser: the preview and the report."""

from playwright.sync_api import expect

from tests.browser.player import Player
from tests.sites import BIRTHDAY, FUTURE, TODAY, words_of


def test_a_preview_plays_another_date_and_saves_only_under_its_own_path(drawn, arrive):
    groups = [group["words"] for group in drawn.days("quartets")[FUTURE]["groups"]]
    with drawn.serving(FUTURE) as address:
        player = arrive(address, at=f"{TODAY} 12:00").open("quartets/")
        player.submit(*groups)
        expect(player.button("Share")).to_be_visible()
        assert player.statistics() == (1, 100, 1, 1)
        assert {f"/preview/{FUTURE}/" in key for key in player.storage()} == {True}


def test_a_hand_written_day_with_odd_tiles_and_unlisted_answers_can_be_won(drawn, arrive):
    odd = ["JALAPEÑO", "R&B", "🐝", "</SCRIPT>"]
    groups = [BIRTHDAY[0] | {"name": "<b>Odd</b>", "words": odd}, *BIRTHDAY[1:]]
    answers = ["QAJAQ", "ZZZAP", "CRANE", "MOIST"]
    drawn.put("quartets", TODAY, {"groups": groups})
    drawn.put("quad-word", TODAY, {"answers": answers})
    drawn.run("bake")
    with drawn.serving() as address:
        player = arrive(address, at=f"{TODAY} 12:00").open("quartets/")
        player.submit(*(group["words"] for group in groups))
        player.sees("<b>Odd</b>")
        player.open("quad-word/").type(*answers)
        expect(player.button("Share")).to_be_visible()


def test_the_report_stands_alone_shows_a_rival_split_and_can_be_searched(drawn, browser):
    drawn.put("quartets", TODAY, {"groups": [BIRTHDAY[0] | {"name": "<img src=x>"}, *BIRTHDAY[1:]]})
    drawn.plant_second_split(FUTURE)
    assert "published" in drawn.run("audit", "--report", "dist/audit.html", exits=2).output
    drawn.run("audit", "--report", "audit.html", exits=1)

    with browser.new_context(offline=True) as context:
        editor = Player(context.new_page(), (drawn.root / "audit.html").as_uri())
        page = editor.page
        page.goto(editor.url)
        assert page.get_by_role("heading", level=2).all_inner_texts() == [
            "Findings",
            "Calendar",
            "Days",
            "Charts",
        ]
        intended, rival = (
            page.locator("#findings .splits > div").nth(side).locator(".tile") for side in (0, 1)
        )
        assert (
            intended.all_inner_texts() == words_of(drawn.days("quartets")[FUTURE]) != rival.all_inner_texts()
        )
        assert sorted(intended.all_inner_texts()) == sorted(rival.all_inner_texts())
        for typed in ("bishop", "<img src"):
            page.get_by_role("searchbox").fill(typed)
            expect(page.locator(".day:visible > h3")).to_have_text([f"Wed {TODAY} released"])
        assert editor.faults == []
