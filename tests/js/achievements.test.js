import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import test from "node:test";
import { addDays } from "../../site_templates/assets/js/dates.js";
import { Saves } from "../../site_templates/assets/js/history/saves.js";
import { exportHistory, importHistory } from "../../site_templates/assets/js/history/transfer.js";
import {
  ANSWERS,
  BOARD,
  DAILIES,
  earned,
  GROUPS,
  MemoryStorage,
  MISSES,
  quadWord,
  quartets,
  quartetsGame,
  storageOn,
  WRONG,
} from "./samples.js";

const DAY = "2027-03-15";
const BACKWARDS = quartetsGame(...GROUPS.toReversed());
const HINTED = { ...BACKWARDS, hints: [["purple", 0]] };
const withPar = (par, misses) => ({
  puzzle: { answers: ANSWERS, line: MISSES.slice(0, par) },
  guesses: [...MISSES.slice(0, misses), ...ANSWERS],
});

const fresh = (rules) => new Saves(storageOn(new MemoryStorage()), rules);
const play = (saves, day, game, kind = "daily") =>
  saves.store(addDays(DAY, day), { kind, savedAt: day, game });
const send = (from, to) => importHistory(to.storage, DAILIES, exportHistory(from.storage, DAILIES));

for (const [name, rules, game, expected] of [
  ["a perfect game", quartets, quartetsGame(...GROUPS), ["Perfect"]],
  [
    "a perfect fiendish game",
    quartets,
    { ...quartetsGame(...GROUPS), puzzle: { ...BOARD, difficulty: 5 } },
    ["Perfect", "Fiend tamer"],
  ],
  [
    "purple first, after mistakes",
    quartets,
    quartetsGame(...WRONG.slice(1), GROUPS[3], ...GROUPS.slice(0, 3)),
    ["Purple first", "Close call"],
  ],
  ["hardest to easiest", quartets, BACKWARDS, ["Perfect", "Purple first", "Hardest to easiest"]],
  ["a hinted game", quartets, HINTED, []],
  ["a game over par", quadWord, withPar(7, 4), []],
  ["a game level with par", quadWord, withPar(8, 4), ["On par"]],
  ["a game under par", quadWord, withPar(8, 3), ["Room to spare", "On par", "Under par"]],
  ["a game two under par", quadWord, withPar(8, 2), ["Room to spare", "On par", "Under par", "Eagle"]],
]) {
  test(`${name} earns its own, and still has them when shrunk and imported`, () => {
    const saves = fresh(rules);
    play(saves, 0, game);
    const wanted = [...expected, "Off the mark"].sort();
    assert.deepEqual(earned(saves), wanted);
    for (let day = 1; day <= 30; day++) play(saves, day, rules.begin(game.puzzle));
    assert.equal(saves.load(DAY), null);
    const other = fresh(rules);
    send(saves, other);
    assert.deepEqual([earned(saves), earned(other)], [wanted, wanted]);
  });
}

test("hinted wins make a streak, and the archive earns only its own", () => {
  const saves = fresh(quartets);
  for (let day = 0; day < 6; day++) play(saves, day, HINTED);
  for (let day = -9; day < 0; day++) play(saves, day, BACKWARDS, "archive");
  assert.deepEqual(earned(saves), ["Off the mark"]);
  play(saves, 6, HINTED);
  play(saves, -10, BACKWARDS, "archive");
  assert.deepEqual(earned(saves), ["Historian", "Off the mark", "On a roll"]);
});

test("a game that release 1 kept whole keeps what it earned when it shrinks", () => {
  const saves = fresh(quartets);
  saves.storage.write(`quartets:game:${DAY}`, { kind: "daily", savedAt: 0, game: BACKWARDS });
  saves.record("daily", { [DAY]: 0 });
  assert.ok(earned(saves).includes("Hardest to easiest"));
  for (let day = 1; day <= 30; day++) play(saves, day, quartetsGame());
  assert.ok(saves.load(DAY) === null && earned(saves).includes("Hardest to easiest"));
});

test("a bare result earns what it can, and another device's hinted game does not take that away", () => {
  const [here, there] = [fresh(quartets), fresh(quartets)];
  here.record("daily", { [DAY]: 0 });
  play(there, 0, HINTED);
  send(there, here);
  assert.deepEqual(earned(here), ["Off the mark", "Perfect"]);
});

test("release 1's export earns achievements", () => {
  const saves = fresh(quadWord);
  importHistory(
    saves.storage,
    DAILIES,
    readFileSync(new URL("../fixtures/release-1/export.json", import.meta.url), "utf8"),
  );
  assert.ok(earned(saves).includes("Eagle"));
});
