// Both games, for the pages that deal with more than one.

import { quadWord } from "./quad-word/game.js";
import { quartets } from "./quartets/game.js";

/**
 * How a game ended: the score of a win (lower is better), or "lost".
 * @typedef {number | "lost"} Result
 */

/** @typedef {{puzzle: unknown, guesses: unknown[]}} AnyGame */

/**
 * All that the rest of the site needs to know about a game. Every function is pure.
 * @template {AnyGame} G
 * @typedef {object} Rules
 * @property {string} id its folder, in the site and in the data
 * @property {string} name
 * @property {string} practiceName what its unlimited games are called
 * @property {number[]} scores every score that a win can have
 * @property {(value: unknown) => value is G["puzzle"]} isPuzzle
 * @property {(value: unknown) => value is G} isGame
 * @property {(puzzle: G["puzzle"]) => G} begin
 * @property {(game: G) => Result | null} result null until the game is over
 * @property {(result: Result) => string} describe
 * @property {(game: G) => string} progress how an unfinished game stands
 * @property {(puzzle: G["puzzle"]) => number | undefined} [par] the score to beat, if the puzzle has one
 * @property {(game: G, shapes: boolean) => string} shareText the game without its words
 * @property {(puzzle: G["puzzle"]) => unknown} pack the puzzle in brief, for a link
 * @property {(packed: unknown) => unknown} unpack the reverse; `isPuzzle` judges what comes out
 */

/** @type {Rules<any>[]} */
export const GAMES = [quadWord, quartets];
