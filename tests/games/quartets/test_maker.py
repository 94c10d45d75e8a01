"""The board maker in the browser's code, held to `fourfold audit` on the same hand-written boards."""

import json
import random
import subprocess
from datetime import date, timedelta
from pathlib import Path

import pytest
import yaml

from generator.core.words import as_word, identity
from generator.games.quartets.board import LEVELS, fits_a_tile
from generator.games.quartets.maker import listed_words
from tests.sites import TODAY, Site, draw_in_memory

FIRST = date(2027, 4, 1)
BOARDS = 120


def maker(**given):
    command = ["node", Path(__file__).with_name("made_boards.js")]
    return json.loads(
        subprocess.run(command, input=json.dumps(given).encode(), capture_output=True, check=True).stdout
    )


def tangled_board(bank, chance):
    """Categories that claim each other's words, as people type them: renamed, respelt and added to."""
    categories = [chance.choice(bank.levels["yellow"])]
    while len(categories) < 4:
        near = [it for it, _ in bank.overlaps(categories[-1]).most_common(8) if it.level]
        categories.append(chance.choice([it for it in near if it not in categories] or bank.dealt))
    chance.shuffle(categories)
    has_strangers, pull = chance.random() < 0.4, chance.choice([-0.3, 0, 0.4])
    used, groups = set(), []
    for number, category in enumerate(categories):
        spare = [word for word in bank.playable[category] if identity(word) not in used]
        spare.sort(key=lambda word: chance.random() - pull * len({*bank.claimants(word)} & {*categories}))
        words = [*spare, *chance.sample(bank.words, 4)][:4]
        roll = chance.random()
        if roll < 0.2:
            words[0] = f"{words[0][0]}-{words[0][1:]}".replace("E", "É").lower()
        elif roll < 0.25:
            words[0] = chance.choice(bank.words)
        elif roll < 0.7 and has_strangers:
            words[0] = chance.choice([f"ZORB{number}", *sorted(category.also)[:3]])
        used |= {identity(as_word(word)) for word in words}
        name = chance.choices([category.name, category.name.upper(), f"Mine {number}"], [6, 1, 2])[0]
        groups.append({"name": name, "words": words})
    is_board = len(used) == 16 and len(set(categories)) == 4
    return groups if is_board else tangled_board(bank, chance)


@pytest.fixture(scope="module")
def made(quartets):
    chance = random.Random("maker")
    boards = [tangled_board(quartets.bank, chance) for _ in range(BOARDS)]
    files = {"bank": quartets.data_files()["bank.json"], "listed": listed_words(quartets.bank)}
    return list(zip(boards, maker(boards=boards, **files)["boards"], strict=True))


def test_the_verdict_is_the_audits_and_claims_no_more_than_was_checked(made, tmp_path):
    site = Site(tmp_path)
    site.run("init", ".")
    site.write("fourfold.yaml", "seed: maker\ndailies: [{game: quartets}]")
    months = {}
    for number, (groups, _) in enumerate(made):
        day = FIRST + timedelta(number)
        entry = {"groups": [{"level": level, **it} for level, it in zip(LEVELS, groups, strict=True)]}
        months.setdefault(f"{day:%Y-%m}", {})[day] = entry
    for month, days in months.items():
        site.write(f"puzzles/quartets/{month}.yaml", yaml.safe_dump({"format": 1, "days": days}))
    found = {(finding["date"], finding["code"]) for finding in site.findings()}

    seen = []
    for number, (groups, checked) in enumerate(made):
        day = str(FIRST + timedelta(number))
        audit = ((day, "second-split") in found, (day, "rule-broken") in found)
        verdict = (checked["rival"] is not None, bool(checked["misfits"]))
        assert checked["faults"] == []
        assert not (checked["rival"] and checked["puzzle"]["traps"])
        if checked["unknown"] or checked["halfKnown"]:
            assert not checked["isProved"]
            assert verdict[0] <= audit[0] and verdict[1] <= audit[1], groups
        else:
            assert verdict == audit, groups
        assert not (checked["isProved"] and any(audit)), groups
        seen.append((verdict[0], checked["isProved"], bool(checked["halfKnown"])))
    for kind in [(True, False, False), (True, False, True), (False, True, False), (False, False, False)]:
        assert seen.count(kind) >= 5, kind


def test_a_daily_typed_into_the_maker_is_proved_and_has_the_same_traps_and_wordplay(shipped, quartets):
    boards = [day.puzzle for day in draw_in_memory(shipped, "quartets", TODAY, 12)]
    typed = [[{"name": group.name, "words": group.words} for group in board.groups] for board in boards]
    made = maker(bank=quartets.data_files()["bank.json"], boards=typed)["boards"]
    for board, puzzle in zip(boards, (it["puzzle"] for it in made), strict=True):
        assert not puzzle["unproved"]
        assert sorted(sorted(it["tiles"]) for it in puzzle["traps"]) == sorted(
            sorted(it.tiles) for it in board.traps
        )
        assert [it.get("notes", {}) for it in puzzle["groups"]] == [it.notes for it in board.groups]


def test_both_languages_agree_on_a_word_its_identity_and_whether_it_fits():
    pieces = "anNeéñÑßøİёЁй猫한🐝’‘`-–. 1²ﬁ\u0131\u02bc\u2212\uff21\u0301\u0303\u200b\u00ad\ufe0f\u00a0"
    chance = random.Random("words")
    typed = ["a" + "".join(chance.choices(pieces, k=chance.randint(0, 16))) for _ in range(2000)]
    expected = [[word, identity(word), fits_a_tile(word)] for word in map(as_word, typed)]
    assert maker(words=typed)["words"] == expected
