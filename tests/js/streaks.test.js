import assert from "node:assert/strict";
import test from "node:test";
import { Saves } from "../../site_templates/assets/js/history/saves.js";
import { statistics, stillCounting } from "../../site_templates/assets/js/history/statistics.js";
import { ANSWERS, EVERY_DAY, MemoryStorage, MISSES, quadWord, quadWordGame, storageOn } from "./samples.js";

const LOS_ANGELES = 420;
const WEEKDAYS = [{ from: "", weekdays: [0, 1, 2, 3, 4] }];
const MONDAYS = [{ from: "", weekdays: [0] }];

/** What still counts at a local time in a zone, after a daily played in Los Angeles. */
function offered(played, zone, at, { schedule = EVERY_DAY, guesses = ANSWERS } = {}) {
  process.env.TZ = zone;
  const saves = new Saves(storageOn(new MemoryStorage()), { ...quadWord, schedule });
  saves.store(played, { kind: "daily", savedAt: 1, game: quadWordGame(...guesses), offset: LOS_ANGELES });
  return stillCounting(saves, new Date(at));
}

test("a day lost over the date line is offered all through the next, and no longer", () => {
  const inSydney = (at) => offered("2027-03-25", "Australia/Sydney", at);
  assert.deepEqual(["2027-03-27T06:00", "2027-03-27T23:00", "2027-03-28T06:00"].map(inSydney), [
    "2027-03-26",
    "2027-03-26",
    null,
  ]);
});

test("after a shorter flight east, a puzzle stands for as long as it does at home", () => {
  assert.equal(offered("2027-03-25", "Europe/London", "2027-03-27T06:00"), "2027-03-26");
  assert.equal(offered("2027-03-25", "Europe/London", "2027-03-27T08:00"), null);
});

test("a day missed at home, or flying west, or after a loss, is not offered", () => {
  assert.equal(offered("2027-03-25", "America/Los_Angeles", "2027-03-27T00:30"), null);
  assert.equal(offered("2027-03-25", "Pacific/Honolulu", "2027-03-27T00:30"), null);
  assert.equal(offered("2027-03-25", "Australia/Sydney", "2027-03-27T06:00", { guesses: MISSES }), null);
});

test("the puzzle that a flight skips goes by the schedule", () => {
  assert.equal(
    offered("2027-03-26", "Australia/Sydney", "2027-03-30T06:00", { schedule: WEEKDAYS }),
    "2027-03-29",
  );
  assert.equal(offered("2027-03-15", "Australia/Sydney", "2027-03-31T06:00", { schedule: MONDAYS }), null);
});

test("tomorrow's win, from a device further east, does not cut short a streak that is alive", () => {
  const results = { "2027-03-13": 5, "2027-03-14": 5, "2027-03-16": 5 };
  assert.equal(statistics(results, EVERY_DAY, "2027-03-15").streak, 2);
});

test("a damaged value keeps the results that can be read, and those of whole games", async () => {
  const browser = new MemoryStorage();
  const saves = new Saves(storageOn(browser), quadWord);
  saves.store("2027-03-05", { kind: "daily", savedAt: 1, game: quadWordGame(...ANSWERS) });
  saves.store("2027-03-06", { kind: "archive", savedAt: 1, game: quadWordGame(...ANSWERS) });
  const text =
    '{"format":1,"results":{"2027-03-01":7,"2027-03-02":"lost","2027-03-03":4.5,"2027-13-04":6,"2027-03-0';
  browser["fourfold:/:quad-word:daily"] = text;
  const expected = { "2027-03-01": 7, "2027-03-02": "lost", "2027-03-05": 4 };
  assert.deepEqual(saves.results("daily"), expected);
  await saves.storage.damaged;
  assert.deepEqual(new Saves(storageOn(browser), quadWord).results("daily"), expected);
  assert.ok(Object.values(browser).includes(text));
});
