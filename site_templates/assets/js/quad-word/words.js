/** @import { Puzzle } from "./rules.js" */

import { isRecord } from "../json.js";
import { BOARDS, LETTERS } from "./rules.js";

/**
 * @typedef {object} Words
 * @property {string[]} answers the words that can be dealt
 * @property {(word: string) => boolean} has whether a word can be guessed
 */

/** @param {unknown} value @returns {value is string} */
function isRun(value) {
  return typeof value === "string" && value.length % LETTERS === 0 && !/[^A-Z]/.test(value);
}

/** Whether `word` is one of the words run together in `run`. @param {string} run @param {string} word */
function holds(run, word) {
  let at = run.indexOf(word);
  while (at > 0 && at % LETTERS) at = run.indexOf(word, at + 1);
  return at >= 0;
}

/** The lists in words.json, or null if `file` is not that. @param {unknown} file @returns {Words | null} */
export function readWords(file) {
  if (!isRecord(file) || file.format !== 1 || !isRun(file.answers) || !isRun(file.guesses)) return null;
  const all = file.answers + file.guesses;
  return {
    answers: file.answers.match(/.{5}/g) ?? [],
    has: (word) => word.length === LETTERS && holds(all, word),
  };
}

/** Four different answers, or null if there are too few. @param {Words} words @param {() => number} random @returns {Puzzle | null} */
export function dealWords({ answers }, random) {
  if (answers.length < BOARDS) return null;
  const pool = [...answers];
  const take = () => pool.splice(Math.floor(random() * pool.length), 1)[0];
  return { answers: Array.from({ length: BOARDS }, take) };
}
