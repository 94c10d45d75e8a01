import assert from "node:assert/strict";
import test from "node:test";
import { kindOfLink, tellingWord } from "../../site_templates/assets/js/quartets/clues.js";
import { lureOf } from "../../site_templates/assets/js/quartets/lures.js";
import { BOARD, GROUPS, NUMBERS, TREES } from "./samples.js";

const notesOf = (...notes) => Object.fromEntries(NUMBERS.map((word, at) => [word, notes[at]]));
const HIDDEN = notesOf("ca**NINE**", "h**ONE**y", "of**TEN**", "w**EIGHT**");
const GLOSSES = notesOf("a **dog**", "from **bees**", "**much**", "**mass**");

for (const [level, name, expected, notes] of [
  ["blue", "___ball", /blank.*before the same word/],
  ["yellow", "Sea ___", /blank.*after the same word/],
  ["yellow", "Worked up: in a ___", /blank.*same phrase/],
  ["green", "Sound like trees", /with sounds/],
  ["yellow", "Anagrams of fruit", /with letters/],
  ["purple", "Last words of cocktails", /longer name/],
  ["yellow", "Our secret", /Look inside/, HIDDEN],
  ["yellow", "Slang for jail", /^Synonyms/],
  ["purple", "Kinds of cake", /^Kinds/],
  ["blue", "Things with keys", /share one feature/],
  ["green", "Sounds on a sleep app", /^Probably synonyms/],
  ["green", "Explained", /^Probably synonyms/, GLOSSES],
  ["yellow", "Things with a silent K", /^Perhaps/],
  ["purple", "Our teachers", /^Perhaps.*does not say/],
]) {
  test(`the kind of link in ${level} "${name}" is ${expected}`, () => {
    assert.match(kindOfLink({ level, name, words: NUMBERS, notes }), expected);
  });
}

test("the word that a hint gives is one that a trap would lead away", () => {
  assert.deepEqual(
    BOARD.groups.slice(0, 2).map((group) => tellingWord(BOARD, group)),
    ["ASH", "KING"],
  );
});

const TRAPPED = {
  ...BOARD,
  traps: [...BOARD.traps, { claimant: "___wood", tiles: ["ASH", "OAK", "ELM", "FIRE", "KING"] }],
};

for (const [guess, claimant, herrings] of [
  [["ASH", "OAK", "FIRE", "KING"], "___wood", []],
  [["ASH", "OAK", "FIRE", "HONEY"], "___wood", []],
  [["EYE", "MEAT", "SNOW", "KING"], "___ball", ["KING"]],
  [["EYE", "MEAT", "HONEY", "KING"], "___ball", ["KING"]],
  [["EYE", "MEAT", "SNOW", "PAWN"]],
  [[...TREES.slice(0, 3), "HONEY"]],
  [["ASH", "KING", "HONEY", "OFTEN"]],
  ...GROUPS.map((group) => [group]),
]) {
  test(`${guess} fell into ${claimant ?? "no trap"}`, () => {
    const lure = lureOf(TRAPPED, guess);
    assert.deepEqual([lure?.claimant, lure?.herrings], [claimant, herrings]);
  });
}
