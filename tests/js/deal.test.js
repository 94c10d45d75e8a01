// The quality of free boards is tested from Python, which proves them again: tests/quartets/test_free_play.py.

import assert from "node:assert/strict";
import { test } from "node:test";
import { seeded } from "../../site_templates/assets/js/chance.js";
import { readBank } from "../../site_templates/assets/js/quartets/bank.js";
import { deal } from "../../site_templates/assets/js/quartets/deal.js";
import { LEVELS } from "../../site_templates/assets/js/quartets/rules.js";

/** One category of four words to each level. `also` gives the first ones further claims. */
function tinyBank({ levels = LEVELS, also = [] } = {}) {
  const words = Array.from({ length: 16 }, (_, word) => `W${word}`);
  const categories = levels.map((level, at) => ({
    name: level,
    level,
    words: [0, 1, 2, 3].map((word) => 4 * at + word),
    also: also[at] ?? [],
    giveaways: [],
    readings: [],
    byMeaning: true,
    decidedByRule: false,
  }));
  return readBank({ format: 1, words, kin: words.map(() => []), long: [], categories });
}

test("a bank of one board deals it, even to a player who has just seen it", () => {
  const puzzle = deal(tinyBank({ also: [[4]] }), LEVELS, seeded("a"));
  assert.deepEqual(puzzle.groups[1], { level: "green", name: "green", words: ["W4", "W5", "W6", "W7"] });
  assert.deepEqual(puzzle.traps, [{ claimant: "yellow", tiles: ["W4"] }]);
});

test("a bank whose only board has a second split deals nothing", () => {
  assert.equal(deal(tinyBank({ also: [[4], [0]] }), [], seeded("a")), null);
});

test("a bank that lacks a level deals nothing", () => {
  assert.equal(deal(tinyBank({ levels: LEVELS.slice(1) }), [], seeded("a")), null);
});

test("what is not a bank is refused", () => {
  for (const file of [
    undefined,
    [],
    { format: 1 },
    { format: 2, words: [], kin: [], long: [], categories: [] },
  ]) {
    assert.throws(() => readBank(file), TypeError);
  }
});
