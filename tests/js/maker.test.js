// The maker's verdicts are held to the audit's from Python: tests/games/quartets/test_maker.py.

import assert from "node:assert/strict";
import test from "node:test";
import { seeded } from "../../site_templates/assets/js/chance.js";
import { countSplits, INTENDED } from "../../site_templates/assets/js/quartets/count.js";
import { secondSplit } from "../../site_templates/assets/js/quartets/make/check.js";
import { faultsOf, isDraft, tidied } from "../../site_templates/assets/js/quartets/make/draft.js";
import { BOARD, damaged } from "./samples.js";

const DRAFT = { title: "", author: "", groups: BOARD.groups.map(({ name, words }) => ({ name, words })) };

function faultsWith(change) {
  const draft = structuredClone(DRAFT);
  change(draft);
  return faultsOf(tidied(draft)).map(({ field, message }) => `${field}: ${message}`);
}

const withTile = (word) => faultsWith(({ groups }) => groups[1].words.splice(0, 1, word));

test("a tile may not be empty, repeated or more than a puzzle file holds", () => {
  assert.deepEqual(withTile("🐝".repeat(40)), []);
  assert.deepEqual(withTile("🐝".repeat(41)), ["tile-4: Too long: 41 characters, and the most is 40."]);
  assert.deepEqual(withTile(" \u200b\u3164\t"), ["tile-4: Type a word here."]);
  assert.deepEqual(withTile("Ó-ak"), ["tile-4: Already in the yellow group, as OAK."]);
  assert.deepEqual(withTile("a; b"), ["tile-4: A tile cannot hold a semicolon."]);
});

test("each group needs a name of its own, and a title has a limit", () => {
  const faults = faultsWith((draft) => {
    draft.groups[1].name = " TREES";
    draft.groups[2].name = "";
    draft.title = "x".repeat(201);
  });
  assert.deepEqual(faults, [
    "name-1: The yellow group has this name too.",
    "name-2: Say what links these four words.",
    "title: Too long: 201 characters, and the most is 200.",
  ]);
});

test("a damaged draft is refused, or can be checked", () => {
  const random = seeded("drafts");
  const drafts = Array.from({ length: 500 }, () => JSON.parse(JSON.stringify(damaged(DRAFT, random)))).filter(
    isDraft,
  );
  assert.ok(drafts.length > 50 && drafts.length < 450);
  for (const draft of drafts) assert.ok(Array.isArray(faultsOf(tidied(draft))));
});

test("a second split is found exactly when the counter counts two, and is a split", () => {
  const random = seeded("splits");
  const tile = () => 1 << (random() * 16);
  let rivals = 0;
  for (let round = 0; round < 400; round++) {
    const claims = [...INTENDED.map((own) => own | tile()), tile() | tile() | tile() | tile() | tile()];
    const split = secondSplit(claims);
    assert.equal(split !== null, countSplits(claims) === 2);
    if (!split) continue;
    rivals += 1;
    assert.equal(
      split.reduce((all, four) => all | four),
      0xffff,
    );
    assert.ok(split.length === 4 && split.every((four) => claims.some((claim) => (claim & four) === four)));
    assert.ok(split.some((four) => !INTENDED.includes(four)));
  }
  assert.ok(rivals > 40 && rivals < 360, `${rivals}`);
});

test("the second split keeps the groups that it can", () => {
  assert.deepEqual(secondSplit([0xffff]).slice(0, 2), INTENDED.slice(0, 2));
});
