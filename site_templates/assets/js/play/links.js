// The fragment of a game's address says which puzzle is meant.

/** @import { AnyGame, Rules } from "../games.js" */

import { decode, encode } from "../json.js";

/** A drawn puzzle takes a few hundred characters. */
export const MAX_CODE_LENGTH = 16_000;

/**
 * @typedef {{to: "today"} | {to: "practice", mode?: string} | {to: "day", date: string} | {to: "shared", code: string}} Route
 */

/** Punctuation that a message leaves after a link is no part of it. @param {string} fragment with its "#" @returns {Route} */
export function route(fragment) {
  const [, name, value = ""] = fragment.match(/^#(\w+)(?:(?:=|%3D)((?:\d+\.)?[\w+/=-]*))?/i) ?? [];
  if (name === "practice")
    return /^[a-z]{1,20}$/.test(value) ? { to: "practice", mode: value } : { to: "practice" };
  if (name === "day") return { to: "day", date: value };
  if (name === "shared") return { to: "shared", code: value };
  return { to: "today" };
}

/**
 * Format 2 is a game's own text. Any other value goes as JSON, in format 1.
 * @template {AnyGame} G @param {Rules<G>} rules @param {G["puzzle"]} puzzle
 */
export function linkCode(rules, puzzle) {
  const packed = rules.pack(puzzle);
  return typeof packed === "string" ? `2.${packed}` : `1.${encode(packed)}`;
}

/**
 * The puzzle that a link carries, or null if it carries none.
 * @template {AnyGame} G
 * @param {Rules<G>} rules
 * @param {string} code
 * @returns {G["puzzle"] | null}
 */
export function linkedPuzzle(rules, code) {
  if (code.length > MAX_CODE_LENGTH || !/^[12]\./.test(code)) return null;
  const puzzle = rules.unpack(code[0] === "1" ? decode(code.slice(2)) : code.slice(2));
  return rules.isPuzzle(puzzle) ? puzzle : null;
}
