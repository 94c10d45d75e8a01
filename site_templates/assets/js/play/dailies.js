// A daily's puzzles: which are out, their numbers, and fetching them.

/** @import { Daily } from "../games.js" */

import { today } from "../dates.js";
import { decode, isRecord } from "../json.js";
import { countDue, standing } from "../schedule.js";
import { fetchData, spans } from "../site.js";

/**
 * A month's puzzles by date, each still to be checked; null if the month cannot be had.
 * @param {string} game
 * @param {string} month YYYY-MM
 */
export function fetchMonth(game, month) {
  return fetchDays(game, `${game}/${month}.json`);
}

/** Likewise the seven days that include `date`, which are lighter; failing those, their month. @param {string} game @param {string} date */
export async function fetchWeek(game, date) {
  const [month, week] = [date.slice(0, 7), Math.ceil(Number(date.slice(8)) / 7)];
  return (await fetchDays(game, `week-${week}/${game}/${month}.json`)) ?? fetchMonth(game, month);
}

/** @param {string} game @param {string} path */
async function fetchDays(game, path) {
  const file = await fetchData(path);
  if (!isRecord(file) || file.format !== 1 || file.game !== game || typeof file.days !== "string")
    return null;
  const days = decode(file.days);
  return isRecord(days) ? days : null;
}

/** @param {string} game @param {string} date */
export function isInSpan(game, date) {
  const span = spans[game];
  return span !== undefined && span[0] <= date && date <= span[1];
}

/** The date of the puzzle that stands today. @param {Daily} daily */
export function currentDate({ schedule }) {
  return standing(schedule, today());
}

/** The date of No. 1, if that is still to come. @param {Daily} daily */
export function opensOn({ launch }) {
  return launch && launch > today() ? launch : null;
}

/** The puzzle's number, or null for a date before the first. @param {Daily} daily @param {string} date */
export function puzzleNumber({ id, schedule }, date) {
  const first = spans[id]?.[0];
  return first && first <= date ? countDue(schedule, first, date) : null;
}
