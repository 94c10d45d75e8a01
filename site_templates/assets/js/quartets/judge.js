// Why a drafted board is thrown away: the same reasons as in the generator's judge.py.

/** @import { Bank, Category } from "./bank.js" */
/** @import { Part } from "./draft.js" */

import { isPlain } from "./bank.js";
import { countSplits, foursomes, INTENDED, size } from "./count.js";
import { GROUP_SIZE } from "./rules.js";

export const SECOND_SPLIT = "second split";
const MOST_ARRANGEMENTS = 5;
const HARDEST = 5;
const SHORT_BOARDS = [88, 81];

/** The mask of tiles that each category claims, the board's own four first. @param {Bank} bank @param {Part[]} parts */
export function claimsOn(bank, parts) {
  const claims = new Map(parts.map(({ category }) => [category, 0]));
  for (const [tile, word] of parts.flatMap(({ tiles }) => tiles).entries()) {
    for (const category of bank.claimants[word])
      claims.set(category, (claims.get(category) ?? 0) | (1 << tile));
  }
  return [...claims].filter(([, mask]) => size(mask) >= GROUP_SIZE);
}

/**
 * The false groups that a player might see, as masks. A loose claim by a category that is not showy makes none.
 * @param {Part[]} parts @param {[Category, number][]} claims
 */
export function visibleDecoys(parts, claims) {
  const words = parts.flatMap(({ tiles }) => tiles);
  const isSeen = (/** @type {Category} */ it) =>
    it.showy || words.filter((word) => isPlain(it, word)).length >= GROUP_SIZE;
  const seen = claims
    .slice(INTENDED.length)
    .filter(([category, mask]) => !INTENDED.includes(mask) && isSeen(category));
  return [...new Set(seen.map(([, mask]) => mask))];
}

/** Does an outsider's claim spoil one of the groups? @param {Category} outsider @param {number} mask */
export function takesAGroup({ level, kind }, mask) {
  const isHarmless = level ? kind && mask === INTENDED.at(-1) : INTENDED.includes(mask);
  return !isHarmless && INTENDED.some((group) => (mask & group) === group);
}

/** The worst thing wrong with a board, if anything. @param {Part[]} parts @param {[Category, number][]} claims */
export function findFlaw(parts, claims) {
  const masks = claims.map(([, mask]) => mask);
  if (countSplits(masks) !== 1) return SECOND_SPLIT;
  if (claims.slice(INTENDED.length).some((claim) => takesAGroup(...claim))) return "group claimed";
  if (visibleDecoys(parts, claims).length > 1) return "decoys";

  const own = claims.slice(0, INTENDED.length).map(([category]) => category);
  const reaches = chains(masks);
  for (const [first, one] of own.entries()) {
    for (const [last, other] of own.entries()) {
      if (one === other) continue;
      const read = other.decidedByRule || one.words.some((word) => other.words.includes(word));
      if (reaches[first] & INTENDED[last] && !(masks[first] & INTENDED[last]) && !read) return "open chain";
    }
  }
  return arrangements(masks) > MOST_ARRANGEMENTS ? "no way through" : undefined;
}

/** The ways to fill yellow, green and blue. @param {number[]} masks */
function arrangements(masks) {
  let filled = [0];
  for (const mask of masks.slice(0, INTENDED.length - 1)) {
    const fours = foursomes([mask]);
    filled = filled.flatMap((taken) => fours.filter((four) => !(four & taken)).map((four) => four | taken));
  }
  return filled.length;
}

/** Decoys, then herrings, however loose the claim. @param {Part[]} parts @param {[Category, number][]} claims @returns {Part[]} */
export function findTraps(parts, claims) {
  const words = parts.flatMap(({ tiles }) => tiles);
  const wordsIn = (/** @type {number} */ mask) => words.filter((_, tile) => (mask >> tile) & 1);
  const decoys = claims
    .slice(INTENDED.length)
    .filter(([{ retired }, mask]) => !retired && !INTENDED.includes(mask))
    .map(([category, mask]) => ({ category, tiles: wordsIn(mask) }));
  const herrings = claims
    .slice(0, INTENDED.length)
    .flatMap(([category, mask], at) =>
      wordsIn(mask & ~INTENDED[at]).map((word) => ({ category, tiles: [word] })),
    );
  return [...decoys, ...herrings];
}

/**
 * As in the generator's difficulty.py.
 * @param {Part[]} trapped each group's tiles that are in a trap @param {boolean} purpleStrays @param {number} short
 */
export function difficulty(trapped, purpleStrays, short) {
  const points = trapped.reduce((sum, { category }) => sum + category.points, 0);
  const hasNoCleanGroup = trapped.every(({ tiles }) => tiles.length > 0);
  return Math.max(1, Math.min(HARDEST, points + Number(hasNoCleanGroup) + Number(purpleStrays) + short));
}

/** @param {string[]} tiles all sixteen */
export function shortness(tiles) {
  return SHORT_BOARDS.filter((most) => [...tiles.join("")].length <= most).length;
}

/** For each group, the tiles that it claims, or that a chain of herrings leads it to. @param {number[]} masks */
function chains(masks) {
  const reaches = masks.slice(0, INTENDED.length);
  for (const [via, group] of INTENDED.entries()) {
    for (const from of reaches.keys()) if (reaches[from] & group) reaches[from] |= reaches[via];
  }
  return reaches;
}
