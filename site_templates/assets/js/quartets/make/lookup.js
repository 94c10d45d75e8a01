// The compiled bank, looked up by what a person types.

/** @import { Bank, Category } from "../bank.js" */
/** @import { DraftGroup } from "./draft.js" */

import { identity } from "./words.js";

/** @param {string} name */
const folded = (name) => name.toUpperCase().toLowerCase();

export class Lookup {
  #numbers;
  #named;

  /** @param {Bank} bank */
  constructor(bank) {
    this.bank = bank;
    this.categories = [...new Set(bank.claimants.flat())];
    this.#named = new Map(this.categories.map((category) => [folded(category.name), category]));
    this.#numbers = new Map(bank.words.map((word, number) => [identity(word), number]));
    for (const [number, word] of bank.words.entries()) this.#numbers.set(word, number);
  }

  /** The bank's number for a word in any spelling, or -1. @param {string} word */
  number(word) {
    return this.#numbers.get(word) ?? this.#numbers.get(identity(word)) ?? -1;
  }

  /** The file holds claims only on the words that the bank deals. Of any other, nothing is known. @param {string} word */
  knows(word) {
    return this.number(word) >= 0;
  }

  /** @param {string} word @returns {Category[]} */
  claimants(word) {
    return this.bank.claimants[this.number(word)] ?? [];
  }

  /** Would everybody agree that the word fits? @param {Category} category @param {string} word */
  isPlain({ words, taken }, word) {
    const number = this.number(word);
    return words.includes(number) || taken.includes(number);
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
