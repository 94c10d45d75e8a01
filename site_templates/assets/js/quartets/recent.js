// What a player has seen lately, which free play rests.

/** @import { Puzzle } from "./rules.js" */

import { tilesOf } from "./rules.js";

/** Each list is newest first. @typedef {{names: string[], words: string[], decoys: string[]}} Recent */

/** @type {Recent} */
export const NOTHING_SEEN = { names: [], words: [], decoys: [] };

/** Enough is kept for the default rests, and somewhat more. @param {Recent} recent @param {Puzzle} puzzle @returns {Recent} */
export function after(recent, puzzle) {
  /** @param {string[]} seen @param {string[]} before @param {number} most */
  const newest = (seen, before, most) => [...new Set([...seen, ...before])].slice(0, most);
  const decoys = puzzle.traps.filter(({ tiles }) => tiles.length > 1).map(({ claimant }) => claimant);
  return {
    names: newest(
      puzzle.groups.map(({ name }) => name),
      recent.names,
      600,
    ),
    words: newest(tilesOf(puzzle), recent.words, 960),
    decoys: newest(decoys, recent.decoys, 400),
  };
}
