// The bank as the bake compiled it. A word goes by its number, and every rule has already been applied.

import { isRecord } from "../json.js";
import { GROUP_SIZE } from "./rules.js";

/**
 * @typedef {object} Category
 * @property {string} name
 * @property {string} level
 * @property {number[]} words those that it may deal
 * @property {number[]} also the others that it claims
 * @property {number[]} giveaways the words that show part of its name
 * @property {string | null} kind of its rule
 * @property {[source: string, note: string][]} readings its wordplay, in the order of `words`
 * @property {boolean} byMeaning
 * @property {boolean} decidedByRule
 */

/**
 * @typedef {object} Bank
 * @property {string[]} words
 * @property {number[][]} kin for each word, the others that may not share its board
 * @property {number[]} long the words that do not fit a phone's tile
 * @property {Category[]} categories
 * @property {Category[][]} owners for each word, the categories that may deal it
 * @property {Category[][]} claimants for each word, the categories that claim it
 */

/** @typedef {{word: number, owner: Category, claimant: Category}} Link */

/** @param {unknown} file @returns {Bank} */
export function readBank(file) {
  const parts = ["words", "kin", "long", "categories"];
  if (!isRecord(file) || file.format !== 1 || !parts.every((part) => Array.isArray(file[part]))) {
    throw new TypeError("This is not a bank.");
  }
  const { words, kin, long, categories } = /** @type {Bank} */ (/** @type {unknown} */ (file));
  /** @type {Bank} */
  const bank = { words, kin, long, categories, owners: words.map(() => []), claimants: words.map(() => []) };
  for (const category of categories) {
    for (const word of category.words) bank.owners[word].push(category);
    for (const word of category.words.concat(category.also)) bank.claimants[word].push(category);
  }
  return bank;
}

/** @param {Bank} bank @param {Category} category @param {number} word */
export function claims(bank, category, word) {
  return bank.claimants[word].includes(category);
}

/** How many of `other`'s words `category` claims. @param {Bank} bank @param {Category} category @param {Category} other */
function shared(bank, category, other) {
  return other.words.filter((word) => claims(bank, category, word)).length;
}

/** Do they mean too nearly the same to share a board? @param {Bank} bank @param {Category} one @param {Category} other */
export function areAlike(bank, one, other) {
  const overlap = () => Math.max(shared(bank, one, other), shared(bank, other, one));
  return one.byMeaning && other.byMeaning && overlap() >= GROUP_SIZE;
}

/**
 * The possible herrings that `category` is an end of. In a strong one the claimant could itself deal the word.
 * @param {Bank} bank @param {Category} category @param {boolean} strong @returns {Link[]}
 */
export function linksOf(bank, category, strong) {
  const claimants = strong ? bank.owners : bank.claimants;
  const given = category.words.flatMap((word) =>
    claimants[word].map((claimant) => ({ word, owner: category, claimant })),
  );
  const taken = (strong ? category.words : category.words.concat(category.also)).flatMap((word) =>
    bank.owners[word].map((owner) => ({ word, owner, claimant: category })),
  );
  return given.concat(taken).filter(({ owner, claimant }) => owner.level !== claimant.level);
}
