// The game in words: for screen readers, and for the result.

/** @import { Game, Hint, keyState } from "./rules.js" */

import { counted, listed, WON_WITH_HINTS } from "../phrases.js";
import { MARK_NAMES, marks } from "./marks.js";
import { allowance, boardStates, guessesOn, modeOf, result, solvedAt } from "./rules.js";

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
};

/** @param {Game} game */
export function verdict(game) {
  const score = result(game);
  if (typeof score !== "number") {
    const missed = game.puzzle.answers.filter((_, board) => !solvedAt(game)[board]);
    return { headline: "Out of guesses", detail: `You missed ${listed(missed)}.` };
  }
  const par = game.puzzle.line?.length;
  const praise =
    score === modeOf(game.puzzle).guesses ? "Just in time!" : (HEADLINES[score] ?? "Well played!");
  return {
    headline: game.hints?.length ? WON_WITH_HINTS : praise,
    detail: par ? `Solved in ${score}, ${againstPar(score, par)}.` : `Solved in ${score}.`,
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
  const states = boardStates(game);
  const boards = game.puzzle.answers.flatMap((answer, board) => {
    if (solvedAt(game)[board] === game.guesses.length) return `Board ${board + 1} solved.`;
    if (states[board] !== "open") return [];
    if (modeOf(game.puzzle).inTurn && solvedAt(game).includes(game.guesses.length))
      return speakBoard(game, board);
    const earned = marks(guess, answer);
    const counts = /** @type {const} */ (["G", "A"]).flatMap((mark) => {
      const count = earned.filter((other) => other === mark).length;
      return count ? `${count} ${MARK_NAMES[mark]}` : [];
    });
    return `Board ${board + 1}: ${counts.join(", ") || "none"}.`;
  });
  const left =
    game.overtime?.stage === "asking"
      ? "Out of guesses. Play on, or see the answers"
      : guessesLeft(allowance(game) - game.guesses.length);
  return `${guess}. ${boards.join(" ")} ${left}.`;
}

/** "letter 2 is R." @param {Game} game @param {Hint} hint */
export function speakHint({ puzzle }, [board, place]) {
  return `letter ${place + 1} is ${puzzle.answers[board][place]}.`;
}

/** @param {number} left */
export function guessesLeft(left) {
  return `${counted(left, "guess", "guesses")} left`;
}

/** Everything that a board shows. @param {Game} game @param {number} board */
export function speakBoard(game, board) {
  const answer = game.puzzle.answers[board];
  const solved = solvedAt(game)[board];
  if (solved) return `Board ${board + 1}: ${answer}, solved on guess ${solved}.`;
  if (boardStates(game)[board] === "waiting")
    return `Board ${board + 1} opens when board ${board} is solved.`;
  const rows = guessesOn(game, board).map((guess) => {
    const letters = marks(guess, answer).map((mark, place) => `${guess[place]} ${MARK_NAMES[mark]}`);
    return `${guess}: ${letters.join(", ")}.`;
  });
  if (result(game) !== null) rows.unshift(`Missed: the word was ${answer}.`);
  const hints = (game.hints ?? []).flatMap((hint) =>
    hint[0] === board ? ` Hint: ${speakHint(game, hint)}` : [],
  );
  return `Board ${board + 1}. ${rows.join(" ") || "No guesses yet."}${hints.join("")}`;
}

/** What a key's quarters show, or null while they show nothing. @param {ReturnType<typeof keyState>} state */
export function speakKey({ quarters, isSunk }) {
  if (isSunk) return "in no open board";
  return (
    quarters.flatMap((mark, board) => (mark ? `${MARK_NAMES[mark]} on ${board + 1}` : [])).join(", ") || null
  );
}
