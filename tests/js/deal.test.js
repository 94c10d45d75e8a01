// The quality of free boards is tested from Python, which proves them again: tests/games/quartets/test_free_play.py.

import assert from "node:assert/strict";
import { test } from "node:test";
import { seeded } from "../../site_templates/assets/js/chance.js";
import { readBank } from "../../site_templates/assets/js/quartets/bank.js";
import { deal } from "../../site_templates/assets/js/quartets/deal.js";
import { NOTHING_SEEN } from "../../site_templates/assets/js/quartets/recent.js";
import { LEVELS } from "../../site_templates/assets/js/quartets/rules.js";

const POLICY = {
  spacing: { category: 1, word: 1, decoy: 1 },
  traps: 2,
  leastTraps: 0,
  decoyTraps: 2,
  decoyShare: 0.2,
  week: [null],
};

/** One category of four words to each level. `also` gives the first ones a further claim. */
function tinyBank({ levels = LEVELS, also = [] } = {}) {
  const words = Array.from({ length: 16 }, (_, word) => `W${word}`);
  const each = (value) => levels.map(() => value);
  const categories = {
    name: levels,
    level: levels,
    words: levels.map((_, at) => [4 * at, 1, 1, 1]),
    also: levels.map((_, at) => also[at] ?? []),
    ...{ taken: each([]), giveaways: each([]), readings: each([]), kind: each(null), points: each(0) },
    ...{ retired: each(false), showy: each(false), byMeaning: each(true), decidedByRule: each(false) },
  };
  return readBank({ format: 2, policy: POLICY, words, kin: words.map(() => []), long: [], categories });
}

test("a bank of one board deals it, even to a player who has just seen it", () => {
  const puzzle = deal(tinyBank({ also: [[4]] }), { ...NOTHING_SEEN, names: LEVELS }, seeded("a"));
  assert.deepEqual(puzzle.groups[1], { level: "green", name: "green", words: ["W4", "W5", "W6", "W7"] });
  assert.deepEqual(puzzle.traps, [], "a loose claim is not told as a trap");
});

test("a bank whose only board has a second split deals nothing", () => {
  assert.equal(deal(tinyBank({ also: [[4], [0]] }), NOTHING_SEEN, seeded("a")), null);
});

test("a bank that lacks a level deals nothing", () => {
  assert.equal(deal(tinyBank({ levels: LEVELS.slice(1) }), NOTHING_SEEN, seeded("a")), null);
});

test("what is not a bank is refused", () => {
  for (const file of [
    undefined,
    [],
    { format: 2 },
    { format: 1, words: [], kin: [], long: [], categories: [] },
  ]) {
    assert.throws(() => readBank(file), TypeError);
  }
});
