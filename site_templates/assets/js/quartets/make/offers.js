// What the bank can offer a group: categories to name it after, and words to fill it with.

/** @import { Category } from "../bank.js" */
/** @import { DraftGroup } from "./draft.js" */
/** @import { Lookup } from "./lookup.js" */

import { seeded, shuffled } from "../../chance.js";
import { GROUP_SIZE, LEVELS } from "../rules.js";
import { check } from "./check.js";

const CATEGORIES_OFFERED = 3;
const WORDS_OFFERED = 8;
const SHORTEST_SEARCH = 3;

/** @param {Category} category */
const hasWords = ({ words }) => words.length >= GROUP_SIZE;

/** The words within a name. @param {string} name @returns {string[]} */
const partsOf = (name) => name.toUpperCase().match(/[\p{L}\p{N}]+/gu) ?? [];

/**
 * The categories that a group's words belong to or, with under two words, those that its name suggests.
 * @param {Lookup} lookup @param {DraftGroup} group
 */
export function likelyCategories(lookup, { name, words }) {
  const typed = words.filter(Boolean);
  const parts = partsOf(name);
  const isSought = (/** @type {Category} */ it) =>
    parts.join("").length >= SHORTEST_SEARCH &&
    parts.every((part) => partsOf(it.name).some((own) => own.startsWith(part)));
  const candidates = typed.length
    ? [...new Set(typed.flatMap((word) => lookup.claimants(word)))]
    : lookup.categories;
  /** Most of the words must be claimed. A loose claim says little, so two must be plain, or all four claimed. @param {Category} it */
  function rankOf(it) {
    const claimed = typed.filter((word) => lookup.claimants(word).includes(it)).length;
    const plain = typed.filter((word) => lookup.isPlain(it, word)).length;
    const isLikely = plain >= 2 || (claimed === GROUP_SIZE && it.byMeaning) || isSought(it);
    if (!isLikely || claimed < Math.min(typed.length, GROUP_SIZE - 1)) return 0;
    return 2 * (claimed + plain) + 6 * Number(isSought(it)) + Number(it.byMeaning);
  }
  return candidates
    .filter(hasWords)
    .map((it) => ({ it, rank: rankOf(it) }))
    .filter(({ rank }) => rank)
    .sort((one, other) => other.rank - one.rank || one.it.name.length - other.it.name.length)
    .slice(0, CATEGORIES_OFFERED)
    .map(({ it }) => it);
}

/**
 * Ideas for an empty group. Those that claim a tile already on the board come first, as they set a trap.
 * @param {Lookup} lookup @param {DraftGroup[]} groups @param {number} at @param {string} seed @param {number} page
 */
export function ideas(lookup, groups, at, seed, page) {
  const taken = groups.map((group, place) => lookup.categoryOf(group, LEVELS[place]));
  const tiles = groups.flatMap(({ words }) => words);
  const setsATrap = (/** @type {Category} */ it) =>
    [1, 2].includes(tiles.filter((word) => lookup.isPlain(it, word)).length);
  const free = shuffled(lookup.bank.levels[at], seeded(seed)).filter((it) => !taken.includes(it));
  return pageOf(
    [...free.filter(setsATrap), ...free.filter((it) => !setsATrap(it))],
    CATEGORIES_OFFERED,
    page,
  );
}

/**
 * Words of a category that are not on the board. `traps` are those that another group would plainly claim.
 * A word that would finish the board with a second split is left out.
 * @param {Lookup} lookup @param {DraftGroup[]} groups @param {number} at @param {Category} category @param {number} page
 */
export function spareWords(lookup, groups, at, category, page) {
  const used = groups.flatMap(({ words }) => words.map((word) => lookup.number(word)));
  const others = groups.flatMap(
    (group, place) => (place !== at && lookup.categoryOf(group, LEVELS[place])) || [],
  );
  const gap = groups[at].words.indexOf("");
  const spoils = (/** @type {string} */ word) => {
    const words = groups[at].words.map((own, place) => (place === gap ? word : own));
    return (
      check(
        lookup,
        groups.map((group, place) => (place === at ? { ...group, words } : group)),
      ).rival !== null
    );
  };
  const unused = category.words.filter((word) => !used.includes(word)).map((word) => lookup.bank.words[word]);
  const safe = unused.filter((word) => !spoils(word));
  // If every word spoils it, the fault lies elsewhere on the board.
  const spare = safe.length ? safe : unused;
  const traps = spare.filter((word) => others.some((other) => lookup.isPlain(other, word)));
  const all = [...new Set([...traps, ...spare])];
  return { words: pageOf(all, WORDS_OFFERED, page), traps, hasMore: all.length > WORDS_OFFERED };
}

/** The pages go round. @template T @param {T[]} items @param {number} length @param {number} page */
function pageOf(items, length, page) {
  const start = (page % Math.ceil(items.length / length)) * length;
  return items.slice(start, start + length);
}
