// What has been typed into the maker, and the faults that keep it from being a board.

import { isList, isRecord } from "../../json.js";
import { GROUP_SIZE, LEVELS } from "../rules.js";
import { asText, asWord, identity } from "./words.js";

/** @typedef {{name: string, words: string[]}} DraftGroup */
/** @typedef {{title: string, author: string, groups: DraftGroup[]}} Draft the groups are in level order */

/** The limits of a puzzle file, so that an operator can import any board that is made here. */
const LONGEST_TILE = 40;
const LONGEST_TEXT = 200;
/** The letters that a phone's tile shows on a line at full size. */
const LONGEST_FIT = 11;
/** With more letters than this on a line, the type is about half size. */
const LONGEST_READABLE = 20;

/** @returns {Draft} */
export function emptyDraft() {
  return {
    title: "",
    author: "",
    groups: LEVELS.map(() => ({ name: "", words: Array(GROUP_SIZE).fill("") })),
  };
}

/** @param {unknown} value @returns {value is string} */
const isText = (value) => typeof value === "string";

/** @param {unknown} value @returns {value is DraftGroup} */
const isGroup = (value) => isRecord(value) && isText(value.name) && isList(value.words, isText, GROUP_SIZE);

/** @param {unknown} value @returns {value is Draft} */
export function isDraft(value) {
  return (
    isRecord(value) &&
    isText(value.title) &&
    isText(value.author) &&
    isList(value.groups, isGroup, LEVELS.length)
  );
}

/** The draft as its board would show it. @param {Draft} draft @returns {Draft} */
export function tidied({ title, author, groups }) {
  return {
    title: asText(title),
    author: asText(author),
    groups: groups.map(({ name, words }) => ({ name: asText(name), words: words.map(asWord) })),
  };
}

/** @param {Draft} draft */
export function isBlank({ title, author, groups }) {
  return !title && !author && groups.every(({ name, words }) => !name && !words.some(Boolean));
}

/** Will a phone show it at full size? A tile wraps at spaces, onto two lines. @param {string} word */
export function fitsATile(word) {
  const parts = word.split(" ");
  const fits = (/** @type {string[]} */ line) => [...line.join(" ")].length <= LONGEST_FIT;
  return parts.some((_, cut) => fits(parts.slice(0, cut)) && fits(parts.slice(cut)));
}

/** Will a phone show it too small to read? @param {string} word */
export function isUnreadable(word) {
  return word.split(" ").some((part) => [...part].length > LONGEST_READABLE);
}

/**
 * @typedef {object} Fault
 * @property {string} field its id: `title`, `author`, `name-0` to `name-3`, or `tile-0` to `tile-15`
 * @property {string} message
 * @property {boolean} [isEmpty] is it only that nothing has been typed there yet?
 */

/** Everything that must be mended before the board can be played, in the order of the page. @param {Draft} draft tidied @returns {Fault[]} */
export function faultsOf({ title, author, groups }) {
  const tiles = groups.flatMap(({ words }) => words);
  const names = groups.map(({ name }) => name.toUpperCase());

  /** @param {number} at */
  function nameFault(at) {
    const first = names.indexOf(names[at]);
    if (!names[at]) return "Say what links these four words.";
    return first < at
      ? `The ${LEVELS[first]} group has this name too.`
      : overLimit(groups[at].name, LONGEST_TEXT);
  }

  /** @param {string} word @param {number} at */
  function tileFault(word, at) {
    if (!word) return "Type a word here.";
    if (word.includes(";")) return "A tile cannot hold a semicolon.";
    const first = tiles.findIndex((other) => identity(other) === identity(word));
    if (first === at) return overLimit(word, LONGEST_TILE);
    const spelling = tiles[first] === word ? "" : `, as ${tiles[first]}`;
    return `Already in the ${LEVELS[Math.floor(first / GROUP_SIZE)]} group${spelling}.`;
  }

  return [
    ...groups.flatMap(({ name, words }, group) => [
      { field: `name-${group}`, message: nameFault(group), isEmpty: !name },
      ...words.map((word, place) => {
        const at = group * GROUP_SIZE + place;
        return { field: `tile-${at}`, message: tileFault(word, at), isEmpty: !word };
      }),
    ]),
    { field: "title", message: overLimit(title, LONGEST_TEXT) },
    { field: "author", message: overLimit(author, LONGEST_TEXT) },
  ].filter(({ message }) => message);
}

/** @param {string} text @param {number} limit */
function overLimit(text, limit) {
  const { length } = [...text];
  return length > limit ? `Too long: ${length} characters, and the most is ${limit}.` : "";
}
