import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import test from "node:test";
import { seeded } from "../../site_templates/assets/js/chance.js";
import { encode } from "../../site_templates/assets/js/json.js";
import { linkCode, linkedPuzzle, MAX_CODE_LENGTH, route } from "../../site_templates/assets/js/play/links.js";
import { openingOrder } from "../../site_templates/assets/js/quartets/rules.js";
import { explainTraps } from "../../site_templates/assets/js/quartets/traps.js";
import { ANSWERS, BOARD, damaged, quadWord, quartets } from "./samples.js";

const VECTORS = JSON.parse(readFileSync(new URL("../vectors/links.json", import.meta.url), "utf8"));
const BOARD_IN_FORMAT_1 = [
  BOARD.groups.map(({ name, words, notes }) => (notes ? [name, words, notes] : [name, words])),
  [["___ball", 5]],
];

const SAMPLES = [
  { rules: quadWord, puzzle: { answers: ANSWERS }, json: ANSWERS, solution: ({ answers }) => answers },
  {
    rules: quartets,
    puzzle: BOARD,
    json: BOARD_IN_FORMAT_1,
    solution: ({ groups }) => groups.map(({ words }) => words),
  },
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
  assert.match(code, /^2\.[A-Za-z\d]+(-[A-Za-z\d]+)+$/);
  assert.deepEqual(linkedPuzzle(quartets, code), puzzle);
});

test("each link of the vectors opens its board", () => {
  assert.deepEqual(new Set(VECTORS.map(({ link }) => route(link).code[0])), new Set("12"));
  for (const { link, board } of VECTORS) {
    const { title, author, groups } = linkedPuzzle(quartets, route(`${link}).`).code);
    const opened = { title, author, groups: groups.map(({ name, words }) => ({ name, words })) };
    assert.deepEqual(opened, { title: undefined, author: undefined, ...board });
  }
});

test("a link of format 1 keeps its wordplay and traps", () => {
  assert.deepEqual(linkedPuzzle(quartets, `1.${encode(BOARD_IN_FORMAT_1)}`), BOARD);
});

test("a link carries a title, an author, and that the board is not proved", () => {
  for (const more of [{ title: "Class 6 - week 1" }, { author: "Zoë" }, { unproved: true }]) {
    const puzzle = { ...BOARD, ...more };
    assert.deepEqual(linkedPuzzle(quartets, linkCode(quartets, puzzle)), puzzle);
  }
});

test("a link shows no tile, and is under three fifths as long as in format 1", () => {
  const code = linkCode(quartets, BOARD);
  for (const tile of BOARD.groups.flatMap(({ words }) => words))
    assert.ok(!code.toUpperCase().includes(tile));
  assert.ok(code.length < 0.6 * encode(BOARD_IN_FORMAT_1).length);
});

test("a link past the size limit is refused", () => {
  const traps = Array.from({ length: 40 }, () => ({ claimant: "x".repeat(400), tiles: ["ASH"] }));
  const puzzle = { ...BOARD, traps };
  assert.ok(quartets.isPuzzle(puzzle) && linkCode(quartets, puzzle).length > MAX_CODE_LENGTH);
  assert.equal(linkedPuzzle(quartets, linkCode(quartets, puzzle)), null);
});

for (const { rules, puzzle, json, solution } of SAMPLES) {
  const code = linkCode(rules, puzzle);

  test(`${rules.name}: a link opens its puzzle, but not when cut short or of a later version`, () => {
    assert.deepEqual(linkedPuzzle(rules, code), puzzle);
    for (let length = 0; length < code.length; length++)
      assert.equal(linkedPuzzle(rules, code.slice(0, length)), null);
    assert.equal(linkedPuzzle(rules, `3${code.slice(1)}`), null);
  });

  test(`${rules.name}: a damaged link is refused, or gives a game that can be won and shared`, () => {
    const random = seeded(rules.id);
    const retyped = () => {
      const place = Math.floor(random() * code.length);
      return code.slice(0, place) + String.fromCharCode(32 + random() * 95) + code.slice(place + 1);
    };
    let refused = 0;
    for (let round = 0; round < 4000; round++) {
      const opened = linkedPuzzle(rules, round % 2 ? retyped() : `1.${encode(damaged(json, random))}`);
      if (!opened) {
        refused += 1;
        continue;
      }
      const won = { ...rules.begin(opened), guesses: solution(opened) };
      assert.ok(rules.isGame(won));
      assert.equal(rules.result(won), rules.scores[0]);
      const sentOn = linkedPuzzle(rules, linkCode(rules, opened));
      assert.deepEqual([solution(sentOn), sentOn.traps], [solution(opened), opened.traps]);
      if (rules === quartets) {
        assert.equal(openingOrder(opened).length, 16);
        assert.equal(explainTraps(opened).length, opened.traps.length);
      }
    }
    assert.ok(refused > 1000 && refused < 4000, `${refused} refused`);
  });
}
