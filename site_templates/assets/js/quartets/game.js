// Quartets as the rest of the site sees it.

/** @import { Daily, Rules } from "../games.js" */
/** @import { Game, Group, Hint, Puzzle, Trap } from "./rules.js" */

import { allDiffer, isList, isRecord } from "../json.js";
import { counted } from "../phrases.js";
import { pack, unpack } from "./link.js";
import {
  found,
  GROUP_SIZE,
  groupOf,
  HINT_STEPS,
  LEVELS,
  MOST_MISTAKES,
  result,
  submit,
  TILES,
  tilesOf,
} from "./rules.js";

const LONGEST_TEXT = 500;
const MOST_TRAPS = 200;

const SQUARES = ["🟨", "🟩", "🟦", "🟪"];
const SHAPES = ["⭐", "🟢", "🔷", "🟪"];

/** @param {unknown} value @returns {value is string} */
function isText(value) {
  return typeof value === "string" && value.trim() !== "" && value.length <= LONGEST_TEXT;
}

/** @param {unknown} value @returns {value is Group} */
function isGroup(value) {
  return (
    isRecord(value) &&
    isText(value.name) &&
    isList(value.words, isText, GROUP_SIZE) &&
    (value.notes === undefined || (isRecord(value.notes) && Object.values(value.notes).every(isText)))
  );
}

/** @param {unknown} value @returns {value is Trap} */
function isTrap(value) {
  return (
    isRecord(value) &&
    isText(value.claimant) &&
    isList(value.tiles, isText, 1, TILES) &&
    (value.notes === undefined || isList(value.notes, isText, 0, TILES))
  );
}

/** @param {unknown} value @returns {value is Puzzle} */
function isPuzzle(value) {
  if (!isRecord(value) || !isList(value.groups, isGroup, LEVELS.length)) return false;
  const tiles = value.groups.flatMap((group) => group.words);
  return (
    value.groups.every((group, index) => group.level === LEVELS[index]) &&
    allDiffer(tiles) &&
    [undefined, 1, 2, 3, 4, 5].some((known) => known === value.difficulty) &&
    [value.title, value.author].every((text) => text === undefined || isText(text)) &&
    isList(value.traps, isTrap, 0, MOST_TRAPS) &&
    value.traps.every((trap) => allDiffer(trap.tiles) && trap.tiles.every((tile) => tiles.includes(tile)))
  );
}

/** @param {unknown} value @returns {value is Hint} */
function isHint(value) {
  return (
    Array.isArray(value) && value.length === 2 && LEVELS.includes(value[0]) && [0, 1, 2].includes(value[1])
  );
}

/** @param {Puzzle} puzzle @returns {Game} */
function begin(puzzle) {
  return { puzzle, guesses: [], pencil: [] };
}

/** A saved game is sound if the rules would have allowed each of its guesses. @param {unknown} value @returns {value is Game} */
function isGame(value) {
  if (!isRecord(value) || !isPuzzle(value.puzzle)) return false;
  /** @param {number} length @returns {(value: unknown) => value is string[]} */
  const isTexts = (length) => (value) => isList(value, isText, length);
  const tiles = tilesOf(value.puzzle);
  const { hints = [], unlimited } = value;
  const start = { ...begin(value.puzzle), ...(unlimited === true && { unlimited }) };
  return (
    isList(hints, isHint, 0, LEVELS.length * HINT_STEPS) &&
    allDiffer(hints.map(String)) &&
    isList(value.pencil, isTexts(2), 0, TILES) &&
    value.pencil.every(([tile, level]) => tiles.includes(tile) && LEVELS.includes(level)) &&
    isList(value.guesses, isTexts(GROUP_SIZE), 0, LEVELS.length + MOST_MISTAKES) &&
    value.guesses.reduce(submit, start).guesses.length === value.guesses.length
  );
}

/** @param {Game} game @param {boolean} shapes */
function shareText({ puzzle, guesses }, shapes) {
  const symbols = shapes ? SHAPES : SQUARES;
  const symbol = (/** @type {string} */ tile) => symbols[LEVELS.indexOf(groupOf(puzzle, tile).level)];
  return guesses.map((tiles) => tiles.map(symbol).join("")).join("\n");
}

/** @param {import("../games.js").Result} result */
export function describe(result) {
  if (result === "lost") return "Too many mistakes";
  return `Solved with ${result ? counted(result, "mistake") : "no mistakes"}`;
}

/** @param {Daily} daily @returns {Rules<Game>} */
export function rulesFor(daily) {
  return {
    ...daily,
    scores: [0, 1, 2, 3],
    isPuzzle,
    isGame,
    begin,
    result,
    describe,
    progress: (game) => `${found(game).length} of ${LEVELS.length} groups found`,
    facts: (game) => ({
      order: found(game)
        .map(({ level }) => level[0])
        .join(""),
      difficulty: game.puzzle.difficulty,
    }),
    canPlayOn: true,
    shareText,
    pack,
    unpack,
  };
}
