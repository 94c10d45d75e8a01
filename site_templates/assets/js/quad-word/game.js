// Quad Word as the rest of the site sees it.

/** @import { Rules } from "../games.js" */
/** @import { Game, Puzzle } from "./rules.js" */

import { allDiffer, isList, isRecord } from "../json.js";
import { BOARDS, GUESSES, result, solvedAt } from "./rules.js";

const LONGEST_LINE = 30;

/** @param {unknown} value @returns {value is string} */
function isWord(value) {
  return typeof value === "string" && /^[A-Z]{5}$/.test(value);
}

/** @param {unknown} value @returns {value is Puzzle} */
function isPuzzle(value) {
  return (
    isRecord(value) &&
    isList(value.answers, isWord, BOARDS) &&
    allDiffer(value.answers) &&
    (value.line === undefined || isList(value.line, isWord, 0, LONGEST_LINE))
  );
}

/** @param {unknown} value @returns {value is Game} */
function isGame(value) {
  return (
    isRecord(value) &&
    isPuzzle(value.puzzle) &&
    isList(value.guesses, isWord, 0, GUESSES) &&
    allDiffer(value.guesses)
  );
}

/** @param {Game} game @param {boolean} shapes */
function shareText(game, shapes) {
  const missed = shapes ? "❌" : "🟥";
  const [a, b, c, d] = solvedAt(game).map((guess) => (guess ? `${guess}\uFE0F\u20E3` : missed));
  return `${a}${b}\n${c}${d}`;
}

/** @type {Rules<Game>} */
export const quadWord = {
  id: "quad-word",
  name: "Quad Word",
  practiceName: "Practice",
  scores: [4, 5, 6, 7, 8, 9],
  isPuzzle,
  isGame,
  begin: (puzzle) => ({ puzzle, guesses: [] }),
  result,
  describe: (result) => (result === "lost" ? "Out of guesses" : `Solved in ${result}`),
  progress: (game) => `${game.guesses.length} of ${GUESSES} guesses used`,
  par: (puzzle) => puzzle.line?.length,
  shareText,
  pack: (puzzle) => puzzle.answers,
  unpack: (answers) => ({ answers }),
};
