// What is remembered of each daily won, beyond its score, so that achievements outlast the game.

/** @import { AnyGame, Result } from "../games.js" */
/** @import { Save, Saves } from "./saves.js" */

import { isDate } from "../dates.js";
import { isRecord } from "../json.js";

/** `hints` and `par` where there were any, and whatever the game's `facts` add. @typedef {Record<string, string | number | undefined>} Facts */
/** @typedef {Record<string, Facts>} Wins by date */
/** A result for a date, with what is known of its game. @typedef {[date: string, result: Result | null, facts: Facts]} Claim */

/** @param {unknown} value @returns {value is Wins} */
export function isWins(value) {
  const isFact = (/** @type {unknown} */ fact) => typeof fact === "string" || Number.isFinite(fact);
  return (
    isRecord(value) &&
    Object.entries(value).every(
      ([date, facts]) => isDate(date) && isRecord(facts) && Object.values(facts).every(isFact),
    )
  );
}

/** @param {Saves<any>} saves @returns {Wins} */
function stored({ storage, rules }) {
  /** @param {unknown} value @returns {value is {wins: Wins}} */
  const isSound = (value) => isRecord(value) && isWins(value.wins);
  return storage.read(`${rules.id}:wins`, isSound)?.wins ?? {};
}

/** @param {Saves<any>} saves @param {string} date @param {Save<AnyGame> | null} save @returns {Claim[]} */
export function claimOf({ rules }, date, save) {
  const result = save?.kind === "daily" ? rules.result(save.game) : null;
  if (!save || typeof result !== "number") return [];
  const { game } = save;
  return [
    [date, result, { hints: game.hints?.length, par: rules.par?.(game.puzzle), ...rules.facts?.(game) }],
  ];
}

/**
 * The facts that the claims add. A date's first facts stand, and a win that is here without any is not made a hinted one.
 * @param {Saves<any>} saves @param {Claim[]} claims @param {Wins} known @returns {Wins}
 */
function added(saves, claims, known) {
  const results = saves.results("daily");
  const fresh = claims.filter(
    ([date, result, { hints }]) =>
      typeof result === "number" &&
      !(date in known) &&
      (!(date in results) || (results[date] === result && !hints)),
  );
  return Object.fromEntries(fresh.map(([date, , facts]) => [date, facts]));
}

/** Stores what the claims add. It comes before their results are recorded. @param {Saves<any>} saves @param {Claim[]} claims */
export function noteWins(saves, claims) {
  if (claims.length === 0) return;
  const known = stored(saves);
  const more = added(saves, claims, known);
  if (Object.keys(more).length)
    saves.storage.write(`${saves.rules.id}:wins`, { wins: { ...known, ...more } });
}

/** The facts that are stored, and those of the games that release 1 kept whole. @param {Saves<any>} saves */
export function allWins(saves) {
  const known = stored(saves);
  const claims = saves
    .slots()
    .flatMap((slot) => (slot in known ? [] : claimOf(saves, slot, saves.load(slot))));
  return { ...known, ...added(saves, claims, known) };
}
