// A date is a string, YYYY-MM-DD. Arithmetic is done in UTC, where every day is as long as the next.

import { counted } from "./phrases.js";

const DAY = 86_400_000;

/** @param {number} time */
const dateAt = (time) => new Date(time).toISOString().slice(0, 10);

/** The date on the player's own calendar. */
export function today(now = new Date()) {
  return dateAt(Date.UTC(now.getFullYear(), now.getMonth(), now.getDate()));
}

/** @param {unknown} value @returns {value is string} */
export function isDate(value) {
  if (typeof value !== "string" || !/^\d{4}-\d\d-\d\d$/.test(value)) return false;
  const time = Date.parse(value);
  return !Number.isNaN(time) && dateAt(time) === value;
}

/** @param {string} date @param {number} days */
export function addDays(date, days) {
  return dateAt(Date.parse(date) + days * DAY);
}

/** @param {string} from @param {string} to */
export function daysBetween(from, to) {
  return (Date.parse(to) - Date.parse(from)) / DAY;
}

/** 0 for Monday, up to 6 for Sunday. @param {string} date */
export function weekday(date) {
  return (new Date(date).getUTCDay() + 6) % 7;
}

/** The time until a date begins on the player's own calendar, as 7:05:09 or "2 days, 7:05:09". @param {string} date */
export function until(date, now = new Date()) {
  const days = daysBetween(today(now), date) - 1;
  const midnight = new Date(now.getFullYear(), now.getMonth(), now.getDate() + 1);
  const seconds = Math.ceil((midnight.getTime() - now.getTime()) / 1000);
  const sixtieths = (/** @type {number} */ count) => String(Math.floor(count) % 60).padStart(2, "0");
  const clock = `${Math.floor(seconds / 3600)}:${sixtieths(seconds / 60)}:${sixtieths(seconds)}`;
  return days > 0 ? `${counted(days, "day")}, ${clock}` : clock;
}

/** @satisfies {Record<string, Intl.DateTimeFormatOptions>} */
const STYLES = {
  short: { day: "numeric", month: "short" },
  long: { day: "numeric", month: "long", year: "numeric" },
  full: { weekday: "long", day: "numeric", month: "long", year: "numeric" },
  month: { month: "long", year: "numeric" },
};

/**
 * The date in English words, whatever calendar and digits the browser prefers.
 * @param {string} date
 * @param {keyof typeof STYLES} style
 */
export function spell(date, style) {
  return new Date(date).toLocaleDateString("en-GB", { ...STYLES[style], timeZone: "UTC" });
}
