import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import test from "node:test";
import { pattern, solve } from "../../site_templates/assets/js/quad-word/solver.js";
import { dealWithPar } from "../../site_templates/assets/js/quad-word/words.js";

const vectors = (name) => JSON.parse(readFileSync(new URL(`../vectors/${name}.json`, import.meta.url)));
const words = (text) => text.match(/\w+/g) ?? [];

test("a pattern holds the marks of the vectors", () => {
  for (const { guess, answer, marks } of vectors("marks")) {
    const bits = pattern(guess, answer);
    const read = [0, 1, 2, 3, 4].map((place) =>
      bits & (1 << place) ? "G" : bits & (32 << place) ? "A" : "-",
    );
    assert.equal(read.join(""), marks);
  }
});

test("lines agree with the vectors that Python is held to, in every mode", () => {
  const { list, opener, games } = vectors("lines");
  assert.equal(new Set(games.map(({ mode }) => mode)).size, 5);
  for (const { answers, given, inTurn, line } of games) {
    const puzzle = { answers: words(answers), given: words(given), mode: { inTurn } };
    assert.equal(solve(puzzle, { answers: words(list), opener }).join(" "), line);
  }
});

test("practice has a par that can be met, or none", () => {
  const list = { answers: words("BATCH CATCH HATCH LATCH MATCH PATCH WATCH ROUND"), opener: "ROUND" };
  const deal = (guesses) => dealWithPar(list, { rules: { guesses, given: 0 }, pool: null }, () => 0);
  assert.deepEqual(deal(9).line, words("ROUND BATCH CATCH HATCH LATCH"));
  assert.equal(deal(4).answers.length, 4);
  assert.equal(deal(4).line, undefined);
});
