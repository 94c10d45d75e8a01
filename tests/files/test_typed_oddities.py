"""What people type that YAML would misread, or choke on."""

import pytest

FILE = "categories/green/x.yaml"
MANY = ", ".join(f"W{number}" for number in range(80_000))
ALIASED = f"- name: A\n  words: &w {MANY}\n" + "".join(f"- {{name: N{n}, words: *w}}\n" for n in range(999))


@pytest.mark.parametrize(
    ("text", "said"),
    [
        (ALIASED, ":8: With its aliases, this file is over 500,000 values"),
        ('- words: [A, B, C, D]\n  name: "A\\x7f"', ":2: The name holds the control character U+007F"),
        ('- name: A\n  words: [A, B, C, "D\\b"]', ":2: A word holds the control character U+0008"),
        ("- name: A\n  words: [A, B, C, “SALT, PEPPER”]", ":2: YAML does not know curly quotes"),
        ("-   name: A\n\twords: [A, B, C, D]\n    also: [E]", ":2: This line is indented with a tab"),
        ("-\n\tname: A\n    words: [A, B, C, D]\n", ":2: This line is indented with a tab"),
    ],
    ids=["aliases", "delete", "backspace", "curly quotes", "a tab", "a tab first"],
)
def test_it_is_refused_with_its_line_and_cause(new_site, text, said):
    new_site.write(FILE, text)
    assert new_site.year(exits=2).startswith(FILE + said)


def test_a_template_can_extend_the_one_that_it_replaces(drawn):
    drawn.write(
        "site_templates/base.html",
        '{% extends "base.html" %}{% block head %}<meta name="ours">{% endblock %}',
    )
    drawn.run("bake")
    assert '<meta name="ours">' in drawn.read("dist/quartets/index.html")
