// Quad Word as the rest of the site sees it.

/** @import { Daily, Rules } from "../games.js" */
/** @import { Game, Hint, Mode, Puzzle } from "./rules.js" */

import { allDiffer, isList, isRecord } from "../json.js";
import { allowance, BOARDS, LETTERS, modeOf, result, solvedAt } from "./rules.js";

const LONGEST_LINE = 30;
const MOST_GUESSES = 20;

/** @param {unknown} value @returns {value is string} */
function isWord(value) {
  return typeof value === "string" && /^[A-Z]{5}$/.test(value);
}

/** @param {unknown} value @returns {value is Mode} */
function isMode(value) {
  return (
    isRecord(value) &&
    typeof value.id === "string" &&
    /^[a-z]{1,20}$/.test(value.id) &&
    typeof value.inTurn === "boolean" &&
    Number.isInteger(value.guesses) &&
    Number(value.guesses) >= BOARDS &&
    Number(value.guesses) <= MOST_GUESSES
  );
}

/** @param {unknown} value @returns {value is Puzzle} */
function isPuzzle(value) {
  if (!isRecord(value) || !(value.mode === undefined || isMode(value.mode))) return false;
  const { answers, line = [], given = [] } = value;
  return (
    isList(answers, isWord, BOARDS) &&
    isList(line, isWord, 0, LONGEST_LINE) &&
    isList(given, isWord, 0, modeOf({ mode: value.mode }).guesses - BOARDS) &&
    allDiffer([...answers, ...given])
  );
}

/** @param {unknown} value @returns {value is Hint} */
function isHint(value) {
  /** @param {unknown} item @returns {item is number} */
  const isIndex = (item) => Number.isInteger(item) && Number(item) >= 0;
  return isList(value, isIndex, 2) && value[0] < BOARDS && value[1] < LETTERS;
}

/** @param {unknown} value @returns {value is Game} */
function isGame(value) {
  if (!isRecord(value) || !isPuzzle(value.puzzle)) return false;
  const { puzzle, guesses, hints = [], unlimited } = value;
  return (
    isList(hints, isHint, 0, BOARDS * LETTERS) &&
    allDiffer(hints.map(String)) &&
    isList(guesses, isWord, 0, allowance({ puzzle, unlimited })) &&
    allDiffer(guesses) &&
    (puzzle.given ?? []).every((word, turn) => guesses[turn] === word)
  );
}

/** Where a guess's number can have two digits, all have two, so that the boards still line up. @param {Game} game @param {boolean} shapes */
function shareText(game, shapes) {
  const width = `${modeOf(game.puzzle).guesses}`.length;
  const keycaps = (/** @type {number} */ guess) =>
    `${guess}`.padStart(width, "0").replace(/\d/g, "$&\uFE0F\u20E3");
  const [a, b, c, d] = solvedAt(game).map((guess) =>
    guess ? keycaps(guess) : (shapes ? "❌" : "🟥").repeat(width),
  );
  const gap = width > 1 ? " " : "";
  return `${a}${gap}${b}\n${c}${gap}${d}`;
}

/** @param {Puzzle} puzzle */
function pack({ answers, mode, given = [] }) {
  return mode ? [answers, mode.id, mode.guesses, mode.inTurn, given] : answers;
}

/** @param {unknown} packed */
function unpack(packed) {
  if (!Array.isArray(packed) || !Array.isArray(packed[0])) return { answers: packed };
  const [answers, id, guesses, inTurn, given] = packed;
  return { answers, mode: { id, guesses, inTurn }, given };
}

/** @param {Daily} daily @returns {Rules<Game>} */
export function rulesFor(daily) {
  const own = modeOf(daily);
  const fewest = BOARDS + (daily.mode?.given ?? 0);
  return {
    ...daily,
    scores: Array.from({ length: own.guesses - fewest + 1 }, (_, spare) => fewest + spare),
    isPuzzle,
    isGame,
    begin: (puzzle) => ({ puzzle, guesses: puzzle.given ?? [] }),
    result,
    describe: (result) => (result === "lost" ? "Out of guesses" : `Solved in ${result}`),
    progress: ({ puzzle, guesses }) => `${guesses.length} of ${modeOf(puzzle).guesses} guesses used`,
    par: (puzzle) => puzzle.line?.length,
    otherMode: (puzzle) => (modeOf(puzzle).id === own.id ? undefined : modeOf(puzzle).id),
    canPlayOn: true,
    shareText,
    pack,
    unpack,
  };
}
