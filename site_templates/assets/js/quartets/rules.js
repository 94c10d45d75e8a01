/** @import { AnyGame, Result } from "../games.js" */

import { seeded, shuffled } from "../chance.js";

/** @typedef {{level: string, name: string, words: string[], notes?: Record<string, string>}} Group */
/** @typedef {{claimant: string, tiles: string[], notes?: string[]}} Trap */
/** @typedef {{groups: Group[], traps: Trap[], difficulty?: number, title?: string, author?: string, unproved?: boolean}} Puzzle */
/** A group's level, and a step below `HINT_STEPS`. @typedef {[level: string, step: number]} Hint */
/**
 * @typedef {Omit<AnyGame, "puzzle" | "guesses" | "hints"> &
 *   {puzzle: Puzzle, guesses: string[][], pencil: [tile: string, level: string][], hints?: Hint[]}} Game
 */

export const LEVELS = ["yellow", "green", "blue", "purple"];
export const GROUP_SIZE = 4;
export const TILES = LEVELS.length * GROUP_SIZE;
export const MISTAKES = 4;
/** Even playing on ends somewhere, so that a save has a greatest size. */
export const MOST_MISTAKES = 50;
export const HINT_STEPS = 3;

/** @param {Puzzle} puzzle */
export function tilesOf(puzzle) {
  return puzzle.groups.flatMap((group) => group.words);
}

/** @param {Puzzle} puzzle @param {string} tile one of its tiles */
export function groupOf(puzzle, tile) {
  return /** @type {Group} */ (puzzle.groups.find((group) => group.words.includes(tile)));
}

/** @param {string[]} some @param {string[]} others */
function overlap(some, others) {
  return some.filter((tile) => others.includes(tile)).length;
}

/** @param {Puzzle} puzzle @param {string[]} tiles */
export function judge(puzzle, tiles) {
  const best = Math.max(...puzzle.groups.map((group) => overlap(group.words, tiles)));
  return best === GROUP_SIZE ? "right" : best === GROUP_SIZE - 1 ? "one away" : "wrong";
}

/** The groups found, in the order of finding. @param {Game} game */
export function found({ puzzle, guesses }) {
  return guesses.filter((tiles) => judge(puzzle, tiles) === "right").map(([tile]) => groupOf(puzzle, tile));
}

/** @param {Game} game */
export function mistakes({ puzzle, guesses }) {
  return guesses.filter((tiles) => judge(puzzle, tiles) !== "right");
}

/** The tiles of the groups not yet found. @param {Game} game */
export function looseTiles(game) {
  const gone = found(game);
  return game.puzzle.groups.filter((group) => !gone.includes(group)).flatMap((group) => group.words);
}

/** @param {Game} game @returns {Result | null} */
export function result(game) {
  const count = mistakes(game).length;
  if (game.gaveUp || count >= (game.unlimited ? MOST_MISTAKES : MISTAKES)) return "lost";
  return looseTiles(game).length === 0 ? count : null;
}

/** @param {Game} game @param {string[]} tiles */
export function isRepeat(game, tiles) {
  return game.guesses.some((guess) => overlap(guess, tiles) === GROUP_SIZE);
}

/**
 * The game after submitting `tiles`. A repeated guess, or anything but four loose tiles, changes nothing.
 * @param {Game} game
 * @param {string[]} tiles
 * @returns {Game}
 */
export function submit(game, tiles) {
  const isFour = tiles.length === GROUP_SIZE && overlap(looseTiles(game), tiles) === GROUP_SIZE;
  if (!isFour || result(game) !== null || isRepeat(game, tiles)) return game;
  return { ...game, guesses: [...game.guesses, [...tiles]] };
}

/**
 * The game with `tiles` pencilled as `level`, or rubbed out if all of them were already.
 * @param {Game} game
 * @param {string[]} tiles
 * @param {string} level
 * @returns {Game}
 */
export function pencilIn(game, tiles, level) {
  const marks = new Map(game.pencil);
  const rubOut = tiles.every((tile) => marks.get(tile) === level);
  for (const tile of tiles) {
    if (rubOut) marks.delete(tile);
    else marks.set(tile, level);
  }
  return { ...game, pencil: [...marks] };
}

/** The tiles as everybody first sees them: no group fills a row or a column. @param {Puzzle} puzzle */
export function openingOrder(puzzle) {
  const tiles = tilesOf(puzzle).sort();
  const random = seeded(tiles.join("\n"));
  const places = [0, 1, 2, 3];
  for (;;) {
    const order = shuffled(tiles, random);
    const rows = places.map((row) => places.map((column) => order[row * 4 + column]));
    const columns = places.map((column) => rows.map((row) => row[column]));
    if ([...rows, ...columns].every((line) => judge(puzzle, line) !== "right")) return order;
  }
}
