import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import test from "node:test";
import { seeded } from "../../site_templates/assets/js/chance.js";
import { meaning } from "../../site_templates/assets/js/quad-word/keys.js";
import { marks } from "../../site_templates/assets/js/quad-word/marks.js";
import {
  guessesOn,
  keyState,
  objection,
  result,
  submit,
} from "../../site_templates/assets/js/quad-word/rules.js";
import { speakGuess, verdict } from "../../site_templates/assets/js/quad-word/speech.js";
import { dealWords, readWords } from "../../site_templates/assets/js/quad-word/words.js";
import { ANSWERS, quadWordGame as game, MISSES, quadWord } from "./samples.js";

const words = new Set(MISSES);

test("marks agree with the vectors that Python is held to", () => {
  const vectors = JSON.parse(readFileSync(new URL("../vectors/marks.json", import.meta.url)));
  assert.ok(vectors.length >= 5);
  for (const vector of vectors) assert.equal(marks(vector.guess, vector.answer).join(""), vector.marks);
});

test("a short word, a non-word and a repeat cost nothing", () => {
  const begun = game("SLATE");
  for (const [word, why] of Object.entries({ SLAT: "short", XXXXX: "unknown", SLATE: "repeated" })) {
    assert.equal(objection(begun, word, words), why);
    assert.equal(submit(begun, word, words), begun);
  }
});

test("an answer missing from the lists can be guessed", () => {
  assert.deepEqual(submit(game(), "CRANE", words).guesses, ["CRANE"]);
});

test("the fourth board solved on guess nine is a win, and a board left open is a loss", () => {
  assert.equal(result(game(...MISSES.slice(0, 5), ...ANSWERS)), 9);
  assert.equal(result(game(...MISSES.slice(0, 6), ...ANSWERS.slice(1))), "lost");
  assert.equal(result(game(...MISSES.slice(0, 8))), null);
});

test("a finished game takes no more guesses, and nor does a solved board", () => {
  const won = game(...ANSWERS);
  assert.equal(submit(won, "SLATE", words), won);
  assert.deepEqual(guessesOn(won, 1), ["CRANE", "MOIST"]);
});

test("a key's quarter keeps the best mark, and goes plain when its board is solved", () => {
  assert.deepEqual(keyState(game("SLATE", "SPEED"), "E").quarters, ["G", "-", "-", "G"]);
  assert.deepEqual(keyState(game("SLATE", "CRANE"), "E").quarters, [null, "-", "-", "A"]);
});

test("a key sinks when it is grey on every open board", () => {
  assert.equal(keyState(game("SLATE"), "A").isSunk, false);
  assert.equal(keyState(game("SLATE", "CRANE"), "A").isSunk, true);
  assert.equal(keyState(game("SLATE"), "Z").isSunk, false);
});

test("the share text is the solving guesses, two by two", () => {
  const lost = game("MOIST", ...MISSES.slice(0, 7), "BLUFF");
  assert.equal(quadWord.shareText(lost, false), "🟥1️⃣\n9️⃣🟥");
  assert.equal(quadWord.shareText(lost, true), "❌1️⃣\n9️⃣❌");
});

test("a guess is spoken in brief", () => {
  const spoken = "MOIST. Board 2 solved. Board 3: none. Board 4: 1 amber. 7 guesses left.";
  assert.equal(speakGuess(game("CRANE", "MOIST")), spoken);
});

test("a win is set against par", () => {
  const withPar = (par) => ({
    puzzle: { answers: ANSWERS, line: MISSES.slice(0, par) },
    guesses: ["SLATE", ...ANSWERS],
  });
  assert.deepEqual(
    [4, 5, 7].map((par) => verdict(withPar(par)).detail),
    ["Solved in 5, 1 over par.", "Solved in 5, level with par.", "Solved in 5, 2 under par."],
  );
});

test("letters that straddle two words of the list are no word", () => {
  const list = readWords({ format: 1, answers: "ABACKABBEY", guesses: "KABBE" });
  assert.deepEqual(["ABACK", "KABBE", "BACKA", "ABAC"].map(list.has), [true, true, false, false]);
});

test("anything but a word list is refused", () => {
  for (const file of [
    null,
    "<html>",
    { format: 2, answers: "", guesses: "" },
    { format: 1, answers: "ABC", guesses: "" },
  ]) {
    assert.equal(readWords(file), null);
  }
});

test("practice deals four different answers", () => {
  const random = seeded("practice");
  for (let deal = 0; deal < 50; deal++) {
    assert.deepEqual(dealWords({ answers: ANSWERS }, {}, random).answers.sort(), [...ANSWERS].sort());
  }
  assert.equal(dealWords({ answers: ["CRANE"] }, {}, random), null);
});

test("a key means its Latin letter, or in another script the letter at its place", () => {
  const cases = [
    [{ key: "a", code: "KeyQ" }, "A"],
    [{ key: "ф", code: "KeyA" }, "A"],
    [{ key: "ั", code: "KeyY" }, "Y"],
    [{ key: ",", code: "KeyM" }, null],
    [{ key: "é", code: "KeyE" }, null],
    [{ key: "Dead", code: "KeyE" }, null],
    [{ key: "r", code: "KeyR", ctrlKey: true }, null],
    [{ key: "Enter", code: "Enter", keyCode: 229 }, null],
  ];
  for (const [press, meant] of cases) assert.equal(meaning(press), meant, press.key);
});
