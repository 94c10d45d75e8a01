// What the rest of the site knows of a game. Each game's `game.js` has a `rulesFor(daily)` that returns its `Rules`.

/** @import { Schedule } from "./schedule.js" */

/**
 * How a game ended: the score of a win (lower is better), or "lost".
 * @typedef {number | "lost"} Result
 */

/** @typedef {{puzzle: unknown, guesses: unknown[]}} AnyGame */

/**
 * A game in a mode on a schedule, as the bake hands it over.
 * @typedef {object} Daily
 * @property {string} id its folder in the site and in the data, and its name in storage
 * @property {string} game the folder of its scripts
 * @property {string} name
 * @property {string} practiceName what its unlimited games are called
 * @property {any} mode the values of its mode, if its game needs any
 * @property {Schedule} schedule
 * @property {string | null} launch the date of No. 1, if the operator set one
 */

/**
 * Every function is pure.
 * @template {AnyGame} G
 * @typedef {object} Play
 * @property {number[]} scores every score that a win can have
 * @property {(value: unknown) => value is G["puzzle"]} isPuzzle
 * @property {(value: unknown) => value is G} isGame
 * @property {(puzzle: G["puzzle"]) => G} begin
 * @property {(game: G) => Result | null} result null until the game is over
 * @property {(result: Result) => string} describe
 * @property {(game: G) => string} progress how an unfinished game stands
 * @property {(puzzle: G["puzzle"]) => number | undefined} [par] the score to beat, if the puzzle has one
 * @property {(puzzle: G["puzzle"]) => string | undefined} [otherMode] its mode, if that is not the daily's
 * @property {(game: G, shapes: boolean) => string} shareText the game without its words
 * @property {(puzzle: G["puzzle"]) => unknown} pack the puzzle in brief, for a link
 * @property {(packed: unknown) => unknown} unpack the reverse; `isPuzzle` judges what comes out
 */

/** @template {AnyGame} G @typedef {Daily & Play<G>} Rules */

export {};
