// Deals a free board: draft, judge, throw away, and lower the aim only when the bank cannot meet it.

/** @import { Bank, Category } from "./bank.js" */
/** @import { Part } from "./draft.js" */
/** @import { Puzzle } from "./rules.js" */

import { INTENDED } from "./count.js";
import { Draft } from "./draft.js";
import { claimsOn, findFlaw, SECOND_SPLIT } from "./judge.js";
import { GROUP_SIZE, LEVELS } from "./rules.js";

const TRAPS = 2;
const DECOY_ODDS = 5;
const EXTRA_HERRING_ODDS = 3;
const ATTEMPTS = 300;
/** The share of a level that may be resting. Beyond it, the categories seen longest ago come back. */
const MOST_RESTING = 0.5;
/** Boards without rhymes after a rhyme, and so on. */
const KIND_REST = 2;

/** @typedef {{traps: number} & Partial<Record<"decoy" | "plain" | "varied" | "untidy" | "restless", boolean>>} Aim */

/** From the best board to the least. Soundness is never given up. @type {Aim[]} */
const AIMS = [
  { traps: TRAPS, plain: true, varied: true },
  { traps: TRAPS, plain: true },
  { traps: TRAPS },
  { traps: 1 },
  { traps: 0 },
  { traps: 0, untidy: true },
  { traps: 0, untidy: true, restless: true },
];

/**
 * A board with exactly one split, or null if the bank has none.
 * @param {Bank} bank
 * @param {string[]} recentNames the categories that this player has seen, newest first
 * @param {() => number} random
 * @returns {Puzzle | null}
 */
export function deal(bank, recentNames, random) {
  const dealable = bank.categories.filter(({ words }) => words.length >= GROUP_SIZE);
  const levels = LEVELS.map((level) => dealable.filter((category) => category.level === level));
  const recent = levels.flatMap((categories) => seenLately(categories, recentNames));
  const samey = ofRecentKinds(levels[LEVELS.indexOf("purple")], recentNames);

  const decoyAims = random() * DECOY_ODDS < 1 ? [{ ...AIMS[0], decoy: true }] : [];
  for (const aim of [...decoyAims, ...AIMS]) {
    const resting = new Set(aim.restless ? [] : recent.concat(aim.varied ? samey : []));
    const rested = levels.map((categories) => categories.filter(({ name }) => !resting.has(name)));
    if (rested.some((categories) => categories.length === 0)) continue;
    for (let attempt = 0; attempt < ATTEMPTS; attempt++) {
      const draft = new Draft(bank, resting, random, !aim.untidy);
      const puzzle = build(draft, aim, rested) && passed(bank, draft.parts(), aim);
      if (puzzle) return puzzle;
    }
  }
  return null;
}

/** @param {Category[]} categories of one level @param {string[]} recentNames */
function seenLately(categories, recentNames) {
  const names = new Set(categories.map(({ name }) => name));
  return recentNames.filter((name) => names.has(name)).slice(0, Math.floor(names.size * MOST_RESTING));
}

/**
 * The names of those whose kind of wordplay was just seen, unless the bank has too little else.
 * @param {Category[]} purple @param {string[]} recentNames
 */
function ofRecentKinds(purple, recentNames) {
  const justSeen = recentNames.slice(0, KIND_REST * LEVELS.length);
  const kinds = purple.filter(({ name }) => justSeen.includes(name)).map(({ kind }) => kind);
  const samey = purple.filter(({ kind }) => kind && kinds.includes(kind));
  return samey.length <= MOST_RESTING * purple.length ? samey.map(({ name }) => name) : [];
}

/** @param {Draft} draft @param {Aim} aim @param {Category[][]} rested by level */
function build(draft, aim, rested) {
  const addAny = (/** @type {string} */ level) =>
    draft.addCategory(draft.pick(rested[LEVELS.indexOf(level)]));
  if (!addAny(draft.pick(LEVELS))) return false;
  const herrings = aim.decoy ? aim.traps - 1 : aim.traps;
  const meant = Math.floor(draft.random() * herrings);
  for (let turn = 0; turn < herrings; turn++) {
    if (!draft.addHerring(Boolean(aim.plain), turn === meant)) return false;
  }
  if (aim.decoy && !draft.addDecoy()) return false;
  if (herrings > 0 && draft.random() * EXTRA_HERRING_ODDS < 1) draft.addHerring(true);
  return draft.freeLevels().every(addAny) && draft.fill();
}

/** The puzzle, if the board meets the aim. @param {Bank} bank @param {Part[]} parts @param {Aim} aim */
function passed(bank, parts, aim) {
  const claims = claimsOn(bank, parts);
  const flaw = findFlaw(claims);
  if (flaw === SECOND_SPLIT || (flaw && !aim.untidy)) return null;

  const words = parts.flatMap(({ tiles }) => tiles.map((word) => bank.words[word]));
  const wordsIn = (/** @type {number} */ mask) => words.filter((_, tile) => (mask >> tile) & 1);
  const herrings = claims
    .slice(0, INTENDED.length)
    .flatMap(([category, mask], at) =>
      wordsIn(mask & ~INTENDED[at]).map((word) => ({ category, tiles: [word] })),
    );
  const decoys = claims
    .slice(INTENDED.length)
    .filter(([, mask]) => !INTENDED.includes(mask))
    .map(([category, mask]) => ({ category, tiles: wordsIn(mask) }));
  const traps = [...herrings, ...decoys];
  if (aim.plain && !traps.every(({ category, tiles }) => isPlain(bank, category, tiles))) return null;
  if (!aim.untidy && decoys.length > 0 !== Boolean(aim.decoy)) return null;
  if (aim.traps > 0 && (traps.length < aim.traps || !traps.some(({ category }) => category.byMeaning)))
    return null;
  return {
    groups: parts.map((part) => group(bank, part)),
    traps: traps.map(({ category, tiles }) => ({ claimant: category.name, tiles })),
  };
}

/** Would everybody agree with this trap? @param {Bank} bank @param {Category} claimant @param {string[]} tiles */
function isPlain(bank, { words }, tiles) {
  return tiles.every((tile) => words.some((word) => bank.words[word] === tile));
}

/** @param {Bank} bank @param {Part} part */
function group(bank, { category, tiles }) {
  const { level, name, words, readings } = category;
  const dealt = { level, name, words: tiles.map((word) => bank.words[word]) };
  if (readings.length === 0) return dealt;
  const notes = tiles.map((word) => [bank.words[word], readings[words.indexOf(word)][1]]);
  return { ...dealt, notes: Object.fromEntries(notes) };
}
