import assert from "node:assert/strict";
import test from "node:test";
import { addDays } from "../../site_templates/assets/js/dates.js";
import { Saves } from "../../site_templates/assets/js/history/saves.js";
import { statistics } from "../../site_templates/assets/js/history/statistics.js";
import { SiteStorage } from "../../site_templates/assets/js/history/storage.js";
import {
  ANSWERS,
  EVERY_DAY,
  quadWordGame as game,
  MemoryStorage,
  MISSES,
  quadWord,
  storageOn,
} from "./samples.js";

const week = (...results) =>
  Object.fromEntries(
    results.flatMap((result, day) => (result === null ? [] : [[addDays("2027-03-01", day), result]])),
  );

test("a streak lives until a whole day is missed", () => {
  const streakOn = (date) => statistics(week(7, 8), EVERY_DAY, date).streak;
  assert.deepEqual(["2027-03-02", "2027-03-03", "2027-03-04"].map(streakOn), [2, 2, 0]);
});

test("a loss or a gap ends a streak, and the best is kept", () => {
  assert.deepEqual(statistics(week(7, 7, 9, "lost", 8, null, 7), EVERY_DAY, "2027-03-07"), {
    played: 6,
    winRate: 83,
    streak: 1,
    bestStreak: 3,
    winsByScore: new Map([
      [7, 3],
      [9, 1],
      [8, 1],
    ]),
  });
  assert.equal(statistics(week(7, "lost"), EVERY_DAY, "2027-03-02").streak, 0);
});

test("a win with no mistakes is a win", () => {
  assert.equal(statistics(week(0), EVERY_DAY, "2027-03-01").streak, 1);
});

test("flying west over the date line keeps the streak", () => {
  assert.equal(statistics(week(7, 7), EVERY_DAY, "2027-03-01").streak, 2);
});

test("a game played under a wrong clock does not hold up the streak", () => {
  assert.equal(statistics({ ...week(7, 7), "2031-01-01": "lost" }, EVERY_DAY, "2027-03-02").streak, 2);
});

test("a date's first result stands", () => {
  const saves = new Saves(storageOn(new MemoryStorage()), quadWord);
  saves.store("2027-03-01", { kind: "daily", savedAt: 1, game: game(...MISSES) });
  saves.store("2027-03-01", { kind: "daily", savedAt: 2, game: game(...ANSWERS) });
  assert.deepEqual(saves.results("daily"), { "2027-03-01": "lost" });
});

test("old games shrink to their results, and archive games never crowd out dailies", () => {
  const saves = new Saves(storageOn(new MemoryStorage()), quadWord);
  saves.store("2027-03-01", { kind: "daily", savedAt: 0, game: game("SLATE") });
  for (let day = 1; day <= 50; day++) {
    saves.store(addDays("2027-03-01", -day), { kind: "archive", savedAt: day, game: game(...ANSWERS) });
  }
  assert.equal(saves.slots().length, 31);
  assert.equal(saves.load("2027-02-28"), null);
  assert.equal(Object.keys(saves.results("archive")).length, 50);
  assert.deepEqual(saves.load("2027-03-01").game.guesses, ["SLATE"]);
});

test("a value from a later format is set aside, not erased", () => {
  const storage = Object.assign(new MemoryStorage(), { "fourfold:/:thing": '{"format":2}' });
  assert.equal(
    storageOn(storage).read("thing", () => true),
    null,
  );
  assert.match(Object.keys(storage).join(), /^fourfold:\/:set-aside:thing:\d+$/);
  assert.deepEqual(Object.values(storage), ['{"format":2}']);
});

test("a storage that cannot write remembers, and says so", async () => {
  const storage = new SiteStorage(() => {
    throw new Error("denied");
  }, "");
  storage.write("game:one", { value: 1 });
  await storage.refused;
  assert.deepEqual(
    storage.read("game:one", () => true),
    { value: 1 },
  );
  assert.deepEqual(storage.list("game:"), ["one"]);
});

test("a site at the root does not see the storage of a site in a folder", () => {
  const storage = new MemoryStorage();
  storageOn(storage, "fourfold:/a/:").write("thing", {});
  assert.deepEqual(storageOn(storage).list(""), []);
});

test("a stored value is checked once, and again when another tab changes it", () => {
  const browser = new MemoryStorage();
  const [ours, theirs] = [storageOn(browser), storageOn(browser)];
  const checked = [];
  const read = () => ours.read("score", ({ score }) => checked.push(score) && score > 0);
  theirs.write("score", { score: 1 });
  assert.deepEqual([read(), read()], [{ score: 1 }, { score: 1 }]);
  theirs.write("score", { score: 2 });
  assert.deepEqual(read(), { score: 2 });
  theirs.write("score", { score: -1 });
  assert.deepEqual([read(), read()], [null, null]);
  assert.deepEqual(checked, [1, 2, -1]);
});
