/** @import { Result } from "../games.js" */
/** @import { Mark } from "./marks.js" */

import { marks } from "./marks.js";

/** @typedef {{answers: string[], line?: string[]}} Puzzle `line` is the solver's game; its length is par */
/** @typedef {{puzzle: Puzzle, guesses: string[]}} Game */
/** @typedef {{has: (word: string) => boolean}} Guessable */

export const LETTERS = 5;
export const BOARDS = 4;
export const GUESSES = 9;

/** For each board, the number of the guess that solved it, or 0. @param {Game} game */
export function solvedAt({ puzzle, guesses }) {
  return puzzle.answers.map((answer) => guesses.indexOf(answer) + 1);
}

/** The guesses that a board has taken: none after the one that solved it. @param {Game} game @param {number} board */
export function guessesOn(game, board) {
  return game.guesses.slice(0, solvedAt(game)[board] || undefined);
}

/** @param {Game} game @returns {Result | null} */
export function result(game) {
  const solved = solvedAt(game);
  if (!solved.includes(0)) return Math.max(...solved);
  return game.guesses.length >= GUESSES ? "lost" : null;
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
 */
export function keyState({ puzzle, guesses }, letter) {
  const played = guesses.filter((guess) => guess.includes(letter));
  const isOpen = puzzle.answers.map((answer) => !guesses.includes(answer));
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
