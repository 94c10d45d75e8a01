// The dates on which a daily has a new puzzle. Each puzzle stands until the next.

import { addDays, daysBetween, weekday } from "./dates.js";
import { counted } from "./phrases.js";

/** The weekdays (Monday is 0) from each date on, oldest first. @typedef {{from: string, weekdays: number[]}[]} Schedule */

const WEEK = 7;

/** @param {Schedule} schedule @param {string} date */
export function isDue(schedule, date) {
  const eras = schedule.filter(({ from }) => from <= date);
  return eras[eras.length - 1].weekdays.includes(weekday(date));
}

/** @param {Schedule} schedule @param {string} date @param {1 | -1} step */
function nearest(schedule, date, step) {
  let due = date;
  while (!isDue(schedule, due)) due = addDays(due, step);
  return due;
}

/** The date of the puzzle that stands on a date. @param {Schedule} schedule @param {string} date */
export const standing = (schedule, date) => nearest(schedule, date, -1);

/** @param {Schedule} schedule @param {string} date */
export const before = (schedule, date) => nearest(schedule, addDays(date, -1), -1);

/** @param {Schedule} schedule @param {string} date */
export const after = (schedule, date) => nearest(schedule, addDays(date, 1), 1);

/** How many puzzles there are from `first` to `last`, both included. @param {Schedule} schedule @param {string} first @param {string} last */
export function countDue(schedule, first, last) {
  return schedule.reduce((count, { from, weekdays }, era) => {
    const start = [from, first].sort()[1];
    const end = schedule[era + 1]?.from;
    const days = Math.max(0, end && end <= last ? daysBetween(start, end) : daysBetween(start, last) + 1);
    const inLastWeek = weekdays.filter((day) => (day - weekday(start) + WEEK) % WEEK < days % WEEK);
    return count + Math.floor(days / WEEK) * weekdays.length + inLastWeek.length;
  }, 0);
}

/** @param {Schedule} schedule */
export function isEveryDay(schedule) {
  return schedule[schedule.length - 1].weekdays.length === WEEK;
}

/** "3 days", or where there is not a puzzle every day, "3 puzzles". @param {Schedule} schedule @param {number} streak */
export function spellStreak(schedule, streak) {
  return counted(streak, isEveryDay(schedule) ? "day" : "puzzle");
}
