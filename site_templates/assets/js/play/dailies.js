import { daysBetween } from "../dates.js";
import { decode, isRecord } from "../json.js";
import { fetchData, spans } from "../site.js";

/**
 * A month's puzzles by date, each still to be checked; null if the month cannot be had.
 * @param {string} game
 * @param {string} month YYYY-MM
 */
export async function fetchMonth(game, month) {
  const file = await fetchData(`${game}/${month}.json`);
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

/** The puzzle's number, or null for a date before the first. @param {string} game @param {string} date */
export function puzzleNumber(game, date) {
  const first = spans[game]?.[0];
  return first && first <= date ? daysBetween(first, date) + 1 : null;
}
