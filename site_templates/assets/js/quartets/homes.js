// Where a decoy's words can live, as in the generator's homes.py.

/** @import { Bank, Category } from "./bank.js" */

import { shared } from "./bank.js";
import { GROUP_SIZE } from "./rules.js";

const FEWEST_HOMES = 3;
/** A category means what a decoy means when the decoy claims this many of its words. */
const TELLING = 3;

/** One of a decoy's words, and a category that deals it. @typedef {{word: number, home: Category}} Lodging */

/**
 * Each wanted home of each of its words, but for those that mean what it means.
 * @param {Bank} bank @param {Category} decoy @param {(word: number, home: Category) => boolean} isWanted
 * @returns {Lodging[]}
 */
export function homesOf(bank, decoy, isWanted) {
  const meansTheSame = (/** @type {Category} */ home) =>
    shared(bank, decoy, home) >= TELLING || (home.byMeaning && shared(bank, home, decoy) >= GROUP_SIZE);
  return decoy.words.flatMap((word) =>
    bank.owners[word]
      .filter((home) => isWanted(word, home) && !meansTheSame(home))
      .map((home) => ({ word, home })),
  );
}

/**
 * Every way to house four words over three or four groups.
 * @param {Lodging[]} lodgings @param {Lodging[]} chosen @returns {Generator<Lodging[]>}
 */
export function* layouts(lodgings, chosen = []) {
  if (chosen.length === GROUP_SIZE) return yield chosen;
  const homes = new Set(chosen.map(({ home }) => home));
  const mayShare = chosen.length - homes.size < GROUP_SIZE - FEWEST_HOMES;
  const open = lodgings.filter(({ home }) => mayShare || !homes.has(home));
  for (const [at, { word, home }] of open.entries()) {
    const rest = open
      .slice(at + 1)
      .filter((other) => other.word !== word && (other.home === home || other.home.level !== home.level));
    yield* layouts(rest, [...chosen, { word, home }]);
  }
}
