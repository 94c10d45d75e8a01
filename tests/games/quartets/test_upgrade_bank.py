"""The merge of three banks keeps what the operator did, and takes the rest from the new one."""

import copy
import json
import random

import pytest
import yaml

from generator.games.quartets.bank.read import category_nodes, read_category
from generator.games.quartets.bank.upgrade.merge import merge_files
from generator.games.quartets.bank.upgrade.shelving import Files
from generator.games.quartets.board import LEVELS
from generator.starter import base

FOOD, OTHER, RETIRED = (f"categories/{it}.yaml" for it in ("yellow/food", "yellow/other", "retired/all"))
FRUIT = "- name: Fruit\n  words: [APPLE, FIG, KIWI, LIME, PEAR, PLUM]\n  also: [OLIVE, TOMATO]\n"
RIPER = FRUIT.replace("PLUM", "PLUM, SLOE")
REST = {
    "categories/green/rest.yaml": "".join(
        f"- {{name: N{n}, words: [A{n}, B{n}, C{n}, D{n}]}}\n" for n in range(10)
    )
}


def merged(theirs, new, old=FRUIT):
    """The files after a merge, and its conflicts. A text stands for `FOOD` alone."""
    versions = [REST | (it if isinstance(it, dict) else {FOOD: it}) for it in (old, theirs, new)]
    merge = merge_files(*map(Files, versions))
    after = {name: text for name, text in (versions[1] | merge.files).items() if text and name not in REST}
    return after, "\n".join(map(str, merge.conflicts))


def test_words_and_claims_merge_one_by_one():
    theirs = "- name: Fruit\n  words: [apple, date, fig, lime, pear, plum]\n  also: [OLIVE]\n"
    new = "- name: Fruit\n  words: [APPLE, FIG, KIWI, LIME, PEAR, SLOE]\n  also: [OLIVE, PLUM, TOMATO]\n"
    both = "- name: Fruit\n  words: [APPLE, DATE, FIG, LIME, PEAR, SLOE]\n  also: [OLIVE, PLUM]\n"
    assert merged(theirs, new) == ({FOOD: both}, "")


def test_a_word_that_both_moved_stays_where_the_operator_put_it():
    theirs, new = FRUIT.replace("FIG, ", ""), FRUIT.replace("FIG, ", "").replace("[OLIVE", "[FIG, OLIVE")
    conflict = f'{FOOD}:1: You and the new bank both changed "Fruit". Kept your choice for FIG.'
    assert merged(theirs, new) == ({FOOD: theirs}, conflict)


def test_two_trims_that_leave_too_few_words_keep_the_operators():
    theirs = FRUIT.replace("APPLE, FIG, ", "")
    files, conflicts = merged(theirs, FRUIT.replace(", PEAR, PLUM", "").replace("TOMATO", "TOMATO, YAM"))
    assert files == {FOOD: theirs.replace("TOMATO", "TOMATO, YAM")}
    assert "Kept your list of words" in conflicts


def test_a_rule_merges_by_word_unless_it_would_shut_out_the_operators_word():
    def hiding(numbers, more=""):
        return f"- name: H\n  rule: {{hides: [{numbers}]}}\n  words: [BONE, HONEY, MONEY, STONE{more}]\n"

    old = hiding("ONE, TEN")
    files, conflicts = merged(hiding("ONE, TEN, TWO"), hiding("ONE, SIX, TEN"), old)
    assert (files, conflicts) == ({FOOD: hiding("ONE, TEN, TWO, SIX")}, "")
    theirs = hiding("ONE, TEN", ", TENT")
    files, conflicts = merged(theirs, hiding("ONE"), old)
    assert files == {FOOD: theirs}
    assert "Kept your rule" in conflicts


def test_a_renaming_on_either_side_is_followed():
    assert merged(FRUIT.replace("Fruit", "Mine"), RIPER)[0] == {FOOD: RIPER.replace("Fruit", "Mine")}
    fewer = FRUIT.replace("FIG, ", "")
    assert merged(fewer, FRUIT.replace("Fruit", "Fruits")) == ({FOOD: fewer.replace("Fruit", "Fruits")}, "")
    files, conflicts = merged(FRUIT.replace("Fruit", "Mine"), RIPER.replace("Fruit", "Fruits"))
    assert files == {FOOD: RIPER.replace("Fruit", "Mine")}
    assert "Kept your name" in conflicts


def test_a_word_that_they_added_is_not_dealt_under_a_name_that_they_never_saw():
    files, conflicts = merged(RIPER, FRUIT.replace("Fruit", "Sweet fruit"))
    assert files == {FOOD: RIPER}
    assert 'Kept your name for it (the new one is "Sweet fruit")' in conflicts


