// The compiled bank, looked up by what a person types.

/** @import { Bank, Category } from "../bank.js" */
/** @import { DraftGroup } from "./draft.js" */

import { isRecord } from "../../json.js";
import { isPlain, summed } from "../bank.js";
import { identity } from "./words.js";

/** @param {string} name */
const folded = (name) => name.toUpperCase().toLowerCase();

export class Lookup {
  #numbers;
  #named;
  /** The categories that list each word that none deals. @type {Map<string, Category[]>} */
  #listers = new Map();

  /** @param {Bank} bank @param {unknown} [listed] the file that the generator's maker.py writes, if it loaded */
  constructor(bank, listed) {
    this.bank = bank;
    this.categories = [...new Set(bank.claimants.flat())];
    this.#named = new Map(this.categories.map((category) => [folded(category.name), category]));
    this.#numbers = new Map(bank.words.map((word, number) => [identity(word), number]));
    for (const [number, word] of bank.words.entries()) this.#numbers.set(word, number);
    if (isRecord(listed) && listed.format === 1) this.#addListed(/** @type {any} */ (listed));
  }

  /** @param {{words: string[], claims: Record<string, number[]>}} listed */
  #addListed({ words, claims }) {
    for (const word of words) this.#listers.set(word, []);
    for (const [name, steps] of Object.entries(claims)) {
      const category = this.named(name);
      if (category) for (const number of summed(steps)) this.#listers.get(words[number])?.push(category);
    }
  }

  /** The bank's number for a word in any spelling, or -1. @param {string} word */
  number(word) {
    return this.#numbers.get(word) ?? this.#numbers.get(identity(word)) ?? -1;
  }

  /** Does the bank deal the word? Only then are all the claims on it known. @param {string} word */
  deals(word) {
    return this.number(word) >= 0;
  }

  /** Does it only list the word? Then the claims of wordplay rules are missing. @param {string} word */
  onlyLists(word) {
    return this.#listers.has(identity(word));
  }

  /** @param {string} word @returns {Category[]} */
  claimants(word) {
    return this.bank.claimants[this.number(word)] ?? this.#listers.get(identity(word)) ?? [];
  }

  /** Would everybody agree that the word fits? @param {Category} category @param {string} word */
  isPlain(category, word) {
    return isPlain(category, this.number(word));
  }

  /** @param {string} name */
  named(name) {
    return this.#named.get(folded(name));
  }

  /** As the audit has it: the category of that name, or else one of the level that could deal the group. @param {DraftGroup} group @param {string} level */
  categoryOf({ name, words }, level) {
    const deals = (/** @type {Category} */ it) =>
      it.level === level && words.every((word) => it.words.some((own) => this.bank.words[own] === word));
    return this.named(name) ?? this.claimants(words[0]).find(deals);
  }
}
