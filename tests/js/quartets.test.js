import assert from "node:assert/strict";
import test from "node:test";
import {
  found,
  judge,
  openingOrder,
  pencilIn,
  result,
  submit,
  tilesOf,
} from "../../site_templates/assets/js/quartets/rules.js";
import { explainTraps } from "../../site_templates/assets/js/quartets/traps.js";
import { BALLS, BOARD, CHESS, GROUPS, quartetsGame as game, quartets, TREES, WRONG } from "./samples.js";

test("exactly three from one group is one away", () => {
  assert.equal(judge(BOARD, TREES), "right");
  assert.equal(judge(BOARD, ["ASH", "ELM", "OAK", "KING"]), "one away");
  assert.equal(judge(BOARD, ["ASH", "ELM", "PAWN", "KING"]), "wrong");
});

test("the same four again, in any order, cost nothing", () => {
  const begun = game(WRONG[0]);
  assert.equal(submit(begun, [...WRONG[0]].reverse()), begun);
});

test("only four different loose tiles make a guess", () => {
  const begun = game(TREES);
  for (const tiles of [CHESS.slice(1), WRONG[0], ["KING", "KING", "PAWN", "ROOK"], [...CHESS, "EYE"]]) {
    assert.equal(submit(begun, tiles), begun);
  }
});

test("the fourth mistake ends the game, and a win scores its mistakes", () => {
  assert.equal(result(game(...WRONG.slice(1))), null);
  assert.equal(result(game(...WRONG.slice(1), ...GROUPS)), 3);
  const lost = game(...WRONG);
  assert.equal(result(lost), "lost");
  assert.equal(submit(lost, TREES), lost);
});

test("groups are found in the player's order", () => {
  assert.deepEqual(
    found(game(BALLS, WRONG[0], TREES)).map((group) => group.level),
    ["blue", "yellow"],
  );
});

test("a pencil marks, changes and rubs out", () => {
  const marked = pencilIn(pencilIn(game(), ["ASH", "ELM"], "green"), ["ELM"], "blue");
  assert.deepEqual(Object.fromEntries(marked.pencil), { ASH: "green", ELM: "blue" });
  assert.deepEqual(pencilIn(marked, ["ASH"], "green").pencil, [["ELM", "blue"]]);
});

test("the opening order never lays a group in a row or a column", () => {
  for (let board = 0; board < 3000; board++) {
    const puzzle = {
      groups: BOARD.groups.map((group) => ({ words: group.words.map((word) => word + board) })),
    };
    const order = openingOrder(puzzle);
    assert.deepEqual([...order].sort(), tilesOf(puzzle).sort());
    for (let line = 0; line < 4; line++) {
      assert.notEqual(judge(puzzle, order.slice(line * 4, line * 4 + 4)), "right");
      assert.notEqual(
        judge(
          puzzle,
          order.filter((_, place) => place % 4 === line),
        ),
        "right",
      );
    }
  }
});

test("the opening order depends on the tiles alone", () => {
  assert.deepEqual(openingOrder({ groups: [...BOARD.groups].reverse() }), openingOrder(BOARD));
});

test("the share text is a row of colours for each guess, or of shapes", () => {
  assert.equal(quartets.shareText(game(WRONG[0], CHESS), false), "🟨🟩🟦🟪\n🟩🟩🟩🟩");
  assert.equal(quartets.shareText(game(WRONG[0]), true), "⭐🟢🔷🟪");
});

test("a saved game with a guess that the rules forbid is unsound", () => {
  assert.ok(quartets.isGame(game(WRONG[0], TREES)));
  assert.ok(!quartets.isGame(game(TREES, WRONG[0])));
  assert.ok(!quartets.isGame(game(["A", "B", "C", "D"])));
});

const flaws = (...traps) =>
  explainTraps({ ...BOARD, traps: traps.map(([claimant, ...tiles]) => ({ claimant, tiles })) }).map(
    ({ flaw }) => flaw,
  );

test("a herring leaves its own group short", () => {
  assert.deepEqual(flaws(["___ball", "KING"]), [
    "But moving it leaves “Chess” with only three words: BISHOP, PAWN and ROOK. Nothing else on the board fits there.",
  ]);
});

test("a chain of herrings is followed to its end", () => {
  assert.equal(
    flaws(["___ball", "KING"], ["Chess", "ASH"])[0],
    "But moving it leaves “Chess” with only three words: BISHOP, PAWN and ROOK. " +
      "That group could take ASH from “Trees”, which only moves the gap. " +
      "Nothing else on the board fits “Trees”.",
  );
});

test("herrings that run in a circle, as in a forged link, still get an explanation", () => {
  assert.equal(flaws(["___ball", "KING"], ["Chess", "EYE"]).length, 2);
});

test("a decoy is explained by the group that it leaves short", () => {
  assert.deepEqual(flaws(["Wood", "ASH", "OAK", "FIRE", "KING"]), [
    "But taking those four leaves “Trees” with only two words: ELM and YEW. No other group of four can use ELM.",
  ]);
});

test("a tile that a herring could rescue is not called stranded", () => {
  const [flaw] = flaws(["Wood", "ASH", "PAWN", "FIRE", "KING"], ["Trees", "HONEY"]);
  assert.equal(
    flaw,
    "But taking those four leaves “Chess” with only two words: BISHOP and ROOK. No other group of four can use BISHOP.",
  );
});

test("a short group's count takes in the herrings that it could use", () => {
  const [flaw] = flaws(["Wood", "ASH", "OAK", "FIRE", "KING"], ["Trees", "HONEY"]);
  assert.match(flaw, /“Trees” with only three words: ELM, YEW and HONEY\./);
});

test("a decoy of five names a group that is short whichever four are taken", () => {
  const [flaw] = flaws(["Wood", "ASH", "OAK", "FIRE", "KING", "HONEY"]);
  assert.match(flaw, /^But taking any four of them leaves “Trees” with three words at most\./);
});

test("a decoy that holds a whole group does not call that group wrong", () => {
  assert.match(
    flaws(["Wood", ...TREES, "FIRE"])[0],
    /^But taking any four of them that are not already a group/,
  );
});

test("when no one tile is always stranded, a decoy's explanation names none", () => {
  assert.match(
    flaws(["Wide", ...WRONG[0], ...WRONG[1]])[0],
    /breaks up at least two of “Trees”, “Chess”, “___ball” and “Numbers”, and the other twelve words will not make three groups\.$/,
  );
});
