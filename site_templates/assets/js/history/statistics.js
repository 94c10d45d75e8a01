/** @import { Schedule } from "../schedule.js" */
/** @import { Results, Saves } from "./saves.js" */

import { addDays, today as dateOn } from "../dates.js";
import { after, before, standing } from "../schedule.js";

const MINUTE = 60_000;
const MINUTES_A_DAY = 24 * 60;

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
    const followsGap = index > 0 && date > after(schedule, dates[index - 1]);
    if (followsGap) run = 0;
    if (result === "lost") {
      run = 0;
    } else {
      wins += 1;
      run += 1;
      bestStreak = Math.max(bestStreak, run);
      winsByScore.set(result, (winsByScore.get(result) ?? 0) + 1);
    }
    // Tomorrow's result is there after a flight west. A later one came from a wrong clock.
    if (date < oldestAlive || date > addDays(today, 1)) return;
    streak = date > today && followsGap ? Math.max(streak, run) : run;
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

/**
 * The date of the puzzle before the current one, if it would still count: it is begun, or a flight east
 * took its day from a player on a streak. It then stands for as long as it does where they last won.
 * @param {Saves<any>} saves
 */
export function stillCounting(saves, now = new Date()) {
  const { schedule } = saves.rules;
  const date = before(schedule, standing(schedule, dateOn(now)));
  const results = saves.results("daily");
  if (date in results) return null;
  const begun = saves.load(date);
  if (begun) return begun.kind === "daily" ? date : null;

  const last = before(schedule, date);
  const minutesLost = Number(saves.load(last)?.offset) - now.getTimezoneOffset();
  if (typeof results[last] !== "number" || !(minutesLost > 0)) return null;
  // Over the date line a whole day is lost, at whatever hour the player next looks.
  const grace = minutesLost >= MINUTES_A_DAY / 2 ? MINUTES_A_DAY : minutesLost;
  return standing(schedule, dateOn(new Date(now.getTime() - grace * MINUTE))) <= date ? date : null;
}
