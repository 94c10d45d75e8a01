"""The settings for a publisher, a contact address and visitor counts."""

import pytest

from tests.sites import settings_of


@pytest.mark.parametrize(
    ("setting", "said"),
    [
        ("publisher: {name: Post, link: 'javascript:alert(1)'}", "not a web address"),
        ("publisher: {name: Post, link: example.org}", "https://example.org/"),
        ("publisher: {name: Post, logo: ../logo.svg}", "not in the site's folder"),
        ("publisher: {name: Post, logo: 'https://example.org/logo.png'}", "not in the site's folder"),
        ("publisher: {name: Post, logo: logo.psd}", ".svg"),
        ("publisher: {name: Post, logo: lost.png}", "no file lost.png"),
        ("publisher: {name: Post, logo: huge.png}", "over the limit"),
        ("publisher: {logo: logo.svg}", "`name:`"),
        ("publisher: {name: Post, lnik: x}", 'Did you mean "link"'),
        ("contact: the editor", "not an email address"),
        ("contact: a@example.org?bcc=b@example.org", "not an email address"),
        ('analytics: <script src="https://example.org/a.js"></script>', "whole tag"),
        ('analytics: "https://example.org; script-src *"', "not the address of a script"),
        ("analytics: {src: 'https://example.org/a.js', onload: x}", 'no key "onload"'),
        ("analytics: count.js", "no file public/count.js"),
    ],
)
def test_a_wrong_setting_gets_its_line_and_changes_nothing(drawn, setting, said):
    drawn.write("huge.png", bytes(100_001))
    drawn.append("fourfold.yaml", setting)
    before = drawn.files()
    output = drawn.run("bake", exits=2).stderr
    assert "fourfold.yaml:4: " in output
    assert said in output
    assert drawn.files() == before


def test_a_script_may_reach_just_the_origins_that_its_settings_name():
    text = "analytics: {src: //cdn.example.org/a.js, data-to: 'https://me.example.org/hit', sends-to: 'https://api.example.org'}"
    assert settings_of(text).analytics.origins == [f"https://{it}.example.org" for it in ("api", "cdn", "me")]


def test_a_script_of_the_sites_own_is_found_from_every_depth_and_its_values_stay_text(drawn):
    drawn.write("public/js/count.js", "")
    drawn.append("fourfold.yaml", """analytics: {src: public/js/count.js, data-id: '"><b>'}\nheaders: yes""")
    drawn.run("bake")
    assert '<script async src="../../js/count.js" data-id="&#34;&gt;&lt;b&gt;">' in drawn.read(
        "dist/quartets/archive/index.html"
    )
    assert "script-src" not in drawn.read("dist/_headers")


def test_with_none_set_the_pages_promise_no_tracking_and_ask_for_no_report(drawn):
    assert "no tracking" in drawn.read("dist/index.html")
    assert "mailto:" not in drawn.read("dist/quartets/index.html")
