// Why a drafted board is thrown away: the same reasons as in generator/quartets/judge.py.

/** @import { Bank, Category } from "./bank.js" */
/** @import { Part } from "./draft.js" */

import { countSplits, INTENDED, size } from "./count.js";
import { GROUP_SIZE } from "./rules.js";

export const SECOND_SPLIT = "second split";

/** The mask of tiles that each category claims, the board's own four first. @param {Bank} bank @param {Part[]} parts */
export function claimsOn(bank, parts) {
  const claims = new Map(parts.map(({ category }) => [category, 0]));
  for (const [tile, word] of parts.flatMap(({ tiles }) => tiles).entries()) {
    for (const category of bank.claimants[word])
      claims.set(category, (claims.get(category) ?? 0) | (1 << tile));
  }
  return [...claims].filter(([, mask]) => size(mask) >= GROUP_SIZE);
}

/** The worst thing wrong with a board, if anything. @param {[Category, number][]} claims */
export function findFlaw(claims) {
  const masks = claims.map(([, mask]) => mask);
  if (countSplits(masks) !== 1) return SECOND_SPLIT;
  const outside = masks.slice(INTENDED.length);
  if (outside.some((mask) => INTENDED.some((group) => (mask & group) === group))) return "group claimed";
  if (outside.length > 1) return "decoys";

  const own = claims.slice(0, INTENDED.length).map(([category]) => category);
  const reaches = chains(masks);
  for (const [first, one] of own.entries()) {
    for (const [last, other] of own.entries()) {
      if (one === other) continue;
      const read = other.decidedByRule || one.words.some((word) => other.words.includes(word));
      if (reaches[first] & INTENDED[last] && !(masks[first] & INTENDED[last]) && !read) return "open chain";
    }
  }
  return undefined;
}

/** For each group, the tiles that it claims, or that a chain of herrings leads it to. @param {number[]} masks */
function chains(masks) {
  const reaches = masks.slice(0, INTENDED.length);
  for (const [via, group] of INTENDED.entries()) {
    for (const from of reaches.keys()) if (reaches[from] & group) reaches[from] |= reaches[via];
  }
  return reaches;
}
