/** @import { Win } from "../history/achievements.js" */

import { skill } from "../history/achievements.js";

/** A win with no par is never under it. @param {number} guesses @returns {(win: Win) => boolean} */
const underParBy =
  (guesses) =>
  ({ score, par }) =>
    Number(par) - score >= guesses;

export const ACHIEVEMENTS = [
  skill("Room to spare", "Win with two guesses left.", ({ spare }) => spare >= 2),
  skill("On par", "Match par, or beat it.", underParBy(0)),
  skill("Under par", "Beat par.", underParBy(1)),
  skill("Eagle", "Beat par by two.", underParBy(2)),
  skill("Scratch player", "Match or beat par 10 times.", underParBy(0), 10),
];
