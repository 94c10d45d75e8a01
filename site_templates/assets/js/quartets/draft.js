// One attempt at a free board, built as generator/quartets/draft.py builds a daily.

/** @import { Bank, Category, Link } from "./bank.js" */

import { shuffled } from "../chance.js";
import { areAlike, claims, linksOf } from "./bank.js";
import { GROUP_SIZE, LEVELS } from "./rules.js";

const MOST_FORCED = 2;

/** @typedef {{category: Category, tiles: number[]}} Part */

/**
 * Each step returns whether it succeeded. A `tidy` draft has no tile that is too long, shares a stem or shows
 * a name, no two categories that are alike, and no decoy but the one asked for.
 */
export class Draft {
  /** By level. @type {Map<string, Part>} */
  #parts = new Map();
  /** How many of the tiles each category of the bank claims. @type {Map<Category, number>} */
  #claimed = new Map();
  /** The tiles, and what lies behind their wordplay: after HIKE, no BIKE and no LIKE. */
  #shown = new Set();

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
    if (!this.#has(category)) this.#parts.set(category.level, { category, tiles: [] });
    if (this.tidy) for (const word of category.giveaways) this.barred.add(word);
    return true;
  }

  /** Follow a link from a chosen category. Unless `plain`, one that rests on `also` will do. @param {boolean} plain */
  addHerring(plain, byMeaning = false) {
    const strong = this.#links(true).filter(({ claimant }) => claimant.byMeaning || !byMeaning);
    return this.#follow(strong) || (!plain && this.#follow(this.#links(false)));
  }

  /** Find an outsider that could deal a word of a chosen category, and force in four of its own. */
  addDecoy() {
    const leads = this.parts().flatMap(({ category }) =>
      category.words.flatMap((word) => this.bank.owners[word]),
    );
    const outsiders = [...new Set(leads)].filter((lead) => lead.byMeaning && !this.#has(lead));
    for (const decoy of shuffled(outsiders, this.random)) {
      const links = this.#decoyLinks(decoy);
      if (links.length >= GROUP_SIZE) {
        return links.some((link) => this.#force(link, decoy) && this.#claimed.get(decoy) === GROUP_SIZE);
      }
    }
    return false;
  }

  /** Complete the groups with words that set no further herring, as far as the bank has them. */
  fill() {
    const parts = this.parts();
    return parts.every(({ category, tiles }) => {
      const words = shuffled(category.words, this.random);
      const others = parts.map((part) => part.category).filter((other) => other !== category);
      const fillers = words.filter((word) => !others.some((other) => claims(this.bank, other, word)));
      for (const word of this.tidy ? fillers : fillers.concat(words)) this.#addTile(category, word);
      tiles.sort((one, other) => one - other);
      return tiles.length === GROUP_SIZE;
    });
  }

  freeLevels() {
    return LEVELS.filter((level) => !this.#parts.has(level));
  }

  /** In the order of the levels. */
  parts() {
    return LEVELS.flatMap((level) => this.#parts.get(level) ?? []);
  }

  /** @param {Category} category */
  #has(category) {
    return this.#parts.get(category.level)?.category === category;
  }

  /** @param {Category} category */
  #tilesOf(category) {
    return this.#parts.get(category.level)?.tiles ?? [];
  }

  /** @param {boolean} strong */
  #links(strong) {
    return this.parts().flatMap(({ category }) => linksOf(this.bank, category, strong));
  }

  /** The words to take from the best owner at each level: one from each, and then a second. @param {Category} decoy */
  #decoyLinks(decoy) {
    /** @type {Map<Category, Link[]>} */
    const offers = new Map();
    for (const word of shuffled(decoy.words, this.random).filter((word) => !this.barred.has(word))) {
      for (const owner of this.bank.owners[word].filter((owner) => owner !== decoy && this.#admits(owner))) {
        offers.set(owner, [...(offers.get(owner) ?? []), { word, owner, claimant: decoy }]);
      }
    }
    const bySize = [...offers.values()].sort((one, other) => one.length - other.length);
    const best = [...new Map(bySize.map((links) => [links[0].owner.level, links])).values()];
    const turns = Array.from({ length: MOST_FORCED }, (_, turn) =>
      best.flatMap((links) => links[turn] ?? []),
    );
    return [...new Map(turns.flat().map((link) => [link.word, link])).values()];
  }

  /** @param {Link[]} links */
  #follow(links) {
    const link = shuffled(links, this.random).find((it) => this.#admits(it.claimant) && this.#canForce(it));
    return link !== undefined && this.addCategory(link.claimant) && this.#force(link);
  }

  /** @param {Category} category */
  #admits(category) {
    if (this.#parts.has(category.level)) return this.#has(category);
    const clashes = (/** @type {Part} */ part) =>
      part.tiles.some((word) => category.giveaways.includes(word)) ||
      areAlike(this.bank, category, part.category);
    return !this.resting.has(category.name) && !(this.tidy && [...this.#parts.values()].some(clashes));
  }

  /** @param {Link} link */
  #canForce({ word, owner }) {
    return this.#tilesOf(owner).length < MOST_FORCED && !this.barred.has(word) && this.#admits(owner);
  }

  /** @param {Link} link @param {Category} [decoy] */
  #force({ word, owner }, decoy) {
    return this.addCategory(owner) && this.#addTile(owner, word, decoy);
  }

  /** @param {Category} category @param {number} word @param {Category} [decoy] */
  #addTile(category, word, decoy) {
    const tiles = this.#tilesOf(category);
    if (tiles.length === GROUP_SIZE || this.barred.has(word)) return false;
    const claimants = this.bank.claimants[word];
    const claimed = (/** @type {Category} */ claimant) => this.#claimed.get(claimant) ?? 0;
    const text = this.bank.words[word];
    const shown = [text, category.readings[category.words.indexOf(word)]?.[0] ?? text];
    const untidy =
      claimants.some((other) => claimed(other) >= GROUP_SIZE - 1 && !this.#has(other) && other !== decoy) ||
      shown.some((it) => this.#shown.has(it));
    if (this.tidy && untidy) return false;

    tiles.push(word);
    for (const it of shown) this.#shown.add(it);
    for (const claimant of claimants) this.#claimed.set(claimant, claimed(claimant) + 1);
    for (const barred of this.tidy ? [word, ...this.bank.kin[word]] : [word]) this.barred.add(barred);
    return true;
  }
}
