import assert from "node:assert/strict";
import test from "node:test";
import { moved, onBoard } from "../../site_templates/assets/js/play/overtime.js";
import { clashes } from "../../site_templates/assets/js/quad-word/clues.js";
import { keyState, result, submit } from "../../site_templates/assets/js/quad-word/rules.js";
import { quadWordGame as game, MISSES, quadWord } from "./samples.js";

const guess = (played, word) => moved(quadWord, played, (shown) => submit(shown, word, { has: () => true }));

test("a saved hint is a board and a place, taken once", () => {
  const isSound = (...hints) => quadWord.isGame({ ...game(), hints });
  assert.ok(isSound([3, 4], [0, 0]));
  for (const hint of [[4, 0], [0, 5], [-1, 0], [0, 0.5], ["0", 1], [0], [3, 4], null]) {
    assert.equal(isSound([3, 4], hint), false, JSON.stringify(hint));
  }
});

test("strict guessing heeds a hint on its own board", () => {
  const hinted = { ...game(), hints: [[0, 1]] };
  assert.deepEqual(clashes(hinted, 0, "SLATE"), ["needs R as letter 2"]);
  assert.deepEqual(clashes(hinted, 0, "CRATE"), []);
  assert.deepEqual(clashes(hinted, 1, "SLATE"), []);
});

test("a hint turns its key green on its own board, until that is solved", () => {
  const quarters = (...guesses) => keyState({ ...game(...guesses), hints: [[0, 1]] }, "R").quarters;
  assert.deepEqual(quarters(), ["G", null, null, null]);
  assert.deepEqual(quarters("ROUND"), ["G", "-", "-", "-"]);
  assert.deepEqual(quarters("CRANE"), [null, "-", "-", "-"]);
});

test("playing on ends after ten more guesses, and only there are more allowed", () => {
  const more = [..."ABCDEFGHIJ"].map((letter) => letter.repeat(5));
  const nearly = [...MISSES, ...more.slice(0, -1)].reduce(guess, game());
  assert.equal(result(nearly), "lost");
  assert.equal(result(onBoard(nearly)), null);
  assert.deepEqual(guess(nearly, more[9]).overtime, { stage: "over", guesses: more, hints: [] });
  assert.equal(quadWord.isGame(game(...MISSES, more[0])), false);
});
