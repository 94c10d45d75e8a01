"""The files of the site, as `render` gives them."""

import json
import posixpath
import re
from datetime import date
from pathlib import Path
from xml.etree import ElementTree

import pytest
from coloraide import Color

from generator.bake.colours import style_sheet
from generator.core.errors import InputError, Place
from generator.files import packaged
from tests.bake.listings import rendered

DATA = {"data/quartets/2027-03.json": b'{"format": 1}'}
SPAN = date(2027, 3, 1), date(2027, 3, 31)
OWN = packaged.folder("site_templates")


def bake(overrides: Path = OWN, data=DATA, **settings) -> dict[str, bytes]:
    return rendered(data, SPAN, overrides, {"Words": "Copyright <someone>"}, **settings)


def override(folder: Path, name: str, content: bytes) -> Path:
    (folder / name).parent.mkdir(parents=True, exist_ok=True)
    (folder / name).write_bytes(content)
    return folder


def assets_of(files) -> str:
    [folder] = {name.split("/")[1] for name in files if name.startswith("assets/")}
    return f"assets/{folder}/"


def pages_of(files) -> dict[str, str]:
    return {name: body.decode() for name, body in files.items() if name.endswith("index.html")}


def precached(files) -> list[str]:
    return re.search(r'FILES = "(.*)"\.split', files["sw.js"].decode())[1].split()


@pytest.fixture(scope="module")
def files():
    return bake()


def test_the_same_inputs_give_the_same_bytes_with_or_without_an_overrides_folder(files, tmp_path):
    assert bake(tmp_path / "absent") == files
    assert DATA.items() <= files.items()


def test_every_address_in_a_page_is_relative_and_leads_to_a_file(files):
    for name, html in pages_of(files).items():
        addresses = re.findall(r'(?:href|src)="([^"#]*)', html)
        assert addresses
        for address in addresses:
            target = f"{address}index.html" if address.endswith("/") or not address else address
            assert posixpath.normpath(posixpath.join(posixpath.dirname(name), target)) in files, (
                name,
                address,
            )


def test_no_page_has_inline_script_or_style(files):
    for html in pages_of(files).values():
        assert not re.search(r"<style|\sstyle=|\son\w+=|<script(?![^>]* src=)", html)


def test_each_page_has_its_own_title_and_a_description(files):
    pages = pages_of(files).values()
    assert len({re.search("<title>(.+)</title>", html)[1] for html in pages}) == len(pages) == 11
    assert all(re.search('<meta name="description" content="[^"]{20,}"', html) for html in pages)


def test_a_game_preloads_the_modules_it_starts_with_and_not_the_dealer(files):
    preloaded = re.findall(r'modulepreload" href="[^"]*/js/([^"]+)', files["quartets/index.html"].decode())
    assert {"quartets/rules.js", "history/storage.js"} <= set(preloaded)
    assert not {"quartets/deal.js", "quad-word/rules.js"} & set(preloaded)


def test_without_scripts_the_404_page_goes_by_the_sites_address():
    files = bake(address="https://example.org/games/", colours={"accent": "#004488"})
    addresses = set(re.findall(r'href="([^"]*)', files["404.html"].decode()))
    assert {"/games/", f"/games/{assets_of(files)}css/colours.css"} < addresses
    assert all((address.removeprefix("/games/") or "index.html") in files for address in addresses)


def test_no_style_sheet_has_the_underline_shorthand_that_safari_drops():
    for sheet in (OWN / "assets").rglob("*.css"):
        assert not re.search(r"text-decoration: [^;]* ", sheet.read_text(encoding="utf-8")), sheet


def test_the_worker_keeps_pages_by_folder_and_nothing_meant_for_the_host():
    files = bake(address="https://example.org/", headers=True)
    assert {"./", "quartets/", "manifest.json", *DATA} <= set(precached(files))
    for name in (".nojekyll", "_headers", "sitemap.xml", "404.html", "sw.js", "index.html"):
        assert name in files
        assert name not in precached(files)


def test_new_data_makes_a_new_worker_and_leaves_the_assets_where_they_are(files):
    changed = bake(data=dict.fromkeys(DATA, b"{}"))
    assert changed["sw.js"] != files["sw.js"]
    assert assets_of(changed) == assets_of(files)


def test_the_manifest_is_relative_and_has_no_id(files):
    manifest = json.loads(files["manifest.json"])
    assert (manifest["start_url"], manifest["scope"], manifest["display"]) == ("./", "./", "standalone")
    assert "id" not in manifest
    assert all(icon["src"] in files for icon in manifest["icons"])


def test_an_address_brings_a_sitemap_and_absolute_link_previews(files):
    assert not {"sitemap.xml", "_headers"} & set(files)
    address = "https://example.org/r&b/"
    placed = bake(address=address)
    listed = [entry[0].text for entry in ElementTree.fromstring(placed["sitemap.xml"])]
    assert sorted(listed) == sorted(
        address + name.removesuffix("index.html") for name in pages_of(placed) if "/embed/" not in name
    )
    html = placed["quartets/index.html"].decode()
    assert '<link rel="canonical" href="https://example.org/r&amp;b/quartets/">' in html
    assert f'"og:image" content="https://example.org/r&amp;b/{assets_of(placed)}icons/preview.png"' in html


