// One attempt at a free board, built as generator/quartets/draft.py builds a daily.

/** @import { Bank, Category, Link } from "./bank.js" */

import { shuffled } from "../chance.js";
import { claims, isPlain, linksOf } from "./bank.js";
import { GROUP_SIZE, LEVELS } from "./rules.js";

const LINK_TRIES = 80;
const FAINT_LINK_ODDS = 10;
const MOST_FORCED = 2;

/** @typedef {{category: Category, tiles: number[]}} Part */

/** Each step returns whether it succeeded. Unless `tidy`, tiles may share stems, show names or be long. */
export class Draft {
  /** By level. @type {Map<string, Part>} */
  #parts = new Map();
  /** @type {Link[]} */
  #links = [];

  /** @param {Bank} bank @param {Set<string>} resting names @param {() => number} random @param {boolean} tidy */
  constructor(bank, resting, random, tidy) {
    this.bank = bank;
    this.resting = resting;
    this.random = random;
    this.tidy = tidy;
    this.barred = new Set(tidy ? bank.long : []);
  }

  /** @template T @param {T[]} options */
  pick(options) {
    return options[Math.floor(this.random() * options.length)];
  }

  /** @param {Category} category */
  addCategory(category) {
    if (!this.#admits(category)) return false;
    if (this.#parts.has(category.level)) return true;
    this.#parts.set(category.level, { category, tiles: [] });
    this.#links = this.#links.concat(linksOf(this.bank, category));
    if (this.tidy) for (const word of category.giveaways) this.barred.add(word);
    return true;
  }

  /** Follow a link from a category already chosen. @param {boolean} plain */
  addHerring(plain) {
    for (let tries = Math.min(LINK_TRIES, FAINT_LINK_ODDS * this.#links.length); tries > 0; tries--) {
      const link = this.pick(this.#links);
      const strong = link.claimant.words.includes(link.word);
      const wanted = plain ? isPlain(link) : strong || this.random() * FAINT_LINK_ODDS < 1;
      if (wanted && this.#admits(link.claimant) && this.#canForce(link)) {
        return this.addCategory(link.claimant) && this.#force(link);
      }
    }
    return false;
  }

  /** Pick an outsider that could deal a word of a chosen category, and force in four words that it could. */
  addDecoy() {
    const leads = this.#links.filter((link) => this.#parts.has(link.owner.level) && isPlain(link));
    if (leads.length === 0) return false;
    const decoy = this.pick(leads).claimant;
    const links = linksOf(this.bank, decoy).filter((link) => link.claimant === decoy && isPlain(link));
    let forced = 0;
    for (const link of shuffled(links, this.random)) {
      if (forced < GROUP_SIZE && this.#canForce(link) && this.#force(link)) forced++;
    }
    return forced === GROUP_SIZE;
  }

  /** Complete the groups with words that set no further herring, as far as the bank has them. */
  fill() {
    const parts = this.parts();
    for (const part of parts) {
      const words = shuffled(part.category.words, this.random);
      const others = parts.filter((other) => other !== part);
      const fillers = words.filter(
        (word) => !others.some(({ category }) => claims(this.bank, category, word)),
      );
      for (const word of this.tidy ? fillers : fillers.concat(words)) this.#addTile(part.category, word);
    }
    return parts.every(({ tiles }) => tiles.length === GROUP_SIZE);
  }

  freeLevels() {
    return LEVELS.filter((level) => !this.#parts.has(level));
  }

  /** In the order of the levels. */
  parts() {
    return LEVELS.flatMap((level) => this.#parts.get(level) ?? []);
  }

  /** @param {Category} category */
  #admits(category) {
    const part = this.#parts.get(category.level);
    if (part) return part.category === category;
    const shown = this.parts().some(({ tiles }) => tiles.some((word) => category.giveaways.includes(word)));
    return !this.resting.has(category.name) && !(this.tidy && shown);
  }

  /** @param {Category} category */
  #tilesOf(category) {
    return this.#parts.get(category.level)?.tiles ?? [];
  }

  /** @param {Link} link */
  #canForce({ word, owner }) {
    return this.#admits(owner) && this.#tilesOf(owner).length < MOST_FORCED && !this.barred.has(word);
  }

  /** @param {Link} link */
  #force({ word, owner }) {
    return this.addCategory(owner) && this.#addTile(owner, word);
  }

  /** @param {Category} category @param {number} word */
  #addTile(category, word) {
    const tiles = this.#tilesOf(category);
    if (tiles.length === GROUP_SIZE || this.barred.has(word)) return false;
    const source = (/** @type {number} */ tile) =>
      category.readings[category.words.indexOf(tile)]?.[0] ?? tile;
    if (this.tidy && tiles.some((tile) => source(tile) === source(word))) return false;
    tiles.push(word);
    this.barred.add(word);
    if (this.tidy) for (const other of this.bank.kin[word]) this.barred.add(other);
    return true;
  }
}
