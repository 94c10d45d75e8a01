// Achievements are never stored. Each is counted afresh from the history, so an import brings them along.

/** @import { Saves } from "./saves.js" */
/** @import { Facts } from "./wins.js" */

import { statistics } from "./statistics.js";
import { allWins } from "./wins.js";

/** A daily won. `spare` is how much worse its score could have been. @typedef {Facts & {score: number, spare: number}} Win */

/**
 * What achievements are counted from.
 * @typedef {object} Career
 * @property {number} wins dailies won
 * @property {Win[]} unaided those won without a hint. An old one may have no facts
 * @property {number} bestStreak
 * @property {number} archiveWins
 */

/** @typedef {{name: string, how: string, goal: number, count: (career: Career) => number}} Achievement */

/** A game in the history. @typedef {{kind: "daily" | "archive", slot: string}} Played */

/** An achievement for skill: `goal` dailies won without a hint that pass `test`. @param {string} name @param {string} how @param {(win: Win) => boolean} test @returns {Achievement} */
export function skill(name, how, test, goal = 1) {
  return { name, how: `${how} No\u00a0hints.`, goal, count: ({ unaided }) => unaided.filter(test).length };
}

/** @param {string} name @param {number} goal @returns {Achievement} */
function streak(name, goal) {
  return { name, how: `Win ${goal} dailies in a row.`, goal, count: ({ bestStreak }) => bestStreak };
}

/** Those that any game has. @type {Achievement[]} */
const SHARED = [
  { name: "Off the mark", how: "Win a daily.", goal: 1, count: ({ wins }) => wins },
  skill("Close call", "Win on your last chance.", ({ spare }) => spare === 0),
  streak("On a roll", 7),
  streak("Creature of habit", 30),
  streak("Unstoppable", 100),
  { name: "Old hand", how: "Win 50 dailies.", goal: 50, count: ({ wins }) => wins },
  { name: "Historian", how: "Win 10 archive games.", goal: 10, count: ({ archiveWins }) => archiveWins },
];

/** @param {Saves<any>} saves @param {string} today @param {Played} [without] a game to leave out @returns {Career} */
function careerOf(saves, today, without) {
  const { scores, schedule } = saves.rules;
  const resultsOf = (/** @type {Played["kind"]} */ kind) =>
    Object.fromEntries(
      Object.entries(saves.results(kind)).filter(([date]) => kind !== without?.kind || date !== without.slot),
    );
  const results = resultsOf("daily");
  const facts = allWins(saves);
  /** @type {Win[]} */
  const wins = Object.entries(results).flatMap(([date, score]) =>
    score === "lost" ? [] : { ...facts[date], score, spare: Math.max(...scores) - score },
  );
  return {
    wins: wins.length,
    unaided: wins.filter(({ hints }) => !hints),
    bestStreak: statistics(results, schedule, today).bestStreak,
    archiveWins: Object.values(resultsOf("archive")).filter((result) => result !== "lost").length,
  };
}

/**
 * How far the player is with each of a daily's achievements.
 * @param {Saves<any>} saves @param {Achievement[]} own those of its game @param {string} today
 */
export function achievements(saves, own, today) {
  const career = careerOf(saves, today);
  return [...own, ...SHARED].map(({ name, how, goal, count }) => {
    const done = Math.min(goal, count(career));
    return { name, how, goal, done, isEarned: done === goal };
  });
}

/**
 * The names of the achievements that the player would not have without a game.
 * @param {Saves<any>} saves @param {Achievement[]} own @param {string} today @param {Played} played
 */
export function earnedBy(saves, own, today, played) {
  const [before, after] = [careerOf(saves, today, played), careerOf(saves, today)];
  return [...own, ...SHARED]
    .filter(({ goal, count }) => count(before) < goal && count(after) >= goal)
    .map(({ name }) => name);
}
