import assert from "node:assert/strict";
import test from "node:test";
import { lessons, possibilities, summary } from "../../site_templates/assets/js/quad-word/lessons.js";
import { ANSWERS, quadWordGame as game, MISSES } from "./samples.js";

const ATCH = ["BATCH", "CATCH", "MATCH", "WATCH"];
const LIST = [...ANSWERS, ...ATCH, "CRATE", "CRAZE", "HOIST", "FLUFF", "WOMBS", "SLATE", "ROUND"].sort();
const SEQUENCE = { id: "sequence", guesses: 10, inTurn: true };
const playing = (puzzle, ...guesses) => ({ puzzle: { answers: ANSWERS, ...puzzle }, guesses });
const lastIsWatch = (...guesses) =>
  playing({ answers: ["CRANE", "MOIST", "BLUFF", "WATCH"] }, "CRANE", "MOIST", "BLUFF", ...guesses);

test("the words that remain are those that fit every mark so far", () => {
  const [first, , third] = possibilities(game("JUMBO", "SLATE"), ["CRANE", "CRATE", "CRAZE", "MOIST"]);
  assert.deepEqual(first.slice(1), [
    ["CRANE", "CRATE", "CRAZE"],
    ["CRANE", "CRAZE"],
  ]);
  assert.deepEqual(third[1], ["BLUFF"]);
});

test("turns that passed over a certain word share one lesson, and a guess that finds a word has none", () => {
  assert.deepEqual(lessons(game("ROUND", "JUMBO", "MOIST", "GLYPH", "CRANE", "BLUFF", "WIDEN"), LIST), [
    { turns: [1, 3], text: "Board 1 had only one word left, CRANE." },
  ]);
});

test("in sequence, nothing is said of a board that had not opened", () => {
  const guesses = ["JUMBO", "CRAZE"];
  assert.match(lessons(playing({}, ...guesses), LIST)[0].text, /^Board [23] had only one word left/);
  assert.deepEqual(lessons(playing({ mode: SEQUENCE }, ...guesses), LIST), []);
  const [{ text }] = lessons(playing({ mode: SEQUENCE }, ...guesses, "ROUND"), LIST);
  assert.match(text, /^Board 1 could have been CRANE or CRATE/);
});

test("a guess that was played for the player is not held against them", () => {
  const given = ["ROUND", "JUMBO"];
  assert.deepEqual(lessons(playing({ given }, ...given, ...ANSWERS), LIST), []);
});

test("a word that is not in the list was never certain", () => {
  const list = LIST.filter((word) => word !== "CRANE");
  assert.deepEqual(lessons(game("ROUND", "JUMBO", "CRANE"), list), []);
});

test("among a few words, a miss is bad luck, a chance passed over, or a guess that could tell nothing", () => {
  const list = [...LIST, "HATCH", "PATCH", "WHELP"];
  const said = (...guesses) => lessons(lastIsWatch(...guesses), list).at(-1).text;
  const three = "Board 4 could have been WATCH, HATCH or PATCH.";
  const two = "Board 4 could have been WATCH or PATCH.";
  assert.equal(said("PATCH"), `${three} WHELP would have told them apart.`);
  assert.equal(said("HATCH", "PATCH"), `${two} A fair try, and unlucky.`);
  assert.equal(said("HATCH", "WHELP"), `${two} Trying either would have settled it.`);
  assert.equal(said("JUMBO"), "This could tell you nothing new about board 4.");
  assert.deepEqual(lessons(lastIsWatch("WHELP", "WATCH"), list), []);
});

test("over par, the summary names the turns that found no word", () => {
  const line = ["SLATE", ...ANSWERS];
  assert.equal(summary(game("JUMBO", ...ANSWERS), line), "Par is 5, and you took 5.");
  assert.equal(
    summary(game("JUMBO", "CRANE", "ROUND", ...ANSWERS.slice(1)), line),
    "Par is 5, and you took 6. Guesses 1 and 3 found no word; the computer made only 1 such guess.",
  );
  assert.match(summary(game(...MISSES), ANSWERS), /^Par is 4\. Guesses 1 to 9 .* no such guess\.$/);
});
