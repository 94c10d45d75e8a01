import assert from "node:assert/strict";
import test from "node:test";
import { seeded } from "../../site_templates/assets/js/chance.js";
import { encode } from "../../site_templates/assets/js/json.js";
import { linkCode, linkedPuzzle, MAX_CODE_LENGTH, route } from "../../site_templates/assets/js/play/links.js";
import { openingOrder } from "../../site_templates/assets/js/quartets/rules.js";
import { explainTraps } from "../../site_templates/assets/js/quartets/traps.js";
import { ANSWERS, BOARD, damaged, quadWord, quartets } from "./samples.js";

const SAMPLES = [
  { rules: quadWord, puzzle: { answers: ANSWERS }, solution: ({ answers }) => answers },
  { rules: quartets, puzzle: BOARD, solution: ({ groups }) => groups.map(({ words }) => words) },
];

test("a fragment names a route, and anything else is today", () => {
  assert.deepEqual(route("#day=2027-03-01"), { to: "day", date: "2027-03-01" });
  assert.deepEqual(route("#shared%3D1.abc"), { to: "shared", code: "1.abc" });
  assert.deepEqual(route("#shared"), { to: "shared", code: "" });
  assert.deepEqual(route("#practice"), { to: "practice" });
  for (const fragment of ["", "#", "#top", "#%"]) assert.deepEqual(route(fragment), { to: "today" });
});

test("a link carries any text, in characters that survive a chat app", () => {
  const puzzle = structuredClone(BOARD);
  puzzle.groups[0].words = ["JALAPEÑO", "🐝", "</script>", "__proto__"];
  const code = linkCode(quartets, puzzle);
  assert.match(code, /^1\.[\w-]+$/);
  assert.deepEqual(linkedPuzzle(quartets, code), puzzle);
});

test("a link past the size limit is refused", () => {
  const traps = Array.from({ length: 40 }, () => ({ claimant: "x".repeat(400), tiles: ["ASH"] }));
  const puzzle = { ...BOARD, traps };
  assert.ok(quartets.isPuzzle(puzzle) && linkCode(quartets, puzzle).length > MAX_CODE_LENGTH);
  assert.equal(linkedPuzzle(quartets, linkCode(quartets, puzzle)), null);
});

for (const { rules, puzzle, solution } of SAMPLES) {
  const code = linkCode(rules, puzzle);

  test(`${rules.name}: a link opens its puzzle, but not when cut short or of a later version`, () => {
    assert.deepEqual(linkedPuzzle(rules, code), puzzle);
    for (let length = 0; length < code.length; length++)
      assert.equal(linkedPuzzle(rules, code.slice(0, length)), null);
    assert.equal(linkedPuzzle(rules, `2${code.slice(1)}`), null);
  });

  test(`${rules.name}: a damaged link is refused, or gives a game that can be won and shared`, () => {
    const random = seeded(rules.id);
    const retyped = () => {
      const place = Math.floor(random() * code.length);
      return code.slice(0, place) + String.fromCharCode(32 + random() * 95) + code.slice(place + 1);
    };
    let refused = 0;
    for (let round = 0; round < 4000; round++) {
      const opened = linkedPuzzle(
        rules,
        round % 2 ? retyped() : `1.${encode(damaged(rules.pack(puzzle), random))}`,
      );
      if (!opened) {
        refused += 1;
        continue;
      }
      const won = { ...rules.begin(opened), guesses: solution(opened) };
      assert.ok(rules.isGame(won));
      assert.equal(rules.result(won), rules.scores[0]);
      assert.deepEqual(linkedPuzzle(rules, linkCode(rules, opened)), opened);
      if (rules === quartets) {
        assert.equal(openingOrder(opened).length, 16);
        assert.equal(explainTraps(opened).length, opened.traps.length);
      }
    }
    assert.ok(refused > 1000 && refused < 4000, `${refused} refused`);
  });
}
