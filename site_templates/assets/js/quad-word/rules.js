/** @import { Overtime, Result } from "../games.js" */
/** @import { Mark } from "./marks.js" */

/** The values of a mode, from the generator's modes.py. @typedef {{id: string, guesses: number, inTurn: boolean}} Mode */
/**
 * @typedef {object} Puzzle
 * @property {string[]} answers
 * @property {string[]} [line] the solver's game; its length is par
 * @property {string[]} [given] the guesses that are already played
 * @property {Mode} [mode] unless it is classic
 * @property {Record<string, unknown>} [meanings] of answers that are not in the site's list
 */
/** A letter that has been shown. Both count from 0. @typedef {[board: number, place: number]} Hint */
/**
 * @typedef {object} Game see `AnyGame` in games.js
 * @property {Puzzle} puzzle
 * @property {string[]} guesses
 * @property {Hint[]} [hints]
 * @property {true} [gaveUp]
 * @property {Overtime} [overtime]
 * @property {boolean} [unlimited]
 */
/** @typedef {{has: (word: string) => boolean}} Guessable */

export const LETTERS = 5;
export const BOARDS = 4;
/** For a player who plays on. Each adds a row to the boards, so there has to be an end. */
const EXTRA_GUESSES = 10;

/** @type {Mode} */
const CLASSIC = { id: "classic", guesses: 9, inTurn: false };

/** @param {{mode?: Mode | null}} puzzle or a daily */
export function modeOf({ mode }) {
  return mode ?? CLASSIC;
}

/** How many guesses the game may have in all. @param {{puzzle: Puzzle, unlimited?: unknown}} game */
export function allowance({ puzzle, unlimited }) {
  return modeOf(puzzle).guesses + (unlimited === true ? EXTRA_GUESSES : 0);
}

/**
 * For each board, the number of the guess that solved it, or 0. Taken in turn, a board whose word was
 * guessed early is solved as soon as it opens.
 * @param {Game} game
 */
export function solvedAt({ puzzle, guesses }) {
  const guessedAt = puzzle.answers.map((answer) => guesses.indexOf(answer) + 1);
  if (!modeOf(puzzle).inTurn) return guessedAt;
  return guessedAt.map((_, board) => {
    const upToHere = guessedAt.slice(0, board + 1);
    return upToHere.includes(0) ? 0 : Math.max(...upToHere);
  });
}

/** A board that is waiting its turn shows nothing. @param {Game} game */
export function boardStates(game) {
  const solved = solvedAt(game);
  const isOver = result(game) !== null;
  return solved.map((guess, board) => {
    if (guess) return "solved";
    if (isOver) return "missed";
    return modeOf(game.puzzle).inTurn && board > solved.indexOf(0) ? "waiting" : "open";
  });
}

/** The guesses that a board shows: none after its own word. @param {Game} game @param {number} board */
export function guessesOn(game, board) {
  if (boardStates(game)[board] === "waiting") return [];
  return game.guesses.slice(0, game.guesses.indexOf(game.puzzle.answers[board]) + 1 || undefined);
}

/** @param {Game} game @returns {Result | null} */
export function result(game) {
  if (game.gaveUp) return "lost";
  const solved = solvedAt(game);
  if (!solved.includes(0)) return Math.max(...solved);
  return game.guesses.length >= allowance(game) ? "lost" : null;
}

/** Why `word` cannot be played, or null if it can. @param {Game} game @param {string} word @param {Guessable} words */
export function objection(game, word, words) {
  if (word.length < LETTERS) return "short";
  if (game.guesses.includes(word)) return "repeated";
  return words.has(word) || game.puzzle.answers.includes(word) ? null : "unknown";
}

/**
 * The game after guessing `word`. A word that cannot be played changes nothing.
 * @param {Game} game
 * @param {string} word
 * @param {Guessable} words
 * @returns {Game}
 */
export function submit(game, word, words) {
  if (result(game) !== null || objection(game, word, words)) return game;
  return { ...game, guesses: [...game.guesses, word] };
}

/** The best mark that a letter has earned in the guesses that have it. @param {string} letter @param {string[]} played @param {string} answer @returns {Mark} */
function bestMark(letter, played, answer) {
  if (!answer.includes(letter)) return "-";
  const isGreen = [...answer].some(
    (own, place) => own === letter && played.some((guess) => guess[place] === own),
  );
  return isGreen ? "G" : "A";
}

/**
 * A key's quarters: the letter's best mark on each open board, else null. A hinted letter counts as green.
 * The key sinks when it is grey on every open board.
 * @param {Game} game
 * @param {string} letter
 * @param {string[]} states of the boards
 */
export function keyState(game, letter, states = boardStates(game)) {
  const { puzzle, guesses, hints = [] } = game;
  const played = guesses.filter((guess) => guess.includes(letter));
  const isOpen = states.map((state) => state === "open" || state === "missed");
  const quarters = puzzle.answers.map((answer, board) => {
    if (!isOpen[board]) return null;
    if (hints.some(([hinted, place]) => hinted === board && answer[place] === letter)) return "G";
    return played.length ? bestMark(letter, played, answer) : null;
  });
  const isSunk = isOpen.includes(true) && quarters.every((mark, board) => mark === "-" || !isOpen[board]);
  return { quarters, isSunk };
}
