// The bank as the bake compiled it. A word goes by its number, and every rule has already been applied.

import { isRecord } from "../json.js";
import { GROUP_SIZE, LEVELS } from "./rules.js";

/**
 * @typedef {object} Category
 * @property {string} name
 * @property {string | null} level null if it is never dealt
 * @property {boolean} retired is it kept only for its claims?
 * @property {boolean} showy is it a showy decoy?
 * @property {number[]} words its own
 * @property {number[]} taken the others that its rule takes
 * @property {number[]} also the others that it claims
 * @property {number[]} giveaways the words that show part of its name
 * @property {string | null} kind of its rule
 * @property {[source: string, note: string][]} readings its wordplay, in the order of `words`
 * @property {boolean} byMeaning
 * @property {boolean} decidedByRule
 * @property {number} points what it adds to a board's difficulty
 */

/**
 * The site's settings for a board, as the generator's policy.py describes them.
 * @typedef {object} Policy
 * @property {Record<"category" | "word" | "decoy", number>} spacing
 * @property {number} traps
 * @property {number} leastTraps
 * @property {number} decoyTraps
 * @property {number} decoyShare
 * @property {(number | null)[]} week
 */

/**
 * @typedef {object} Bank
 * @property {string[]} words
 * @property {number[][]} kin for each word, the others that may not share its board
 * @property {number[]} long the words that do not fit a phone's tile
 * @property {Policy} policy
 * @property {Category[][]} levels the categories that can be dealt, by level
 * @property {Category[]} decoys the showy ones, or if the bank marks none, its plain categories
 * @property {Category[][]} owners for each word, the categories that may deal it
 * @property {Category[][]} claimants for each word, the categories that claim it
 */

/** @typedef {{word: number, owner: Category, claimant: Category}} Link */
/** @typedef {{[Key in keyof Category]: Category[Key][]}} Columns */

/** The bake writes a list of words as the steps from each number to the next. @param {number[]} steps */
export function summed(steps) {
  let word = 0;
  return steps.map((step) => {
    word += step;
    return word;
  });
}

/** The file gives the categories as a list for each property. @param {Columns} columns @returns {Category[]} */
function rows(columns) {
  return columns.name.map((name, at) => ({
    name,
    level: columns.level[at],
    retired: columns.retired[at],
    showy: columns.showy[at],
    words: summed(columns.words[at]),
    taken: summed(columns.taken[at]),
    also: summed(columns.also[at]),
    giveaways: summed(columns.giveaways[at]),
    kind: columns.kind[at],
    readings: columns.readings[at],
    byMeaning: columns.byMeaning[at],
    decidedByRule: columns.decidedByRule[at],
    points: columns.points[at],
  }));
}

/** @param {unknown} file @returns {Bank} */
export function readBank(file) {
  const lists = ["words", "kin", "long"];
  if (!isRecord(file) || file.format !== 2 || !lists.every((part) => Array.isArray(file[part]))) {
    throw new TypeError("This is not a bank.");
  }
  const stored = /** @type {Bank & {categories: Columns}} */ (/** @type {unknown} */ (file));
  const categories = rows(stored.categories);
  const dealt = categories.filter(({ level, words }) => level && words.length >= GROUP_SIZE);
  const showy = categories.filter((category) => category.showy);
  /** @type {Bank} */
  const bank = {
    words: stored.words,
    kin: stored.kin.map(summed),
    long: summed(stored.long),
    policy: stored.policy,
    levels: LEVELS.map((level) => dealt.filter((category) => category.level === level)),
    decoys: showy.length ? showy : dealt.filter((category) => category.byMeaning),
    owners: stored.words.map(() => []),
    claimants: stored.words.map(() => []),
  };
  for (const category of categories) {
    if (category.level) for (const word of category.words) bank.owners[word].push(category);
    for (const word of category.words.concat(category.taken, category.also))
      bank.claimants[word].push(category);
  }
  return bank;
}

/** @param {Bank} bank @param {Category} category @param {number} word */
function claims(bank, category, word) {
  return bank.claimants[word].includes(category);
}

/** Would everybody agree that the word fits? @param {Category} category @param {number} word */
export function isPlain(category, word) {
  return category.words.includes(word) || category.taken.includes(word);
}

/** How many of `other`'s words `category` claims. @param {Bank} bank @param {Category} category @param {Category} other */
export function shared(bank, category, other) {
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
  const taken = (strong ? category.words : category.words.concat(category.taken, category.also)).flatMap(
    (word) => bank.owners[word].map((owner) => ({ word, owner, claimant: category })),
  );
  return given
    .concat(taken)
    .filter(({ owner, claimant }) => claimant.level && owner.level !== claimant.level);
}