def test_wordplay_on_some_words_is_not_taken_for_a_category_of_those_words():
    old = "- name: Hiding fruit\n  rule: {hides: [APPLE, DATE, FIG, KIWI, LIME, OLIVE, PEAR, PLUM, TOMATO]}\n"
    old += "  words: [APPEAR, FIGHT, PLUMB, SLIME]\n"
    theirs = old.replace("SLIME", "SLIME, SPEAR")
    assert merged(theirs, {OTHER: FRUIT}, old)[0] == {FOOD: theirs, OTHER: FRUIT}


def test_a_deleted_file_stays_deleted_and_a_renamed_one_is_not_taken_for_that():
    nuts = "- name: Nuts\n  words: [ALMOND, CASHEW, HAZEL, PECAN]\n"
    conflict = f'{FOOD}: You deleted this file, and the new bank adds "Nuts" to it. Left out.'
    assert merged({}, FRUIT + nuts) == ({}, conflict)
    assert merged({OTHER: FRUIT}, FRUIT + nuts) == ({OTHER: FRUIT, FOOD: nuts}, "")


def test_a_category_that_they_keep_dealing_still_becomes_a_decoy():
    files, conflicts = merged(RIPER, {"categories/decoys/food.yaml": FRUIT})
    assert files == {FOOD: RIPER.replace("  words", "  decoy: yes\n  words")}
    assert "Kept its place in yellow/" in conflicts


def test_a_deleted_category_does_not_come_back_renamed_retired_or_split():
    new = {OTHER: RIPER.replace("Fruit", "Fruits"), RETIRED: FRUIT.replace("Fruit", "Produce")}
    files, conflicts = merged({}, new)
    assert files == {}
    assert 'You deleted "Fruit"' in conflicts


def test_a_retired_category_takes_their_claims_with_it_and_stays_dealt_if_they_changed_more():
    claimed = FRUIT.replace("TOMATO", "TOMATO, YAM")
    assert merged(claimed, {RETIRED: FRUIT}) == ({RETIRED: claimed}, "")
    files, conflicts = merged(RIPER, {RETIRED: claimed})
    assert files == {FOOD: claimed.replace("PLUM", "PLUM, SLOE")}
    assert "Kept its place in yellow/" in conflicts


def test_a_dropped_category_goes_unless_they_changed_it():
    assert merged(FRUIT, {}) == ({}, "")
    files, conflicts = merged(RIPER, {})
    assert files == {FOOD: RIPER}
    assert "has dropped it" in conflicts


def test_their_own_category_keeps_its_name():
    mine = {"categories/blue/mine.yaml": "- name: nuts\n  words: [MAD, BATTY, CRAZY, LOOPY]\n"}
    for new in (FRUIT + "- {name: Nuts, words: [A, B, C, D]}\n", FRUIT.replace("Fruit", "Nuts")):
        files, conflicts = merged({FOOD: FRUIT} | mine, new)
        assert files == {FOOD: FRUIT} | mine
        assert '"Nuts"' in conflicts


def test_comments_stay_with_their_file_category_and_field():
    theirs = """\
# Our food.

# Checked in May.
- name: "Fruit #1"  # beside
  words:
    - APPLE  # a favourite
    - FIG
    - KIWI
    - LIME
    - PEAR
    - PLUM
  also: [OLIVE, TOMATO]
  # and YAM?

# - name: Put aside
"""
    files, _ = merged(theirs, {OTHER: RIPER})
    assert files[FOOD] == "# Our food.\n\n# - name: Put aside\n"
    assert files[OTHER].split("\n") == [
        "# Checked in May.",
        "- name: 'Fruit #1'  # beside",
        "  words: [APPLE, FIG, KIWI, LIME, PEAR, PLUM, SLOE]",
        "  # a favourite",
        "  also: [OLIVE, TOMATO]",
        "  # and YAM?",
        "",
    ]


MINE = {"name": "Mine: all", "words": ["NO", "007", "A, B", "É"]}
BOTH = [*yaml.safe_load(FRUIT), MINE]


@pytest.mark.parametrize(
    "theirs",
    [
        json.dumps(BOTH),
        json.dumps(BOTH, indent="\t"),
        yaml.safe_dump(BOTH),
        yaml.safe_dump_all(BOTH),
        "```yaml\n" + "".join(f"  {line}\n" for line in yaml.safe_dump(BOTH).splitlines()) + "```\n",
        yaml.safe_dump(BOTH).replace("- also:", "-\n  also:").replace("- name:", "-\n  name:"),
    ],
    ids=["json", "tabs", "block lists", "documents", "indented and fenced", "dashes apart"],
)
def test_a_file_in_any_layout_is_merged_and_is_not_rewritten_without_need(theirs):
    fruit, mine = yaml.load(merged(theirs, RIPER)[0][FOOD], yaml.BaseLoader)
    assert fruit == yaml.safe_load(RIPER)[0]
    assert (mine["name"], set(mine["words"])) == (MINE["name"], set(MINE["words"]))
    assert merged(theirs, FRUIT)[0] == {FOOD: theirs}


