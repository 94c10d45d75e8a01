// What the rest of the site knows of a game. Each game's `game.js` has a `rulesFor(daily)` that returns its `Rules`,
// and its `view.js` has a `makeView` that returns its `View`.
// Its `achievements.js`, if it has one, exports its own `ACHIEVEMENTS`.
//
// Hints, giving up and playing on are optional.
// - For hints and giving up, a game puts a `<button id="hint">Hint</button>` among its controls and gives its
//   view `hints`. Its `isGame` checks `hints`, and its `result` is "lost" if the game has `gaveUp`.
// - For playing on, its rules have `canPlayOn`, and its `result` and `isGame` lift their limit for a game that is
//   `unlimited`. The view then needs to know little more: see `onBoard` in play/overtime.js.
// The dialog, the questions, saving, merging, and the count in the result and the share text are shared.

/** @import { Kind } from "./history/saves.js" */
/** @import { Facts } from "./history/wins.js" */
/** @import { Schedule } from "./schedule.js" */

/**
 * How a game ended: the score of a win (lower is better), or "lost".
 * @typedef {number | "lost"} Result
 */

/**
 * What followed a loss. None of it counts.
 * @typedef {object} Overtime
 * @property {"asking" | "playing" | "over"} stage the answers are hidden until it is over
 * @property {unknown[]} guesses
 * @property {unknown[]} hints
 */

/**
 * @typedef {object} AnyGame
 * @property {unknown} puzzle it may have a `title` and an `author`, which the page shows
 * @property {unknown[]} guesses
 * @property {unknown[]} [hints] one value for each hint taken, all different. An import joins two devices' hints,
 *   so `isGame` accepts any of the puzzle's hints, in any order
 * @property {true} [gaveUp]
 * @property {Overtime} [overtime]
 * @property {boolean} [unlimited] never stored: marks the game that a view is given while its player may play on
 */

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
 * @property {(game: G) => Facts} [facts] what its achievements need to know of a win, besides the score, hints and par
 * @property {boolean} [canPlayOn] whether a player who loses may go on before the answers are shown
 * @property {(game: G, shapes: boolean) => string} shareText the game without its words
 * @property {(puzzle: G["puzzle"]) => unknown} pack the puzzle in brief, for a link
 * @property {(packed: unknown) => unknown} unpack the reverse; `isPuzzle` judges what comes out
 */

/** @template {AnyGame} G @typedef {Daily & Play<G>} Rules */

/** What the player has typed, picked or arranged, short of a move. @typedef {Record<string, unknown>} Draft */

/**
 * A hint that can be taken: one button in the Hint dialog.
 * @typedef {object} Offer
 * @property {Node | string} label such as "Board 2"
 * @property {unknown} hint what it adds to the game's `hints`
 * @property {boolean} [closes] whether the dialog closes, because the view's `update` shows and announces the hint
 */

/**
 * What the Hint dialog holds.
 * @typedef {object} Hints
 * @property {string} prompt the line above the offers, such as "Show a letter on which board?"
 * @property {Offer[]} offers
 * @property {(Node | string)[]} given a line for each hint that is still of use, the latest last
 */

/**
 * What a game brings to the page besides its rules. `open`, `update`, `hints` and the view's own moves have the game
 * as it is on the board. `verdict` and `review` have the game that counts.
 * @template {AnyGame} G
 * @typedef {object} View
 * @property {() => Promise<unknown>} prepare loads whatever any game needs
 * @property {(mode?: string) => Promise<G["puzzle"]>} deal makes a practice puzzle, by default in the daily's mode
 * @property {(game: G, kind: Kind, draft: Draft) => void} open draws a game from scratch
 * @property {(game: G) => void} update draws the same game, further on: by a guess, a hint, or its end
 * @property {(game: G) => {headline: string, detail: string}} verdict
 * @property {(game: G) => Node[] | Promise<Node[]>} review rejects if its code cannot be loaded
 * @property {(game: G) => Hints | Promise<Hints>} [hints] rejects if its code cannot be loaded
 */

export {};
