// What the bank makes of a board, whole or not. The claims are those of the generator's proof/traps.py.

/** @import { Category } from "../bank.js" */
/** @import { DraftGroup } from "./draft.js" */
/** @import { Lookup } from "./lookup.js" */

import { foursomes, INTENDED, size, WHOLE_BOARD } from "../count.js";
import { GROUP_SIZE, LEVELS } from "../rules.js";

/** @typedef {{name: string, mask: number, category?: Category}} Claim */
/** @typedef {{name: string, tiles: string[], plain: string[]}} Fit `plain` are the tiles that everybody would agree with */

/**
 * @typedef {object} Check
 * @property {(Category | undefined)[]} categories the one that each group stands for
 * @property {string[]} unknown the tiles that could not be checked
 * @property {string[]} halfKnown the tiles that were checked for meaning, and not for wordplay
 * @property {string[]} misfits the tiles that break the rule of their own group's category
 * @property {Fit[]} herrings for each group, the tiles of the others that it claims
 * @property {Fit[]} decoys the likeliest to be seen come first
 * @property {Fit[] | null} rival the groups that differ in a second split, if a whole board has one
 * @property {boolean} isProved has it one split, with every tile and group known to the bank?
 */

/** @param {Lookup} lookup @param {DraftGroup[]} groups tidied @returns {Check} */
export function check(lookup, groups) {
  const tiles = groups.flatMap(({ words }) => words);
  const categories = groups.map((group, at) => lookup.categoryOf(group, LEVELS[at]));
  /** @type {Map<Category | undefined, number>} */
  const masks = new Map();
  for (const [tile, word] of tiles.entries()) {
    for (const category of lookup.claimants(word))
      masks.set(category, (masks.get(category) ?? 0) | (1 << tile));
  }
  const own = categories.map((category, at) => ({
    name: groups[at].name || category?.name || `the ${LEVELS[at]} group`,
    mask: INTENDED[at] | (masks.get(category) ?? 0),
    category,
  }));
  const outside = [...masks].flatMap(([category, mask]) =>
    category && size(mask) >= GROUP_SIZE && !categories.includes(category)
      ? { name: category.name, mask, category }
      : [],
  );

  /** @param {Claim} claim @param {number} mask @returns {Fit} */
  function fit({ name, category }, mask) {
    const some = tiles.filter((_, tile) => (mask >> tile) & 1);
    return { name, tiles: some, plain: some.filter((word) => category && lookup.isPlain(category, word)) };
  }

  const claims = [...own, ...outside];
  const isWhole = tiles.every(Boolean);
  const split = isWhole ? secondSplit(claims.map(({ mask }) => mask)) : null;
  const undealt = tiles.filter((word) => word && !lookup.deals(word));
  const misfits = groups.flatMap(({ words }, at) => {
    const category = categories[at];
    return category?.decidedByRule
      ? words.filter((word) => lookup.deals(word) && !lookup.claimants(word).includes(category))
      : [];
  });
  const decoys = outside
    .filter(({ category, mask }) => !category.retired && !INTENDED.includes(mask))
    .sort((one, other) => Number(other.category.showy) - Number(one.category.showy))
    .map((claim) => fit(claim, claim.mask));
  const claimant = (/** @type {number} */ four) =>
    /** @type {Claim} */ (claims.find(({ mask }) => (mask & four) === four));
  return {
    categories,
    unknown: undealt.filter((word) => !lookup.onlyLists(word)),
    halfKnown: undealt.filter((word) => lookup.onlyLists(word)),
    misfits,
    herrings: own.map((claim, at) => fit(claim, claim.mask & ~INTENDED[at])),
    decoys: [...decoys.filter(isPlainDecoy), ...decoys.filter((decoy) => !isPlainDecoy(decoy))],
    rival: split?.filter((four) => !INTENDED.includes(four)).map((four) => fit(claimant(four), four)) ?? null,
    isProved: isWhole && !split && categories.every(Boolean) && undealt.length + misfits.length === 0,
  };
}

/** @param {Fit} decoy */
export function isPlainDecoy({ plain }) {
  return plain.length >= GROUP_SIZE;
}

/**
 * A split other than the intended one, as four masks, or null. It tries the intended groups first, so that
 * few of them differ.
 * @param {number[]} claims
 */
export function secondSplit(claims) {
  const fours = foursomes([...INTENDED, ...claims]);
  /** Without these, a category that claims nearly every tile makes the search take seconds. */
  const deadEnds = new Set();

  /** @param {number} left @param {boolean} differs from the intended split, so far @returns {number[] | null} */
  function split(left, differs) {
    if (!left) return differs ? [] : null;
    if (differs && deadEnds.has(left)) return null;
    const first = left & -left;
    for (const four of fours) {
      const rest =
        four & first && (four & left) === four && split(left ^ four, differs || !INTENDED.includes(four));
      if (rest) return [four, ...rest];
    }
    if (differs) deadEnds.add(left);
    return null;
  }

  return split(WHOLE_BOARD, false);
}
