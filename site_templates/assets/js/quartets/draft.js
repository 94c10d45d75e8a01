// One attempt at a free board, built as the generator's draft.py builds a daily.

/** @import { Bank, Category, Link } from "./bank.js" */
/** @import { Lodging } from "./homes.js" */

import { shuffled } from "../chance.js";
import { areAlike, linksOf } from "./bank.js";
import { INTENDED, size } from "./count.js";
import { shortness, takesAGroup } from "./judge.js";
import { GROUP_SIZE, LEVELS } from "./rules.js";

const MOST_FORCED = 2;
/** How often the spare words are shuffled in search of a board of the right length. */
const SHUFFLES = 12;

/** @typedef {{category: Category, tiles: number[]}} Part */

/**
 * Each step returns whether it succeeded. A `tidy` draft has no tile that is too long, is kin to another or shows
 * a name, no two categories that are alike, and no decoy but the one laid.
 */
export class Draft {
  /** By level. @type {Map<string | null, Part>} */
  #parts = new Map();
  /** The mask of tiles that each category of the bank claims. @type {Map<Category, number>} */
  #claimed = new Map();
  /** The tiles, and what lies behind their wordplay: after HIKE, no BIKE and no LIKE. */
  #shown = new Set();
  /** @type {Category | null} */
  decoy = null;
  /** The mask of the decoy's tiles. */
  #laid = 0;
  #barred;
  /** @type {Link[]} */
  #herrings = [];

  /** @param {Bank} bank @param {Set<Category>} ready @param {Set<string>} resting words @param {() => number} random @param {boolean} tidy */
  constructor(bank, ready, resting, random, tidy) {
    this.bank = bank;
    this.ready = ready;
    this.resting = resting;
    this.random = random;
    this.tidy = tidy;
    this.#barred = new Set(tidy ? bank.long : []);
  }

  /** @template T @param {T[]} options */
  pick(options) {
    return options[Math.floor(this.random() * options.length)];
  }

