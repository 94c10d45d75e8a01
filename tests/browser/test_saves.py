"""Saved games, and the history that a player owns."""

import pytest
from playwright.sync_api import expect

from tests.browser import sample
from tests.browser.player import GAMES, TODAY
from tests.browser.sample import CHESS, TREES

PREFIX = "fourfold:/games/:"


def test_two_tabs_of_quad_word_both_show_both_guesses(player):
    one, other = player.open("quad-word/"), player.new_tab().open("quad-word/")
    one.type("SLATE")
    other.type("ROUND")
    for tab in (one, other):
        expect(tab.page.locator(".board").first).to_have_text("SLATEROUND")


def test_two_tabs_of_quartets_both_show_both_groups(player):
    one, other = player.open("quartets/"), player.new_tab().open("quartets/")
    one.submit(TREES)
    expect(other.tiles).to_have_count(12)
    other.submit(CHESS)
    for tab in (one, other):
        expect(tab.page.locator("#groups strong")).to_have_text(["Trees", "Chess pieces"])


def test_a_tab_that_missed_the_news_does_not_overwrite_it(player):
    player.page.add_init_script("addEventListener('storage', (event) => event.stopImmediatePropagation())")
    deaf, other = player.open("quad-word/"), player.new_tab().open("quad-word/")
    other.type("SLATE")
    deaf.page.wait_for_function("() => Object.values(localStorage).join().includes('guesses')")
    deaf.type("ROUND")
    assert deaf.rows() == ["SLATE", "ROUND"]


@pytest.mark.parametrize(
    "bad", ["{", "null", "[]", '{"format":1,"kind":"daily","savedAt":1,"game":{"puzzle":7}}']
)
def test_a_bad_saved_value_is_set_aside_and_the_rest_survive(player, bad):
    player.open("quad-word/").win()
    sound = {key: value for key, value in player.storage().items() if "quad-word" in key}
    spoiled = ["preferences", "quartets:daily", "quartets:recent", f"quartets:game:{TODAY}"]
    player.store({PREFIX + name: bad for name in spoiled})
    player.open("quartets/").win()
    assert player.statistics() == (1, 100, 1, 1)
    stored = player.storage()
    assert sound.items() <= stored.items()
    assert [value for key, value in stored.items() if "set-aside" in key] == [bad] * len(spoiled)


@pytest.mark.parametrize(
    "fault",
    [
        "Object.defineProperty(window, 'localStorage', { get() { throw new Error('denied') } })",
        "Storage.prototype.setItem = () => { throw new DOMException('', 'QuotaExceededError') }",
    ],
    ids=["touching", "writing"],
)
def test_without_storage_the_game_plays_and_says_once_that_it_cannot_save(player, fault):
    player.page.add_init_script(fault)
    player.open("quad-word/").sees("cannot save")
    player.button("OK").click()
    player.win()
    expect(player.page.get_by_text("cannot save")).to_have_count(0)
    assert player.statistics() == (1, 100, 1, 1)


def test_ten_years_of_dailies_and_5000_practice_games_take_under_a_megabyte(player):
    player.open()
    games = {
        "quad-word": {"puzzle": {"answers": sample.ANSWERS}, "guesses": sample.MISSES[:5] + sample.ANSWERS},
        "quartets": {"puzzle": sample.BOARD, "guesses": sample.WRONG[:3] + sample.GROUPS, "pencil": []},
    }
    player.page.evaluate(
        """async ([games, facts, today]) => {
          const load = (name) => import(new URL(`../${name}.js`, document.querySelector("#entry").src));
          const [{ DAILIES }, { Saves }, { storage }, { addDays }] =
            await Promise.all(["dailies", "history/saves", "site", "dates"].map(load));
          for (const rules of DAILIES) {
            const [saves, game] = [new Saves(storage, rules), games[rules.id]];
            const dates = Array.from({ length: 3653 }, (_, day) => addDays(today, day - 3653));
            saves.record("daily", Object.fromEntries(dates.map((date) => [date, rules.result(game)])));
            const wins = Object.fromEntries(dates.map((date) => [date, facts[rules.id]]));
            storage.write(`${rules.id}:wins`, { wins });
            dates.slice(-60).forEach((date, savedAt) => saves.store(date, { kind: "daily", savedAt, game }));
            const begun = rules.begin(game.puzzle);
            const practice = { kind: "practice", savedAt: 0, game: begun };
            for (let count = 0; count < 2500; count++) saves.store("practice", practice);
          }
        }""",
        [games, {"quad-word": {"par": 7}, "quartets": {"order": "ygbp", "difficulty": 3}}, TODAY],
    )
    stored = player.storage()
    assert 2 * sum(len(key) + len(value) for key, value in stored.items()) < 1_000_000
    assert len(stored) == 2 * (30 + 3)
    player.open("quad-word/").win()
    assert player.statistics() == (3654, 100, 3654, 3654)


def test_a_day_that_has_shrunk_to_its_result_can_be_replayed_and_the_result_stands(player):
    player.open().store({f"{PREFIX}quad-word:daily": '{"format":1,"results":{"2027-03-14":7}}'})
    player.open("quad-word/#day=2027-03-14").sees("Your first result stands")
    player.lose()
    assert player.statistics() == (1, 100, 1, 1)


def test_an_export_imported_twice_merges_with_the_history_there(arrive):
    old_phone, new_phone = arrive(at="2027-03-14 12:00"), arrive()
    old_phone.open("quad-word/").win()
    export = old_phone.export_history()
    new_phone.open("quad-word/").win()
    assert new_phone.import_history(export) == "Imported 1 new result."
    once = new_phone.storage()
    assert new_phone.import_history(export) == "Imported. Every result was here already."
    assert new_phone.storage() == once
    assert new_phone.statistics() == (2, 100, 2, 2)


def test_a_file_that_is_not_an_export_changes_nothing(player):
    player.open("quad-word/").win()
    before = player.storage()
    for content in (b"", b"\x89PNG\r\n", b'{"format": 1}', player.export_history()[:-2], b" " * 2_000_001):
        assert player.import_history(content).endswith("Nothing was changed.")
    assert player.storage() == before


def test_the_browser_is_asked_to_keep_a_history_once_there_is_one(player):
    player.page.add_init_script("navigator.storage.persist = async () => { window.asked = true }")
    player.open("quad-word/").begin()
    assert not player.page.evaluate("window.asked")
    player.win()
    assert player.page.evaluate("window.asked")


def test_a_player_finishes_the_puzzle_they_began_though_the_operator_replaces_it(player, host):
    for game in GAMES:
        player.open(f"{game}/").begin()
    host.sites["/games/"] = sample.bake(
        {
            ("quad-word", TODAY): {"answers": ["CRATE", "CRAZE", "HOIST", "FLUFF"]},
            ("quartets", TODAY): sample.board_with(["FIR", "LIME", "PINE", "TEAK"]),
        }
    )
    for game in GAMES:
        player.open(f"{game}/").win()
        assert player.statistics() == (1, 100, 1, 1)
