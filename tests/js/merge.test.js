import assert from "node:assert/strict";
import test from "node:test";
import { seeded, shuffled } from "../../site_templates/assets/js/chance.js";
import { addDays } from "../../site_templates/assets/js/dates.js";
import { DATED, Saves } from "../../site_templates/assets/js/history/saves.js";
import { statistics } from "../../site_templates/assets/js/history/statistics.js";
import { exportHistory, importHistory } from "../../site_templates/assets/js/history/transfer.js";
import { giveUp, moved, playOn } from "../../site_templates/assets/js/play/overtime.js";
import { submit } from "../../site_templates/assets/js/quartets/rules.js";
import {
  ANSWERS,
  DAILIES,
  EVERY_DAY,
  earned,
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

const TODAY = "2027-03-15";

function device(...games) {
  const browser = new MemoryStorage();
  const storage = storageOn(browser);
  const saves = new Saves(storage, quadWord);
  for (const [slot, kind, guesses] of games)
    saves.store(slot, { kind, savedAt: 1, game: quadWordGame(...guesses) });
  return { browser, storage, saves };
}

const send = (from, to) => importHistory(to.storage, DAILIES, exportHistory(from.storage, DAILIES));

for (const [name, ours, theirs, expected, result] of [
  ["an archive game further on", "daily", ["archive", ["SLATE", "ROUND"]], ["SLATE", "ROUND"]],
  ["an archive game won", "daily", ["archive", ["SLATE", ...ANSWERS]], ["SLATE", ...ANSWERS], 5],
  ["an archive game lost", "daily", ["archive", MISSES], ["SLATE"]],
  ["a daily that went another way", "daily", ["daily", ["ROUND", "QUERY"]], ["SLATE"]],
  ["a daily that was won another way", "daily", ["daily", ANSWERS], ANSWERS, 4],
  ["a daily, where ours is from the archive", "archive", ["daily", ["ROUND"]], ["SLATE"]],
]) {
  test(`an unfinished game is a daily after the import of ${name}`, () => {
    const here = device([TODAY, ours, ["SLATE"]]);
    send(device([TODAY, ...theirs]), here);
    const { kind, game } = here.saves.load(TODAY);
    assert.deepEqual([kind, game.guesses, here.saves.results("daily")[TODAY]], ["daily", expected, result]);
  });
}

test("a practice game under way stays, and an untouched one gives way", () => {
  for (const [ours, expected] of [
    [["SLATE"], ["SLATE"]],
    [[], ANSWERS],
  ]) {
    const here = device(["practice", "practice", ours]);
    send(device(["practice", "practice", ANSWERS]), here);
    assert.deepEqual(here.saves.load("practice").game.guesses, expected);
  }
});

test("a history that imports have swollen can still be exported and imported", () => {
  const here = device();
  for (let batch = 0; batch < 8; batch++) {
    const dates = Array.from({ length: 30 }, (_, day) => addDays(TODAY, -30 * batch - day));
    send(device(...dates.map((date) => [date, "daily", ANSWERS])), here);
  }
  assert.equal(send(here, device()).added, 240);
});

const HINTS = [
  ["blue", 0],
  ["green", 0],
];
const lost = (stage, ...guesses) => ({ ...quartetsGame(...WRONG), overtime: { stage, guesses, hints: [] } });

for (const [name, ours, theirs, expected] of [
  [
    "the hints of both devices",
    { ...quartetsGame(), hints: [HINTS[0]] },
    { ...quartetsGame(WRONG[0]), hints: [HINTS[1]] },
    { ...quartetsGame(WRONG[0]), hints: HINTS },
  ],
  [
    "playing on, where that went further",
    lost("asking"),
    lost("playing", GROUPS[0]),
    lost("playing", GROUPS[0]),
  ],
  [
    "its own playing on, where the other went another way",
    lost("playing", GROUPS[1]),
    lost("over", GROUPS[0]),
    lost("playing", GROUPS[1]),
  ],
]) {
  test(`after an import a game has ${name}`, () => {
    const [here, there] = [device(), device()];
    const savesOf = ({ storage }) => new Saves(storage, quartets);
    savesOf(here).store(TODAY, { kind: "daily", savedAt: 1, game: ours });
    savesOf(there).store(TODAY, { kind: "daily", savedAt: 1, game: theirs });
    send(there, here);
    assert.deepEqual(savesOf(here).load(TODAY).game, expected);
  });
}

/** Two opening moves are common, so that one device's game often continues the other's. */
function randomGame(rules, random) {
  const [make, right, wrong] =
    rules === quadWord ? [quadWordGame, ANSWERS, MISSES] : [quartetsGame, GROUPS, WRONG];
  const roll = random();
  const misses = random() < 0.7 ? wrong : shuffled(wrong, random);
  if (roll < 0.1) return make(...misses);
  const opening = misses.slice(0, 1 + random() * 3);
  return roll < 0.35 ? make(...opening) : make(...opening, ...right);
}

/** A game of Quartets made by moves, which may take hints, give up, or play on. */
function randomQuartets(random) {
  const guess = (tiles) => (game) => submit(game, tiles);
  const hint = (taken) => (game) => ({ ...game, hints: [...(game.hints ?? []), taken] });
  const moves = [
    ...WRONG.slice(0, random() < 0.5 ? 4 : random() * 4),
    ...(random() < 0.8 ? GROUPS : shuffled(GROUPS, random)),
  ].map(guess);
  for (const extra of [hint(["blue", 0]), hint(["purple", 0]), giveUp, playOn]) {
    if (random() < 0.25) moves.splice(random() * moves.length, 0, extra);
  }
  return moves
    .slice(0, 1 + random() * 12)
    .reduce((game, move) => moved(quartets, game, move), quartetsGame());
}

function randomDevice(random) {
  const made = device();
  for (const rules of DAILIES) {
    const saves = new Saves(made.storage, rules);
    const play = (slot, kind, savedAt) =>
      saves.store(slot, {
        kind,
        savedAt,
        game: rules === quartets && random() < 0.7 ? randomQuartets(random) : randomGame(rules, random),
      });
    for (let day = -Math.floor(random() ** 3 * 50); day <= 1; day++) {
      if (random() < 0.8) play(addDays(TODAY, day), random() < 0.85 ? "daily" : "archive", day);
    }
    if (random() < 0.7) play("practice", "practice", 0);
    if (random() < 0.7) play("shared-1", "shared", 0);
  }
  return made;
}

function snapshot({ storage }, rules) {
  const saves = new Saves(storage, rules);
  const [daily, archive] = DATED.map((kind) => saves.results(kind));
  const games = Object.fromEntries(saves.slots().map((slot) => [slot, saves.load(slot)]));
  return { daily, archive, games, earned: earned(saves), ...statistics(daily, EVERY_DAY, TODAY) };
}

function assertKept(before, now) {
  for (const part of ["guesses", "hints"]) {
    if (before?.[part]) assert.deepEqual(now[part].slice(0, before[part].length), before[part]);
  }
}

function assertNoGameLost(rules, before, after) {
  for (const [slot, { kind, game }] of Object.entries(before.games)) {
    const now = after.games[slot];
    if (kind === "daily") assert.equal(now.kind, "daily");
    if (rules.result(game) !== null) {
      assert.deepEqual({ ...now.game, overtime: null }, { ...game, overtime: null });
      assertKept(game.overtime, now.game.overtime);
      if (game.overtime?.stage !== "asking") assert.notEqual(now.game.overtime?.stage, "asking");
      if (game.overtime?.stage === "over") assert.deepEqual(now.game, game);
    }
    const decidedTheDate = after[now.kind]?.[slot] === rules.result(now.game);
    if (!decidedTheDate) assertKept(game, now.game);
  }
}

test("importing never loses a game, a hint, a result, a streak or an achievement, and twice is once", () => {
  const random = seeded("merge");
  for (let round = 0; round < 120; round++) {
    const [here, there] = [randomDevice(random), randomDevice(random)];
    const befores = DAILIES.map((rules) => snapshot(here, rules));
    send(there, here);
    DAILIES.forEach((rules, index) => {
      const [before, theirs, after] = [befores[index], snapshot(there, rules), snapshot(here, rules)];
      assertNoGameLost(rules, before, after);
      for (const kind of DATED)
        assert.deepEqual(after[kind], { ...after[kind], ...theirs[kind], ...before[kind] });
      assert.deepEqual(
        before.earned.filter((name) => !after.earned.includes(name)),
        [],
      );
      assert.ok(after.bestStreak >= before.bestStreak);
      // Only a daily that really was lost, and since the last one played here, ends a streak.
      const lastHere =
        Object.keys(before.daily)
          .filter((date) => date <= TODAY)
          .sort()
          .at(-1) ?? "";
      const lostSince = Object.keys(after.daily).some(
        (date) => date > lastHere && after.daily[date] === "lost",
      );
      if (!lostSince) assert.ok(after.streak >= before.streak, `round ${round}`);
    });
    assert.ok(!Object.keys(here.browser).some((key) => key.includes("set-aside")));
    const empty = device();
    send(there, empty);
    for (const rules of DAILIES) assert.deepEqual(snapshot(empty, rules), snapshot(there, rules));
    const once = { ...here.browser };
    const { added, games } = send(there, here);
    assert.deepEqual([added, games, { ...here.browser }], [0, 0, once]);
  }
});
