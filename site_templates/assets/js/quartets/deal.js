// Deals a free board as the generator composes a daily: draft, judge, and throw away.

/** @import { Aim } from "./aims.js" */
/** @import { Bank, Category } from "./bank.js" */
/** @import { Part } from "./draft.js" */
/** @import { Recent } from "./recent.js" */
/** @import { Puzzle } from "./rules.js" */

import { shuffled } from "../chance.js";
import { aims } from "./aims.js";
import { INTENDED, size } from "./count.js";
import { Draft } from "./draft.js";
import { homesOf, layouts } from "./homes.js";
import {
  claimsOn,
  difficulty,
  findFlaw,
  findTraps,
  SECOND_SPLIT,
  shortness,
  visibleDecoys,
} from "./judge.js";
import { GROUP_SIZE, LEVELS } from "./rules.js";

const ATTEMPTS = 200;
const LAYOUTS_EACH = 4;
/** Boards without rhymes after a rhyme, and so on. */
const KIND_REST = 2;
/** The share of a level that may rest for that reason. */
const MOST_STALE = 0.5;

/**
 * A board with exactly one split, or null if the bank has none.
 * @param {Bank} bank
 * @param {Recent} recent what this player has seen
 * @param {() => number} random
 * @returns {Puzzle | null}
 */
export function deal(bank, recent, random) {
  const { week, decoyShare } = bank.policy;
  const wanted = week[Math.floor(random() * week.length)];
  for (const aim of aims(bank.policy, random() < decoyShare)) {
    const { levels, words, decoys } = inPlay(bank, recent, aim);
    if (levels.some((categories) => categories.length === 0)) continue;
    const isNear = (/** @type {number} */ estimate) =>
      wanted === null || Math.abs(estimate - wanted) <= aim.slack;
    const ready = new Set(levels.flat());
    const start = () => new Draft(bank, ready, words, random, !aim.untidy);
    const drafts = aim.decoy
      ? roundDecoys(start, shuffled(decoys, random), aim)
      : roundHerrings(start, levels, aim);
    for (const draft of drafts) {
      const addAny = (/** @type {string} */ level) =>
        draft.addCategory(draft.pick(levels[LEVELS.indexOf(level)]));
      const suits = (/** @type {number} */ short) =>
        isNear(difficulty(draft.parts(), draft.purpleStrays, short));
      const isWhole = draft.freeLevels().every(addAny) && [0, 1, 2].some(suits) && draft.fill(suits);
      const puzzle = isWhole && passed(bank, draft.parts(), aim);
      if (puzzle && isNear(puzzle.difficulty) && tellsNoOtherDecoy(puzzle, draft)) return puzzle;
    }
  }
  return null;
}

/** Another decoy may claim the same four tiles, and may not have rested. @param {Puzzle} puzzle @param {Draft} draft */
function tellsNoOtherDecoy({ traps }, { decoy }) {
  return !decoy || traps?.[0]?.claimant === decoy.name;
}

/** The categories of each level and the decoys that have rested, and the words that have not. @param {Bank} bank @param {Recent} recent @param {Aim} aim */
function inPlay(bank, recent, aim) {
  const { category, word, decoy } = bank.policy.spacing;
  /** @param {Category[]} some @param {string[]} seen @param {number} rest in boards */
  const rested = (some, seen, rest) => {
    const names = new Set(some.map(({ name }) => name));
    const resting = new Set(seen.filter((name) => names.has(name)).slice(0, rest * aim.rest));
    return some.filter(({ name }) => !resting.has(name));
  };
  const stale = new Set(aim.varied ? ofRecentKinds(bank, recent.names) : []);
  return {
    levels: bank.levels.map((some) => rested(some, recent.names, category).filter((it) => !stale.has(it))),
    words: new Set(recent.words.slice(0, word * aim.rest * GROUP_SIZE * LEVELS.length)),
    decoys: rested(bank.decoys, recent.decoys, decoy),
  };
}

/** The wordplay of a kind that was just seen, and the blanks after a blank, unless there is little else. @param {Bank} bank @param {string[]} recentNames */
function ofRecentKinds({ levels: [, , blue, purple] }, recentNames) {
  const seenWithin = (/** @type {number} */ boards) => (/** @type {Category} */ it) =>
    recentNames.slice(0, boards * LEVELS.length).includes(it.name);
  const kinds = purple.filter(seenWithin(KIND_REST)).map(({ kind }) => kind);
  const alike = purple.filter(({ kind }) => kind && kinds.includes(kind));
  const blanks = blue.filter(({ name }) => name.includes("__"));
  return [
    ...(alike.length <= MOST_STALE * purple.length ? alike : []),
    ...(blanks.some(seenWithin(1)) && blanks.length <= MOST_STALE * blue.length ? blanks : []),
  ];
}