@pytest.mark.parametrize(("address", "root"), [(None, "/"), ("https://example.org/games/", "/games/")])
def test_headers_are_for_the_sites_own_path(address, root):
    rules = bake(address=address, headers=True)["_headers"].decode()
    assert rules.startswith(f"{root}*\n  Content-Security-Policy: default-src 'self'")
    assert f"{root}assets/*\n  Cache-Control: public, max-age=31536000, immutable" in rules


def test_the_operators_text_stays_text():
    files = bake(title='<b>"Ours"', tagline="{{ 1 + 1 }} & <i>")
    for html in pages_of(files).values():
        assert '<b>"Ours"' not in html
    assert b"{{ 1 + 1 }} &amp; &lt;i&gt;" in files["index.html"]
    assert b"Copyright &lt;someone&gt;" in files["credits/index.html"]


def test_an_override_replaces_one_template(tmp_path, files):
    changed = bake(
        override(tmp_path, "parts/footer.html", b"\xef\xbb\xbf<footer>{{ site.title }} club</footer>")
    )
    assert b"<footer>Fourfold club</footer>" in changed["index.html"]
    assert changed["404.html"] == files["404.html"]


def test_an_override_that_is_edited_between_two_bakes_takes_effect(tmp_path):
    for footer in (b"<footer>First</footer>", b"<footer>Second</footer>"):
        assert footer in bake(override(tmp_path, "parts/footer.html", footer))["index.html"]


def test_a_pages_style_sheets_are_joined_but_for_the_operators(tmp_path, files):
    def sheets(files):
        return re.findall(r"css/([\w.-]+)\.css", files["index.html"].decode())

    assert sheets(files) == ["theme.base.buttons.dialogs.home"]
    changed = bake(override(tmp_path, "assets/css/base.css", b'@import "ours.css";'))
    assert sheets(changed) == ["theme", "base", "buttons.dialogs.home"]


def test_an_operators_assets_are_copied_untouched_into_a_new_folder(tmp_path, files):
    sheet = b"/* ours */\nbody {\n  color: red;\n}\n"
    for name in ("assets/css/home.css", "assets/club crest.css", "assets/.DS_Store", "assets/css/home.css~"):
        override(tmp_path, name, sheet)
    changed = bake(tmp_path)
    assets = assets_of(changed)
    assert assets != assets_of(files)
    assert [name for name in changed if changed[name] == sheet] == [
        f"{assets}club crest.css",
        f"{assets}css/home.css",
    ]
    assert f"{assets}club%20crest.css" in precached(changed)


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"<p>\n{% if %}", "Expected an expression"),
        (b"<p>\n{{ site.titel }}", "titel"),
        (b"<p>\n{{ site.title | shout }}", "shout"),
        (b"<p>\n{{ 1 // 0 }}", "by zero"),
        (b'<p>\n{% include "nowhere.html" %}', "There is no template nowhere.html"),
        (b"<p>\n{% macro again() %}{{ again() }}{% endmacro %}{{ again() }}", "recursion"),
        (b"<p>\ncaf\xe9", "not UTF-8"),
    ],
)
def test_a_broken_override_is_blamed_by_file_and_line(tmp_path, content, cause):
    with pytest.raises(InputError) as raised:
        bake(override(tmp_path, "parts/footer.html", content))
    [problem] = raised.value.problems
    assert problem.place == Place("site_templates/parts/footer.html", 2)
    assert cause in problem.cause


@pytest.mark.parametrize("colour", ["#000000", "#ffffff", "#777777", "#ffff00", "#0000ff", "#e00000"])
def test_any_accent_can_be_read_and_read_on_in_both_themes(colour):
    theme = (OWN / "assets/css/theme.css").read_text(encoding="utf-8").split(":root.dark")
    sheet = style_sheet({"accent": colour}).split(":root.dark")
    for ours, theirs in zip(theme, sheet, strict=True):
        colours = dict(re.findall(r"--([\w-]+): (#\w{6});", ours + theirs))
        assert Color(colours["on-accent"]).contrast(colour) >= 4.5
        assert all(
            Color(colours["accent-text"]).contrast(colours[ground]) >= 4.5 for ground in ("paper", "card")
        )


def test_a_template_in_a_games_pages_folder_makes_a_page_for_each_of_its_dailies(tmp_path, files):
    assert "quartets/make/" in precached(files)
    assert "quad-word/make/index.html" not in files
    for page in ("", "quartets/archive/", "quartets/how-to-play/"):
        assert 'quartets/make/">Make a board' in files[f"{page}index.html"].decode()
    changed = bake(override(tmp_path, "quad-word/pages/club.html", b"{{ game.name }} at {{ path }}"))
    assert changed["quad-word/club/index.html"] == b"Quad Word at quad-word/club/"
