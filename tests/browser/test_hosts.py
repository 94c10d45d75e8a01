"""Offline play, updates, and the quirks of static hosts."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser import sample
from tests.browser.player import GAMES, TODAY

LONG_LIVED = {"Cache-Control": "max-age=600"}


@pytest.fixture
def install(arrive):
    def visit_once(host, path=""):
        player = arrive(host.url, service_workers="allow").open(path)
        player.wait_until_installed()
        return player

    return visit_once


@pytest.fixture(scope="module")
def next_build():
    """Its pages, its assets and tomorrow's puzzle all differ from the sample site's."""
    changes = {("quartets", "2027-03-16"): sample.board_with(["FIR", "LIME", "PINE", "TEAK"])}
    return sample.bake(changes, title="Second", colours={"accent": "#004488"})


def cache_names(player):
    return player.page.evaluate("caches.keys()")


def build_of(files):
    return re.search(r'data-build="(\w+)"', files["index.html"].decode())[1]


def wait_for_worker_of(player, files):
    """Waits until the worker of a build has taken over from the one before."""
    player.page.evaluate(
        """async (build) => {
          const registration = await navigator.serviceWorker.ready;
          const isStored = async () => (await caches.keys()).some((name) => name.endsWith(build));
          const isSettled = () =>
            !registration.installing && !registration.waiting && registration.active.state === "activated";
          for (let tries = 0; !((await isStored()) && isSettled()); tries++) {
            if (tries > 600) throw new Error("The new worker never took over");
            await new Promise((wake) => setTimeout(wake, 50));
          }
        }""",
        build_of(files),
    )


def test_one_visit_to_any_page_is_enough_to_play_offline_a_month_later(install, host):
    player = install(host, "credits/")
    assert "/games/.nojekyll" not in host.requests
    host.is_down = True
    player.set_clock("2027-04-15 12:00")
    for game in GAMES:
        player.open(f"{game}/").win()
        expect(player.dateline).to_contain_text("No. 46")
    expect(player.open("quartets/archive/").page.locator("#days a")).to_have_count(15)


def test_an_address_without_its_slash_works_offline_too(install, host):
    player = install(host, "quartets")
    expect(player.tiles).to_have_count(16)
    host.is_down = True
    player.open("quartets#day=2027-03-02")
    expect(player.dateline).to_contain_text("No. 2 ")


@pytest.fixture
def tab(browser):
    """Without a set clock, which hides the browser's count of redirects. No check here rests on the date."""
    with browser.new_context(service_workers="block") as context:
        yield context.new_page()


@pytest.mark.parametrize("page", ["quartets", "quad-word/archive", "credits"])
def test_a_page_served_without_its_slash_adds_it(tab, serve, site, page):
    host = serve(site, slash="ignored")
    tab.goto(f"{host.url}{page}?from=a-friend#day=2027-03-02", wait_until="commit")
    expect(tab).to_have_url(f"{host.url}{page}/?from=a-friend#day=2027-03-02")
    expect(tab.locator("html.scripted")).to_be_attached()


def test_a_host_that_takes_slashes_off_gets_a_notice_and_no_endless_redirect(tab, serve, site):
    host = serve(site, slash="removed")
    tab.goto(f"{host.url}quartets/", wait_until="networkidle")
    expect(tab.get_by_text("The games cannot start")).to_be_visible()
    assert "/games/slash.js" in host.requests
    assert host.requests.count("/games/quartets/") == 1


def test_a_host_that_redirects_index_html_still_plays_offline(install, serve, site):
    host = serve(site, redirects_index=True)
    player = install(host, "quartets/index.html")
    host.is_down = True
    for path in ("quartets/index.html", "quartets/?from=a-friend"):
        expect(player.open(path).tiles).to_have_count(16)


def test_the_home_page_in_place_of_missing_data_counts_as_missing(arrive, serve, site):
    kept = {
        name: body
        for name, body in site.items()
        if not name.endswith(("quartets/2027-03.json", "words.json"))
    }
    host = serve(kept, home_for_missing=True)
    player = arrive(host.url)
    player.open("quad-word/").sees("The word list did not load")
    player.open("quartets/#practice").sees("Free play did not load")
    player.open("quartets/").sees("The puzzle did not load")
    host.sites["/games/"] = site
    player.button("Try again").click()
    expect(player.tiles).to_have_count(16)


def test_the_worker_prefers_its_own_copy_to_a_hosts_home_page(install, serve, site):
    host = serve(site, home_for_missing=True)
    player = install(host)
    host.sites["/games/"] = {name: body for name, body in site.items() if not name.startswith("data/")}
    expect(player.open("quartets/").tiles).to_have_count(16)


