/** @import { Mode, Puzzle } from "./rules.js" */

import { isRecord } from "../json.js";
import { marks } from "./marks.js";
import { BOARDS, LETTERS, modeOf } from "./rules.js";
import { solve } from "./solver.js";

/** The given guesses are the least telling of this many random words. */
const POOR_AMONG = 12;
/** A list may hold so many look-alikes that the solver never wins. */
const MOST_DEALS = 5;

/**
 * A mode, as practice deals it.
 * @typedef {object} Offer
 * @property {string} id
 * @property {string} pitch
 * @property {(Mode & {given: number}) | null} rules null for classic
 * @property {string | null} pool a 1 for each of the answers that it deals, else a 0; null if it deals them all
 */

/**
 * @typedef {object} Words
 * @property {Offer[]} modes
 * @property {string[]} answers the words that can be dealt
 * @property {string} opener the solver's first guess
 * @property {boolean} hasMeanings whether the site has a meanings.json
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
    modes: Array.isArray(file.modes) ? file.modes : [],
    answers: file.answers.match(/.{5}/g) ?? [],
    opener: (isRun(file.opener) && file.opener) || all.slice(0, LETTERS),
    hasMeanings: file.meanings === true,
    has: (word) => word.length === LETTERS && holds(all, word),
  };
}

/** Up to `count` different items. @param {string[]} items @param {number} count @param {() => number} random */
function some(items, count, random) {
  const left = [...items];
  return Array.from(
    { length: Math.min(count, left.length) },
    () => left.splice(Math.floor(random() * left.length), 1)[0],
  );
}

/** A practice puzzle, or null if there are too few words. @param {Words} words @param {Offer} offer @param {() => number} random @returns {Puzzle | null} */
export function dealWords(words, { rules, pool }, random) {
  const answers = some(
    words.answers.filter((_, at) => !pool || pool[at] === "1"),
    BOARDS,
    random,
  );
  if (answers.length < BOARDS) return null;
  if (!rules) return { answers };
  const greys = (/** @type {string} */ word) =>
    answers.flatMap((answer) => marks(word, answer)).filter((mark) => mark === "-").length;
  const others = some(
    words.answers.filter((word) => !answers.includes(word)),
    POOR_AMONG,
    random,
  );
  return {
    answers,
    mode: rules,
    given: others.sort((one, other) => greys(other) - greys(one)).slice(0, rules.given),
  };
}

/**
 * A practice puzzle with the solver's line. One that the solver would lose is dealt again, and in the end has no par.
 * @param {Words} words @param {Offer} offer @param {() => number} random @returns {Puzzle | null}
 */
export function dealWithPar(words, offer, random) {
  for (let deals = 1; ; deals++) {
    const puzzle = dealWords(words, offer, random);
    if (!puzzle || deals > MOST_DEALS) return puzzle;
    const line = solve(puzzle, words);
    if (line.length <= modeOf(puzzle).guesses) return { ...puzzle, line };
  }
}
