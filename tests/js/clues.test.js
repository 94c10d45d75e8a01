import assert from "node:assert/strict";
import test from "node:test";
import { seeded } from "../../site_templates/assets/js/chance.js";
import { clashes, knownGreens, strictRefusal } from "../../site_templates/assets/js/quad-word/clues.js";
import { marks } from "../../site_templates/assets/js/quad-word/marks.js";
import { ANSWERS, quadWordGame as game } from "./samples.js";

const SEQUENCE = { id: "sequence", guesses: 10, inTurn: true };
const hiding = (answer, ...guesses) => ({ puzzle: { answers: [answer, ...ANSWERS.slice(1)] }, guesses });

test("a board's greens gather from all its guesses", () => {
  assert.deepEqual(knownGreens(game("SLATE", "CHAMP"), 0), ["C", null, "A", null, "E"]);
});

test("each kind of clash is named", () => {
  for (const [answer, guess, word, reason] of [
    ["CRANE", "CHIMP", "BRAVE", "needs C as letter 1"],
    ["CRANE", "RUSTY", "BLAME", "needs R"],
    ["CRANE", "MOIST", "CRATE", "has no T"],
    ["CRANE", "RUSTY", "RANGE", "has no R as letter 1"],
    ["ERASE", "SPEED", "AROSE", "needs two E’s"],
    ["ABIDE", "SPEED", "EDGED", "has only one E"],
  ]) {
    assert.equal(clashes(hiding(answer, guess), 0, word)[0], reason);
  }
});

test("a word has no clash exactly when it would have earned the same marks", () => {
  const random = seeded("clashes");
  const word = () => Array.from({ length: 5 }, () => "ABC"[Math.floor(random() * 3)]).join("");
  let fits = 0;
  for (let trial = 0; trial < 5000; trial++) {
    const [answer, guess, other] = [word(), word(), word()];
    const isSame = `${marks(guess, answer)}` === `${marks(guess, other)}`;
    assert.equal(
      clashes(hiding(answer, guess), 0, other).length === 0,
      isSame,
      `${answer} ${guess} ${other}`,
    );
    fits += isSame;
  }
  assert.ok(fits > 50);
});

test("strict guessing wants one open board to fit, and a solved or waiting board is not open", () => {
  assert.equal(strictRefusal(game(), "JUMBO"), null);
  assert.equal(strictRefusal(game("SLATE"), "HOIST"), null);
  assert.notEqual(strictRefusal(game("SLATE", "MOIST"), "HOIST"), null);
  const inTurn = { puzzle: { answers: ANSWERS, mode: SEQUENCE }, guesses: ["SLATE"] };
  assert.deepEqual(strictRefusal(inTurn, "MOIST"), { shown: "Strict: board 1 has no S", spoken: "" });
});