/** Drafts that each start from a decoy. @param {() => Draft} start @param {Category[]} decoys @param {Aim} aim */
function* roundDecoys(start, decoys, aim) {
  const empty = start();
  for (const decoy of decoys) {
    const free = homesOf(empty.bank, decoy, (word, home) => empty.canForce(word, home));
    let tried = 0;
    for (const layout of layouts(shuffled(free, empty.random))) {
      const draft = start();
      if (draft.lay(decoy, layout) && addHerrings(draft, aim.traps - 1, aim)) yield draft;
      if (++tried === LAYOUTS_EACH) break;
    }
  }
}

/** Drafts that each start from any category, and follow its links. @param {() => Draft} start @param {Category[][]} levels @param {Aim} aim */
function* roundHerrings(start, levels, aim) {
  for (let attempt = 0; attempt < ATTEMPTS; attempt++) {
    const draft = start();
    if (draft.addCategory(draft.pick(draft.pick(levels))) && addHerrings(draft, aim.traps, aim)) yield draft;
  }
}

/** Without a decoy, one of them is by meaning. @param {Draft} draft @param {number} count @param {Aim} aim */
function addHerrings(draft, count, aim) {
  const meant = aim.decoy ? -1 : Math.floor(draft.random() * count);
  return Array.from({ length: count }).every((_, turn) =>
    draft.addHerring(Boolean(aim.plain), turn === meant),
  );
}

/** The puzzle, if the board meets the aim. @param {Bank} bank @param {Part[]} parts @param {Aim} aim */
function passed(bank, parts, aim) {
  const claims = claimsOn(bank, parts);
  const flaw = findFlaw(parts, claims);
  if (flaw === SECOND_SPLIT || (flaw && !aim.untidy)) return null;
  if (!aim.untidy && visibleDecoys(parts, claims).map(size).join() !== (aim.decoy ? `${GROUP_SIZE}` : ""))
    return null;

  // Only a category's own words come with their wordplay, so only they are told as traps.
  const isTold = (/** @type {Part} */ { category, tiles }) =>
    tiles.every((word) => category.words.includes(word));
  const traps = findTraps(parts, claims);
  const herrings = traps.filter(({ tiles }) => tiles.length === 1);
  const decoys = traps.filter((trap) => trap.tiles.length > 1 && isTold(trap));
  const decoy = decoys
    .sort((one, other) => Number(other.category.showy) - Number(one.category.showy))
    .slice(0, 1);
  const isMeant = [...decoy, ...herrings].some(
    ({ category, tiles }) => category.byMeaning || (category.showy && tiles.length > 1),
  );
  if (aim.plain && !herrings.every(isTold)) return null;
  if (decoy.length + herrings.length < aim.traps || (aim.traps > 0 && !isMeant)) return null;

  const plain = [...decoy, ...herrings.filter(isTold)];
  const trapped = plain.flatMap(({ tiles }) => tiles);
  const purple = parts[INTENDED.length - 1].tiles;
  return {
    groups: parts.map((part) => group(bank, part)),
    traps: plain.map((part) => trap(bank, part)),
    difficulty: difficulty(
      parts.map(({ category, tiles }) => ({
        category,
        tiles: tiles.filter((word) => trapped.includes(word)),
      })),
      plain.some(({ tiles }) => tiles.length === 1 && purple.includes(tiles[0])),
      shortness(parts.flatMap(({ tiles }) => tiles.map((word) => bank.words[word]))),
    ),
  };
}

/** The tiles as text, and the wordplay in each if the category has any. @param {Bank} bank @param {Part} part */
function spelled(bank, { category: { words, readings }, tiles }) {
  const notes = readings.length ? tiles.map((word) => readings[words.indexOf(word)][1]) : null;
  return { words: tiles.map((word) => bank.words[word]), notes };
}

/** @param {Bank} bank @param {Part} part */
function group(bank, part) {
  const { words, notes } = spelled(bank, part);
  const dealt = { level: part.category.level ?? "", name: part.category.name, words };
  return notes ? { ...dealt, notes: Object.fromEntries(words.map((word, at) => [word, notes[at]])) } : dealt;
}

/** @param {Bank} bank @param {Part} part */
function trap(bank, part) {
  const { words, notes } = spelled(bank, part);
  return { claimant: part.category.name, tiles: words, ...(notes && { notes }) };
}
