"""A site under somebody's name: their logo, contact address and script, and the view for their articles."""

import re
from urllib.parse import parse_qs, unquote, urlsplit

import pytest
from playwright.sync_api import expect

from generator.core.settings import Publisher
from tests.browser import sample
from tests.browser.hosts import Host
from tests.browser.player import GAMES, SMALL_PHONE, TODAY, Player
from tests.sites import TODAY as DRAWN_ON

LOGO = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 120 20"><rect width="120" height="20"/></svg>'
NAME = "The <b>Post</b> & Echo"
REPORT = "Report a problem with this puzzle"


@pytest.fixture(scope="module")
def site():
    return sample.bake(publisher=Publisher(NAME, "https://example.org/?a=1&b=2"), contact="p+q@example.org")


@pytest.mark.parametrize("path", ["", "quartets/", "quad-word/", "quartets/archive/"])
def test_every_page_names_the_publisher_and_links_home(player, path):
    expect(player.open(path).link(NAME)).to_have_attribute("href", "https://example.org/?a=1&b=2")


@pytest.mark.parametrize("game", GAMES)
def test_the_controls_are_still_in_view_on_a_small_phone(arrive, game):
    page = arrive(viewport=SMALL_PHONE).open(f"{game}/").page
    box = page.locator("#controls").bounding_box()
    assert box["y"] + box["height"] <= SMALL_PHONE["height"]


def report(player):
    link = player.link(REPORT)
    expect(link).to_have_attribute("href", re.compile("My%20guesses"))
    address = urlsplit(link.get_attribute("href"))
    return unquote(address.path), {key: value for key, [value] in parse_qs(address.query).items()}


def test_a_report_carries_the_date_and_the_guesses_and_no_answer(player):
    guess = ["ASH", "OAK", "FIRE", "KING"]
    player.open("quartets/").submit(guess)
    to, message = report(player)
    assert to == "p+q@example.org"
    assert message["subject"] == f"A problem with Quartets, No. 15, {TODAY}"
    assert sorted(message["body"].splitlines()[-1].removeprefix("1. ").split(", ")) == sorted(guess)
    assert "BISHOP" not in message["body"]

    player.open("quad-word/#practice").type("SLATE")
    body = report(player)[1]["body"]
    assert "1. SLATE" in body
    assert "/quad-word/#shared=" in body


def test_a_logo_and_a_counter_work_under_the_sites_own_policy(drawn, browser):
    script = b"fetch(document.currentScript.dataset.to, {mode: 'no-cors'})"
    with Host({"/": {"count.js": script, "hit": b"", "404.html": b""}}) as counter:
        drawn.write("logo.svg", LOGO)
        analytics = f"analytics:\n  src: {counter.url}count.js\n  data-to: {counter.url}hit\n"
        drawn.append("fourfold.yaml", f"headers: yes\npublisher: {{name: Post, logo: logo.svg}}\n{analytics}")
        drawn.run("bake")
        files = {name.removeprefix("dist/"): data for name, data in drawn.files("dist").items()}
        policy = drawn.read("dist/_headers").splitlines()[1].strip().split(": ", 1)
        with Host({"/": files}, dict([policy])) as host, browser.new_context() as context:
            context.clock.set_fixed_time(f"{DRAWN_ON}T12:00Z")
            page = context.new_page()
            with page.expect_response(f"{counter.url}hit"):
                page.goto(host.url)
            assert page.get_by_role("img", name="Post").evaluate("logo => logo.naturalWidth") > 0
            assert "tracking" not in page.locator("footer").inner_text()


@pytest.mark.parametrize("game", GAMES)
def test_the_embedded_view_plays_in_another_sites_frame_and_never_leaves_it(arrive, host, game):
    frame = f'<iframe src="{host.url}{game}/embed/" width="340" height="640"></iframe>'
    with Host({"/": {"index.html": frame.encode(), "404.html": b""}}, headers={}) as paper:
        page = arrive().page.context.new_page()
        page.goto(paper.url)
        inside = Player(page.frames[1], host.url)
        expect(inside.dateline).to_contain_text("No. 15")
        expect(inside.link("Archive")).to_be_hidden()
        assert page.frames[1].evaluate("document.documentElement.scrollHeight <= innerHeight")
        if game == "quartets":
            inside.submit(*(group["words"] for group in sample.BOARD["groups"]))
        else:
            page.frames[1].locator("h1").click()
            for word in sample.ANSWERS:
                page.keyboard.type(f"{word}\n")
        expect(inside.button("Share")).to_be_visible()
        with page.expect_popup() as popup:
            page.frames[1].locator(".onward").get_by_text("Play Qu").click()
        popup.value.wait_for_url(f"{host.url}{({*GAMES} - {game}).pop()}/")
        assert page.frames[1].url == f"{host.url}{game}/embed/"
