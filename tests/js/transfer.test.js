import assert from "node:assert/strict";
import test from "node:test";
import { seeded } from "../../site_templates/assets/js/chance.js";
import { Saves } from "../../site_templates/assets/js/history/saves.js";
import * as transfer from "../../site_templates/assets/js/history/transfer.js";
import {
  ANSWERS,
  DAILIES,
  damaged,
  GROUPS,
  MemoryStorage,
  MISSES,
  quadWord,
  quadWordGame,
  quartets,
  quartetsGame,
  storageOn,
  WRONG,
} from "./samples.js";

const { MAX_BYTES } = transfer;
const exportHistory = (storage) => transfer.exportHistory(storage, DAILIES);
const importHistory = (storage, text) => transfer.importHistory(storage, DAILIES, text);

function historyOf(dailies) {
  const storage = storageOn(new MemoryStorage());
  for (const [rules, date, game] of dailies)
    new Saves(storage, rules).store(date, { kind: "daily", savedAt: 1, game });
  return storage;
}

const EXPORT = exportHistory(
  historyOf([
    [quadWord, "2027-03-01", quadWordGame(...ANSWERS)],
    [quadWord, "2027-03-02", quadWordGame("SLATE", "ROUND")],
    [quartets, "2027-03-01", quartetsGame(WRONG[0], ...GROUPS)],
    [quartets, "2027-03-02", { ...quartetsGame(), hints: [["blue", 0]], gaveUp: true }],
    [
      quartets,
      "2027-03-03",
      {
        ...quartetsGame(...WRONG),
        overtime: { stage: "playing", guesses: [GROUPS[0]], hints: [["blue", 0]] },
      },
    ],
  ]),
);

test("an import into an empty browser gives the same export", () => {
  const storage = historyOf([]);
  assert.equal(importHistory(storage, EXPORT).added, 4);
  assert.equal(exportHistory(storage), EXPORT);
  assert.equal(importHistory(storage, EXPORT).added, 0);
});

test("an import never replaces a finished game, and takes an unfinished one further", () => {
  const storage = historyOf([
    [quadWord, "2027-03-01", quadWordGame(...MISSES)],
    [quadWord, "2027-03-02", quadWordGame("SLATE")],
  ]);
  importHistory(storage, EXPORT);
  const saves = new Saves(storage, quadWord);
  assert.deepEqual(saves.results("daily"), { "2027-03-01": "lost" });
  assert.deepEqual(saves.load("2027-03-01").game.guesses, MISSES);
  assert.deepEqual(saves.load("2027-03-02").game.guesses, ["SLATE", "ROUND"]);
});

test("an export past the size limit, or of a later format, is refused", () => {
  assert.equal(importHistory(historyOf([]), EXPORT.padEnd(MAX_BYTES + 1)), null);
  assert.equal(importHistory(historyOf([]), EXPORT.replace('"format":1', '"format":2')), null);
});

test("a damaged export changes nothing, or stores only what can be read back", () => {
  const random = seeded("import");
  let refused = 0;
  for (let round = 0; round < 3000; round++) {
    const text =
      round % 10
        ? JSON.stringify(damaged(JSON.parse(EXPORT), random))
        : EXPORT.slice(0, random() * EXPORT.length);
    const storage = new MemoryStorage();
    if (importHistory(storageOn(storage), text) === null) {
      refused += 1;
      assert.deepEqual(Object.keys(storage), []);
    } else {
      assert.notEqual(importHistory(historyOf([]), exportHistory(storageOn(storage))), null);
      assert.ok(!Object.keys(storage).some((key) => key.includes("set-aside")));
    }
  }
  assert.ok(refused > 1000 && refused < 3000, `${refused} refused`);
});