  /** @param {Category} category */
  addCategory(category) {
    if (!this.#admits(category)) return false;
    if (!this.#has(category)) this.#parts.set(category.level, { category, tiles: [] });
    if (this.tidy) for (const word of category.giveaways) this.#barred.add(word);
    return true;
  }

  /** Follow a link from a chosen category. Unless `plain`, one that rests on `also` will do. @param {boolean} plain */
  addHerring(plain, byMeaning = false) {
    const strong = this.#links(true).filter(
      (link) => (link.claimant.byMeaning || !byMeaning) && !(plain && this.#tangles(link)),
    );
    return this.#follow(strong) || (!plain && this.#follow(this.#links(false)));
  }

  /** Put four of a decoy's words in their homes. @param {Category} decoy @param {Lodging[]} layout */
  lay(decoy, layout) {
    this.decoy = decoy;
    return (
      layout.every(({ home }) => this.addCategory(home)) &&
      layout.every(({ word, home }) => {
        this.#laid |= this.#nextBit(home);
        return this.#addTile(home, word);
      })
    );
  }

  /** @param {number} word @param {Category} owner */
  canForce(word, owner) {
    return this.#tilesOf(owner).length < MOST_FORCED && this.#isFree(word) && this.#admits(owner);
  }

  /**
   * Complete the groups with words that set no further herring, as far as the bank has them.
   * @param {(short: number) => boolean} suits would a board of this shortness do?
   */
  fill(suits) {
    const parts = this.parts();
    const spares = parts.map(({ category }) => this.#spares(category));
    if (this.tidy && parts.some(({ tiles }, at) => tiles.length + spares[at].length < GROUP_SIZE))
      return false;
    for (let left = SHUFFLES; left > 0; left--) {
      const orders = spares.map((words) => shuffled(words, this.random));
      const likely = parts.flatMap(({ tiles }, at) => tiles.concat(orders[at]).slice(0, GROUP_SIZE));
      if (suits(shortness(likely.map((word) => this.bank.words[word])))) {
        return parts.every((part, at) => this.#complete(part, orders[at]));
      }
    }
    return false;
  }

  /** Is a purple tile a herring? */
  get purpleStrays() {
    return this.#herrings.some(({ owner }) => owner.level === "purple");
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

  /** Its words that are free, and that no other group claims. @param {Category} category */
  #spares(category) {
    const isOwn = (/** @type {Category} */ claimant) => claimant === category || !this.#has(claimant);
    return category.words.filter((word) => this.#isFree(word) && this.bank.claimants[word].every(isOwn));
  }

  /** @param {Part} part @param {number[]} spares */
  #complete({ category, tiles }, spares) {
    const more = this.tidy ? [] : shuffled(category.words, this.random);
    for (const word of spares.concat(more)) this.#addTile(category, word);
    tiles.sort((one, other) => one - other);
    return tiles.length === GROUP_SIZE;
  }

  /** @param {boolean} strong */
  #links(strong) {
    return this.parts().flatMap(({ category }) => linksOf(this.bank, category, strong));
  }

  /** Would it make a chain of herrings, or a second purple stray? The judge passes few such boards. @param {Link} link */
  #tangles({ owner, claimant }) {
    const isChained = this.#herrings.some((other) => owner === other.claimant || claimant === other.owner);
    return isChained || (owner.level === "purple" && this.purpleStrays);
  }

  /** @param {Link[]} links */
  #follow(links) {
    const link = shuffled(links, this.random).find(
      ({ word, owner, claimant }) => this.#admits(claimant) && this.canForce(word, owner),
    );
    if (!link) return false;
    this.#herrings.push(link);
    return (
      this.addCategory(link.claimant) && this.addCategory(link.owner) && this.#addTile(link.owner, link.word)
    );
  }

  /** @param {Category} category */
  #admits(category) {
    if (this.#parts.has(category.level)) return this.#has(category);
    const clashes = (/** @type {Part} */ part) =>
      part.tiles.some((word) => category.giveaways.includes(word)) ||
      areAlike(this.bank, category, part.category);
    return (
      this.ready.has(category) &&
      category !== this.decoy &&
      !(this.tidy && [...this.#parts.values()].some(clashes))
    );
  }

  /** @param {number} word */
  #isFree(word) {
    return !this.#barred.has(word) && !this.resting.has(this.bank.words[word]);
  }

  /** Would this tile give the decoy a fifth, show another, or let an outsider take a group? @param {Category} claimant @param {number} bit */
  #intrudes(claimant, bit) {
    const mask = (this.#claimed.get(claimant) ?? 0) | bit;
    if (claimant === this.decoy) return size(mask) > GROUP_SIZE;
    if (size(mask) < GROUP_SIZE || this.#has(claimant)) return false;
    if (takesAGroup(claimant, mask)) return true;
    return claimant.showy && !INTENDED.includes(mask) && (mask & ~this.#laid) !== 0;
  }

  /** @param {Category} category */
  #nextBit(category) {
    return 1 << (GROUP_SIZE * LEVELS.indexOf(category.level ?? "") + this.#tilesOf(category).length);
  }

  /** @param {Category} category @param {number} word */
  #addTile(category, word) {
    const tiles = this.#tilesOf(category);
    if (tiles.length === GROUP_SIZE || !this.#isFree(word)) return false;
    const claimants = this.bank.claimants[word];
    const bit = this.#nextBit(category);
    const text = this.bank.words[word];
    const shown = [text, category.readings[category.words.indexOf(word)]?.[0] ?? text];
    const isUntidy = () =>
      shown.some((it) => this.#shown.has(it)) || claimants.some((it) => this.#intrudes(it, bit));
    if (this.tidy && isUntidy()) return false;

    tiles.push(word);
    for (const it of shown) this.#shown.add(it);
    for (const claimant of claimants) this.#claimed.set(claimant, (this.#claimed.get(claimant) ?? 0) | bit);
    for (const barred of this.tidy ? [word, ...this.bank.kin[word]] : [word]) this.#barred.add(barred);
    return true;
  }
}