def test_an_alias_outlives_the_category_with_its_anchor():
    theirs = FRUIT.replace("also:", "also: &a") + "- name: Mine\n  words: [A, B, C, D]\n  also: *a\n"
    files, _ = merged(theirs, {RETIRED: FRUIT})
    assert files[FOOD] == "- name: Mine\n  words: [A, B, C, D]\n  also: [OLIVE, TOMATO]\n"


@pytest.fixture(scope="module")
def first():
    """Some of release 1's categories, by a claim that is added so as to trace each through any edit."""
    texts = base.read_record(base.FIRST_RELEASE)
    files = [
        f"categories/{it}.yaml" for it in ("yellow/buildings", "yellow/work", "green/body", "green/tools")
    ]
    files += ["categories/yellow/arts.yaml", "categories/yellow/games.yaml", "categories/green/clothes.yaml"]
    found = [it | {"file": name} for name in files for it in yaml.load(texts[name], yaml.BaseLoader)]
    return {f"ID{n}": it | {"also": [*it["also"], f"ID{n}"]} for n, it in enumerate(found)}


def edited(bank, chance, side):
    bank = copy.deepcopy(bank)
    for n in range(chance.randrange(40)):
        mark = chance.choice(sorted(bank))
        it, fresh = bank[mark], f"{side}{n}"
        match chance.choice(["add", "remove", "demote", "name", "file", "new", "note"] * 3 + ["delete"]):
            case "add":
                it[chance.choice(["words", "also"])].append(chance.choice([fresh, "BOTH"]))
            case "remove" | "demote" as edit if len(set(it["words"])) > 5:
                word = it["words"].pop(chance.randrange(len(it["words"])))
                it["also"] += [word] * (edit == "demote")
            case "name":
                it["name"] = fresh
            case "file":
                it["file"] = f"categories/{chance.choice([*LEVELS, 'retired'])}/{chance.choice('ab')}.yaml"
            case "new":
                words = [fresh + letter for letter in "ABCD"]
                bank[f"ID{fresh}"] = {
                    "name": fresh,
                    "words": words,
                    "also": [f"ID{fresh}"],
                    "file": it["file"],
                }
            case "note" if side == "THEIRS":
                it["note"] = f"# {fresh}.\n"
            case "delete":
                del bank[mark]
    return bank


def written(bank, flow=None):
    texts = {}
    for it in bank.values():
        entry = yaml.safe_dump([{key: it[key] for key in ("name", "words", "also")}], default_flow_style=flow)
        texts[it["file"]] = texts.get(it["file"], "") + it.get("note", "") + entry
    return texts


def facts(it):
    words = {(key, word) for key in ("words", "also") for word in it[key]}
    return {("name", it["name"]), ("level", it["file"].split("/")[1]), *words}


@pytest.mark.parametrize("seed", range(25))
def test_random_edits_on_both_sides_lose_none_of_the_operators(first, seed):
    chance = random.Random(seed)
    theirs, new = edited(first, chance, "THEIRS"), edited(first, chance, "NEW")
    before = written(theirs, chance.choice([None, False]))
    merge = merge_files(Files(written(first)), Files(before), Files(written(new)))
    after = {name: text for name, text in (before | merge.files).items() if text}
    result = {}
    for name, text in after.items():
        assert all(read_category(node, name.split("/")[1]) for node in category_nodes(text, name))
        for it in yaml.load(text, yaml.BaseLoader) or ():
            [mark] = (word for word in it["also"] if word.startswith("ID") and word[2:3] in "TN0123456789")
            assert mark not in result
            result[mark] = facts(it | {"file": name})

    listed = " ".join(map(str, merge.conflicts))
    for mark in {*first, *theirs, *new}:
        old, mine, shipped = (facts(bank[mark]) if mark in bank else None for bank in (first, theirs, new))
        if mine is None and old:
            assert mark not in result
        elif mine == old and (shipped or "note" not in theirs[mark]):
            assert result.get(mark) == shipped
        elif not (old and shipped):
            assert result[mark] == mine
        else:
            assert mine - old <= result[mark] and not (old - mine) & result[mark]
            if f'"{theirs[mark]["name"]}"' not in listed:
                assert result[mark] == (mine | shipped) - (old - mine) - (old - shipped)
    assert all(it.get("note", "") in "".join(after.values()) for it in theirs.values())
    assert merge_files(Files(written(new)), Files(after), Files(written(new))).files == {}
