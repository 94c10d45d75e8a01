// Where a game's guesses went. A turn is judged only by the answer list and what the boards showed before it.

/** @import { Game } from "./rules.js" */

import { counted, listed } from "../phrases.js";
import { boardStates, result } from "./rules.js";
import { fitting, outcomes } from "./solver.js";

/** A player can be expected to think of this many words for a board, and no more. */
const FEW = 6;

/** @typedef {{board: number, fits: string[]}} Choice the words that an open board could be */
/** @typedef {{turns: number[], text: string}} Lesson turns count from 0 */

/**
 * For each board, the words that fitted it before the first guess, and after each.
 * @param {Game} game @param {string[]} list every word that could have been hidden
 */
export function possibilities({ puzzle, guesses }, list) {
  return puzzle.answers.map((answer) => {
    const stages = [list.includes(answer) ? list : [...list, answer]];
    for (const [turn, guess] of guesses.entries()) stages.push(fitting(stages[turn], guess, answer));
    return stages;
  });
}

/** Would the marks of `guess` show which of these words is hidden? @param {string} guess @param {string[]} fits */
function tellsApart(guess, fits) {
  return outcomes(guess, fits).size === fits.length;
}

/** What to say of a guess that missed while a board was down to a few words, if anything. @param {string} guess @param {Choice} choice @param {string[]} list */
function amongFew(guess, { board, fits }, list) {
  const lead = `Board ${board + 1} could have been ${listed(fits, "disjunction")}.`;
  const wasTry = fits.includes(guess);
  if (fits.length === 2 && !wasTry) return `${lead} Trying either would have settled it.`;
  const better = !tellsApart(guess, fits) && [...fits, ...list].find((word) => tellsApart(word, fits));
  if (better) return `${lead} ${better} would have told them apart.`;
  return wasTry ? `${lead} A fair try, and unlucky.` : null;
}

/** What to say of a guess that was no board's word, if anything. @param {string} guess @param {Choice[]} open @param {string[]} list */
function judge(guess, open, list) {
  const few = open.filter(({ fits }) => fits.length <= FEW).sort((a, b) => a.fits.length - b.fits.length);
  if (few[0]?.fits.length === 1)
    return `Board ${few[0].board + 1} had only one word left, ${few[0].fits[0]}.`;
  if (open.every(({ fits }) => outcomes(guess, fits).size === 1)) {
    const where = open.length > 1 ? "any open board" : `board ${open[0].board + 1}`;
    return `This could tell you nothing new about ${where}.`;
  }
  const choice = few.find(({ fits }) => fits.includes(guess)) ?? few[0];
  return choice ? amongFew(guess, choice, list) : null;
}

/** The turns at which the player's own guess was no board's word. @param {Game} game */
function spentOnClues({ puzzle, guesses }) {
  const { answers, given = [] } = puzzle;
  return guesses.flatMap((guess, turn) => (turn < given.length || answers.includes(guess) ? [] : turn));
}

/** The costly turns. Those with the same lesson share it. @param {Game} game @param {string[]} list @returns {Lesson[]} */
export function lessons(game, list, possible = possibilities(game, list)) {
  /** @type {Map<string, number[]>} */
  const turnsByText = new Map();
  for (const turn of spentOnClues(game)) {
    const open = boardStates({ ...game, guesses: game.guesses.slice(0, turn) }).flatMap((state, board) =>
      state === "open" ? { board, fits: possible[board][turn] } : [],
    );
    // Nobody could have narrowed the list down to a word that is not in it.
    const isFair = open.length > 0 && open.every(({ board }) => list.includes(game.puzzle.answers[board]));
    const text = isFair && judge(game.guesses[turn], open, list);
    if (text) turnsByText.set(text, [...(turnsByText.get(text) ?? []), turn]);
  }
  return [...turnsByText].map(([text, turns]) => ({ turns, text }));
}

/** "Guess 3", "Guesses 3 and 4", "Guesses 3 to 7". @param {number[]} turns */
export function nameTurns(turns) {
  const numbers = turns.map((turn) => `${turn + 1}`);
  const isRun = turns.length > 2 && turns.every((turn, at) => turn === turns[0] + at);
  if (isRun) return `Guesses ${numbers[0]} to ${numbers.at(-1)}`;
  return `${turns.length > 1 ? "Guesses" : "Guess"} ${listed(numbers)}`;
}

/** The game against par, and over par, where the difference went. @param {Game} game @param {string[]} line the solver's game */
export function summary(game, line) {
  const score = result(game);
  const par = `Par is ${line.length}`;
  const lead = typeof score === "number" ? `${par}, and you took ${score}.` : `${par}.`;
  const yours = spentOnClues(game);
  const solvers = spentOnClues({ puzzle: game.puzzle, guesses: line });
  if (yours.length <= solvers.length) return lead;
  const against = solvers.length
    ? `only ${counted(solvers.length, "such guess", "such guesses")}`
    : "no such guess";
  return `${lead} ${nameTurns(yours)} found no word; the computer made ${against}.`;
}