@pytest.mark.parametrize("headers", [{}, LONG_LIVED], ids=["plain", "max-age"])
def test_a_deploy_arrives_whole_with_saves_intact_and_is_what_plays_offline(
    install, serve, site, next_build, headers
):
    host = serve(site, headers=headers)
    player = install(host, "quad-word/")
    player.type("SLATE")
    player.open("quartets/")
    host.sites["/games/"] = next_build
    scripts = []
    player.page.on("request", lambda request: "/assets/" in request.url and scripts.append(request.url))

    player.open("quad-word/")
    expect(player.page).to_have_title("Quad Word · Second")
    assert player.rows() == ["SLATE"]
    assert all(url.removeprefix(host.url) in next_build for url in scripts)

    wait_for_worker_of(player, next_build)
    host.is_down = True
    player.set_clock("2027-03-16 12:00")
    expect(player.open("quartets/").button("TEAK")).to_be_visible()
    expect(player.page).to_have_title("Quartets · Second")


def test_an_open_page_takes_a_deploy_only_once_its_game_is_over(install, host, next_build):
    player = install(host, "quad-word/")
    player.begin()
    host.sites["/games/"] = next_build
    player.leave_until(f"{TODAY} 13:00")
    wait_for_worker_of(player, next_build)
    player.leave_until(f"{TODAY} 14:00")
    player.win()
    assert player.export_history(), "the old build's scripts are still to be had"
    expect(player.page).to_have_title("Quad Word · Fourfold")
    player.leave_until(f"{TODAY} 15:00")
    expect(player.page).to_have_title("Quad Word · Second")


def test_two_sites_on_one_origin_keep_apart_and_each_keeps_two_builds(install, host, site, next_build):
    host.sites["/other/"] = site
    player = install(host, "/other/quad-word/")
    player.win()
    theirs, their_caches = player.storage(), cache_names(player)

    assert player.open("quad-word/").statistics() == (0, 0, 0, 0)
    player.lose()
    wait_for_worker_of(player, site)
    for build in (next_build, sample.bake(title="Third")):
        host.sites["/games/"] = build
        player.leave_until(f"{TODAY} 13:00")
        wait_for_worker_of(player, build)
        player.open("quad-word/")
    assert theirs.items() <= player.storage().items()
    assert [name for name in cache_names(player) if "/other/" in name] == their_caches
    assert len(cache_names(player)) == 3


def test_after_a_rollback_the_build_that_is_kept_is_the_one_last_used(install, host, site, next_build):
    third = sample.bake(title="Third")
    player = install(host, "credits/")
    for build in (next_build, site, third):
        host.sites["/games/"] = build
        player.page.evaluate("""async () => {
          const changed = new Promise((wake) => { navigator.serviceWorker.oncontrollerchange = wake });
          await (await navigator.serviceWorker.ready).update();
          await changed;
        }""")
        wait_for_worker_of(player, build)
    assert {name.split(":")[-1] for name in cache_names(player)} == {build_of(site), build_of(third)}


@pytest.mark.parametrize(
    ("address", "path"),
    [
        (None, "nowhere"),
        (None, "quartets/archive/2027/03/"),
        ("https://example.org/moved/", "quartets/nowhere"),
        ("https://example.org/games/", "a/b/c/d/e/f/g/h"),
    ],
)
def test_an_unknown_address_has_the_sites_look_and_leads_to_its_own_home(arrive, serve, address, path):
    player = arrive(serve(sample.bake(address=address)).url).open()
    player.choose("Dark")
    player.open(path).sees("Page not found")
    expect(player.page.locator("body")).to_have_css("background-color", "rgb(24, 23, 21)")
    player.link("Go to the front page").click()
    expect(player.page).to_have_url(player.url)


def test_the_manifest_is_installable_from_a_folder(player):
    player.open("quartets/")
    found = player.page.context.new_cdp_session(player.page).send("Page.getAppManifest")
    assert found["errors"] == []
    manifest = found["manifest"]
    assert manifest["startUrl"] == manifest["scope"] == manifest["id"] == player.url
    assert all(player.page.request.get(icon["url"]).ok for icon in manifest["icons"])


def test_the_site_works_under_the_policy_in_its_own_headers_file(install, serve):
    files = sample.bake(headers=True)
    policy = re.search("Content-Security-Policy: (.*)", files["_headers"].decode())[1]
    player = install(serve(files, headers={"Content-Security-Policy": policy}), "quad-word/")
    player.button("How to play").click()
    player.button("Close").click()
    player.win()
    assert player.import_history(player.export_history()).startswith("Imported")


def test_a_host_without_the_worker_still_plays(arrive, serve, site):
    host = serve({name: body for name, body in site.items() if name != "sw.js"})
    player = arrive(host.url, service_workers="allow").open("quad-word/")
    player.leave_until(f"{TODAY} 13:00")
    player.win()
    assert cache_names(player) == []


def test_a_page_opened_from_disk_says_what_to_do(player, drawn_dist):
    for page in ("index.html", "quartets/index.html"):
        player.page.goto((drawn_dist / page).as_uri())
        player.sees("it needs a web server")


def test_with_javascript_off_or_a_script_missing_a_page_says_what_to_do(browser, player, host):
    with browser.new_context(java_script_enabled=False) as context:
        page = context.new_page()
        page.goto(f"{host.url}quad-word/")
        expect(page.get_by_text("They need JavaScript")).to_be_visible()
    player.page.route("**/rules.js", lambda route: route.abort())
    player.open("quad-word/").sees("The games cannot start")
