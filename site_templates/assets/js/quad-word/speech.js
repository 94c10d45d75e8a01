// The game in words: for screen readers, and for the result.

/** @import { Game, keyState } from "./rules.js" */

import { counted, listed } from "../phrases.js";
import { MARK_NAMES, marks } from "./marks.js";
import { GUESSES, guessesOn, result, solvedAt } from "./rules.js";

export const OBJECTIONS = {
  short: "Not enough letters",
  unknown: "Not in the word list",
  repeated: "Already guessed",
};

/** @type {Record<number, string>} */
const HEADLINES = {
  4: "Unheard of!",
  5: "Astonishing!",
  6: "Brilliant!",
  7: "Splendid!",
  8: "Well played!",
  9: "Just in time!",
};

/** @param {Game} game */
export function verdict(game) {
  const score = result(game);
  if (typeof score !== "number") {
    const missed = game.puzzle.answers.filter((answer) => !game.guesses.includes(answer));
    return { headline: "Out of guesses", detail: `You missed ${listed(missed)}.` };
  }
  const par = game.puzzle.line?.length;
  return {
    headline: HEADLINES[score],
    detail: `Solved in ${score}${par ? `, ${againstPar(score, par)}` : ""}.`,
  };
}

/** @param {number} score @param {number} par */
function againstPar(score, par) {
  return score === par ? "level with par" : `${Math.abs(score - par)} ${score < par ? "under" : "over"} par`;
}

/** One short report of the latest guess. @param {Game} game */
export function speakGuess(game) {
  const guess = game.guesses[game.guesses.length - 1];
  if (result(game) !== null) return `${guess}. ${Object.values(verdict(game)).join(" ")}`;
  const boards = game.puzzle.answers.flatMap((answer, board) => {
    if (guess === answer) return `Board ${board + 1} solved.`;
    if (game.guesses.includes(answer)) return [];
    const earned = marks(guess, answer);
    const counts = /** @type {const} */ (["G", "A"]).flatMap((mark) => {
      const count = earned.filter((other) => other === mark).length;
      return count ? `${count} ${MARK_NAMES[mark]}` : [];
    });
    return `Board ${board + 1}: ${counts.join(", ") || "none"}.`;
  });
  return `${guess}. ${boards.join(" ")} ${guessesLeft(game.guesses.length)}.`;
}

/** @param {number} made */
export function guessesLeft(made) {
  return `${counted(GUESSES - made, "guess", "guesses")} left`;
}

/** Everything that a board shows. @param {Game} game @param {number} board */
export function speakBoard(game, board) {
  const answer = game.puzzle.answers[board];
  const solved = solvedAt(game)[board];
  if (solved) return `Board ${board + 1}: ${answer}, solved on guess ${solved}.`;
  const rows = guessesOn(game, board).map((guess) => {
    const letters = marks(guess, answer).map((mark, place) => `${guess[place]} ${MARK_NAMES[mark]}`);
    return `${guess}: ${letters.join(", ")}.`;
  });
  if (result(game) !== null) rows.unshift(`Missed: the word was ${answer}.`);
  return `Board ${board + 1}. ${rows.join(" ") || "No guesses yet."}`;
}

/** What a key's quarters show, or null while they show nothing. @param {ReturnType<typeof keyState>} state */
export function speakKey({ quarters, isSunk }) {
  if (isSunk) return "in no open board";
  return (
    quarters.flatMap((mark, board) => (mark ? `${MARK_NAMES[mark]} on ${board + 1}` : [])).join(", ") || null
  );
}
