// The solver that sets par: a port of the generator's solver.py, held to it by tests/vectors/lines.json.

/** @import { Puzzle } from "./rules.js" */

import { LETTERS, modeOf } from "./rules.js";

/** With no more than this left, a word that cannot be an answer may be the best guess, so all are weighed. */
const FEW_CANDIDATES = 12;
const ALL_GREEN = 2 ** LETTERS - 1;

/**
 * A guess's marks as one number, with a bit for each green and above those a bit for each amber. It builds
 * nothing, as `marks` does, because a game needs up to a million.
 * @param {string} guess @param {string} answer
 */
export function pattern(guess, answer) {
  let greens = 0;
  for (let place = 0; place < LETTERS; place++) {
    if (guess.charCodeAt(place) === answer.charCodeAt(place)) greens |= 1 << place;
  }
  let ambers = 0;
  let taken = greens;
  for (let place = 0; place < LETTERS; place++) {
    if (greens & (1 << place)) continue;
    const letter = guess.charCodeAt(place);
    for (let other = 0; other < LETTERS; other++) {
      if (answer.charCodeAt(other) !== letter || taken & (1 << other)) continue;
      taken |= 1 << other;
      ambers |= 1 << place;
      break;
    }
  }
  return greens | (ambers << LETTERS);
}

/** The words that would have marked `guess` as `answer` did. @param {string[]} words @param {string} guess @param {string} answer */
export function fitting(words, guess, answer) {
  const seen = pattern(guess, answer);
  return words.filter((word) => pattern(guess, word) === seen);
}

/** The different patterns that `guess` could earn from these words. @param {string} guess @param {string[]} words */
export function outcomes(guess, words) {
  const patterns = new Set();
  for (const word of words) patterns.add(pattern(guess, word));
  return patterns;
}

/**
 * A word that is certain; else the one that tells most candidates apart, a likely answer for choice.
 * @param {string[][]} boards the words that fit each @param {string[]} words
 */
function nextGuess(boards, words) {
  const certain = boards.find((fits) => fits.length === 1);
  if (certain) return certain[0];
  const candidates = boards.flat();
  const possible = new Set(candidates);
  const options = candidates.length <= FEW_CANDIDATES ? words : words.filter((word) => possible.has(word));
  const worths = options.map((guess) =>
    boards.reduce((worth, fits) => {
      const patterns = outcomes(guess, fits);
      return worth + (patterns.size + Number(patterns.has(ALL_GREEN))) / fits.length;
    }, 0),
  );
  return options[worths.indexOf(Math.max(...worths))];
}

/**
 * The solver's guesses, from the given ones up to the one that solves the last board.
 * @param {Puzzle} puzzle
 * @param {{answers: string[], opener: string}} list the answers in order, and the first guess, which the bake works out
 */
export function solve(puzzle, list) {
  const { answers, given = [] } = puzzle;
  const words = [...new Set([...list.answers, ...answers, ...given])];
  let boards = answers.map((answer) => ({ answer, fits: words }));
  /** @type {string[]} */
  const line = [];
  while (boards.length) {
    const inView = boards.slice(0, modeOf(puzzle).inTurn ? 1 : undefined).map(({ fits }) => fits);
    const guess = given[line.length] ?? (line.length ? nextGuess(inView, words) : list.opener);
    line.push(guess);
    boards = boards
      .filter(({ answer }) => answer !== guess)
      .map(({ answer, fits }) => ({ answer, fits: fitting(fits, guess, answer) }));
  }
  return line;
}
