/** @import { Schedule } from "../schedule.js" */
/** @import { Results } from "./saves.js" */

import { addDays } from "../dates.js";
import { after, before, standing } from "../schedule.js";

/**
 * The figures that a history of dailies gives. A streak lives until a whole puzzle has been missed.
 * @param {Results} results
 * @param {Schedule} schedule
 * @param {string} today
 */
export function statistics(results, schedule, today) {
  const oldestAlive = before(schedule, standing(schedule, today));
  const dates = Object.keys(results).sort();
  /** @type {Map<number, number>} */
  const winsByScore = new Map();
  let wins = 0;
  let run = 0;
  let streak = 0;
  let bestStreak = 0;
  dates.forEach((date, index) => {
    const result = results[date];
    if (index > 0 && date > after(schedule, dates[index - 1])) run = 0;
    if (result === "lost") {
      run = 0;
    } else {
      wins += 1;
      run += 1;
      bestStreak = Math.max(bestStreak, run);
      winsByScore.set(result, (winsByScore.get(result) ?? 0) + 1);
    }
    // Tomorrow's result is there after a flight west. A later one came from a wrong clock.
    if (date >= oldestAlive && date <= addDays(today, 1)) streak = run;
  });
  const played = dates.length;
  return {
    played,
    winRate: played && Math.round((100 * wins) / played),
    streak,
    bestStreak,
    winsByScore,
  };
}
