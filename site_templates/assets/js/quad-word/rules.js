/** @import { Result } from "../games.js" */
/** @import { Mark } from "./marks.js" */

import { marks } from "./marks.js";

/** The values of a mode, from the generator's modes.py. @typedef {{id: string, guesses: number, inTurn: boolean}} Mode */
/**
 * @typedef {object} Puzzle
 * @property {string[]} answers
 * @property {string[]} [line] the solver's game; its length is par
 * @property {string[]} [given] the guesses that are already played
 * @property {Mode} [mode] unless it is classic
 */
/** @typedef {{puzzle: Puzzle, guesses: string[]}} Game */
/** @typedef {{has: (word: string) => boolean}} Guessable */

export const LETTERS = 5;
export const BOARDS = 4;

/** @type {Mode} */
const CLASSIC = { id: "classic", guesses: 9, inTurn: false };

/** @param {{mode?: Mode | null}} puzzle or a daily */
export function modeOf({ mode }) {
  return mode ?? CLASSIC;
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
  const solved = solvedAt(game);
  if (!solved.includes(0)) return Math.max(...solved);
  return game.guesses.length >= modeOf(game.puzzle).guesses ? "lost" : null;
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

/**
 * A key's quarters: the letter's best mark on each open board, else null. It sinks when all of those are grey.
 * @param {Game} game
 * @param {string} letter
 * @param {string[]} states of the boards
 */
export function keyState(game, letter, states = boardStates(game)) {
  const { puzzle, guesses } = game;
  const played = guesses.filter((guess) => guess.includes(letter));
  const isOpen = states.map((state) => state === "open" || state === "missed");
  const quarters = puzzle.answers.map((answer, board) => {
    const earned = played.flatMap((guess) =>
      marks(guess, answer).filter((_, place) => guess[place] === letter),
    );
    const best = /** @type {Mark[]} */ (["G", "A", "-"]).find((mark) => earned.includes(mark));
    return isOpen[board] && best ? best : null;
  });
  const isSunk = isOpen.includes(true) && quarters.every((mark, board) => mark === "-" || !isOpen[board]);
  return { quarters, isSunk };
}

/**
 * How many answers still fitted a board after each guess that it took.
 * @param {Game} game
 * @param {number} board
 * @param {string[]} answers every word that could have been hidden
 */
export function remaining(game, board, answers) {
  const answer = game.puzzle.answers[board];
  let fitting = answers.includes(answer) ? answers : [...answers, answer];
  return guessesOn(game, board).map((guess) => {
    const seen = marks(guess, answer).join("");
    fitting = fitting.filter((word) => marks(guess, word).join("") === seen);
    return fitting.length;
  });
}
