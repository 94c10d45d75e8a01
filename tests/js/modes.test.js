import assert from "node:assert/strict";
import { test } from "node:test";
import { seeded } from "../../site_templates/assets/js/chance.js";
import { encode } from "../../site_templates/assets/js/json.js";
import { linkCode, linkedPuzzle, route } from "../../site_templates/assets/js/play/links.js";
import { rulesFor } from "../../site_templates/assets/js/quad-word/game.js";
import {
  boardStates,
  guessesOn,
  keyState,
  result,
  solvedAt,
} from "../../site_templates/assets/js/quad-word/rules.js";
import { speakBoard, speakGuess, verdict } from "../../site_templates/assets/js/quad-word/speech.js";
import { dealWords } from "../../site_templates/assets/js/quad-word/words.js";
import { ANSWERS, MISSES, quadWord } from "./samples.js";

const SEQUENCE = { id: "sequence", guesses: 10, inTurn: true };
const RESCUE = { id: "rescue", guesses: 9, inTurn: false };
const inTurn = (...guesses) => ({ puzzle: { answers: ANSWERS, mode: SEQUENCE }, guesses });
const [CRANE, MOIST, BLUFF, WIDEN] = ANSWERS;

test("in sequence, a waiting board gives nothing away on the page, on the keys or aloud", () => {
  const game = inTurn("SLATE", BLUFF);
  assert.deepEqual(boardStates(game), ["open", "waiting", "waiting", "waiting"]);
  assert.deepEqual(guessesOn(game, 2), []);
  assert.deepEqual(keyState(game, "B").quarters, ["-", null, null, null]);
  assert.equal(speakGuess(game), "BLUFF. Board 1: none. 8 guesses left.");
  assert.equal(speakBoard(game, 2), "Board 3 opens when board 2 is solved.");
});

test("in sequence, the next board opens with every guess, and is solved if its word is among them", () => {
  const game = inTurn("SLATE", BLUFF, CRANE);
  assert.deepEqual(guessesOn(game, 1), ["SLATE", BLUFF, CRANE]);
  assert.deepEqual(solvedAt(inTurn("SLATE", BLUFF, CRANE, MOIST)), [3, 4, 4, 0]);
  assert.equal(result(inTurn(...MISSES.slice(0, 6), WIDEN, BLUFF, MOIST, CRANE)), 10);
});

test("in sequence, a word guessed on a board that never opened is missed", () => {
  const game = inTurn(...MISSES, WIDEN);
  assert.equal(result(game), "lost");
  assert.equal(verdict(game).detail, "You missed CRANE, MOIST, BLUFF and WIDEN.");
});

test("past nine guesses, the share text gives every board two digits", () => {
  assert.equal(quadWord.shareText(inTurn(CRANE, ...MISSES.slice(1), MOIST), false), "0️⃣1️⃣ 1️⃣0️⃣\n🟥🟥 🟥🟥");
});

test("a rescue begins with its given guesses, and a save without them is refused", () => {
  const puzzle = { answers: ANSWERS, mode: RESCUE, given: ["JUMBO", "GLYPH"] };
  assert.deepEqual(quadWord.begin(puzzle).guesses, ["JUMBO", "GLYPH"]);
  assert.ok(quadWord.isGame({ puzzle, guesses: ["JUMBO", "GLYPH", CRANE] }));
  assert.ok(!quadWord.isGame({ puzzle, guesses: [CRANE] }));
  assert.deepEqual(rulesFor({ mode: { ...RESCUE, given: 2 } }).scores, [6, 7, 8, 9]);
});

test("a link carries its mode, and one with impossible rules is refused", () => {
  const puzzle = { answers: ANSWERS, mode: RESCUE, given: ["JUMBO", "GLYPH"] };
  assert.deepEqual(linkedPuzzle(quadWord, linkCode(quadWord, puzzle)), puzzle);
  for (const rules of [
    ["x", 9999, false, []],
    ["x", 3, false, []],
    ["<b>", 9, false, []],
    ["x", 9, false, [CRANE]],
  ]) {
    assert.equal(linkedPuzzle(quadWord, `1.${encode([ANSWERS, ...rules])}`), null);
  }
  assert.deepEqual(route("#practice=tough"), { to: "practice", mode: "tough" });
});

test("practice deals from the mode's own pool, and gives the least telling guesses", () => {
  const words = { answers: [...ANSWERS, "CRIME", "JAZZY", "PYGMY"] };
  const { answers, given } = dealWords(
    words,
    { rules: { ...RESCUE, given: 2 }, pool: "1111000" },
    seeded("a"),
  );
  assert.deepEqual(answers.sort(), [...ANSWERS].sort());
  assert.deepEqual(given.sort(), ["JAZZY", "PYGMY"]);
});
