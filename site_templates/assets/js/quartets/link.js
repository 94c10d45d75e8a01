// A board in brief, as a shared link carries it. docs/formats.md describes the form.

/** @import { Puzzle } from "./rules.js" */

import { isList } from "../json.js";
import { LEVELS, tilesOf } from "./rules.js";

/** @param {Puzzle} puzzle */
export function pack(puzzle) {
  const tiles = tilesOf(puzzle);
  return [
    puzzle.groups.map(({ name, words, notes }) => (notes ? [name, words, notes] : [name, words])),
    puzzle.traps.map((trap) => [trap.claimant, ...trap.tiles.map((tile) => tiles.indexOf(tile))]),
  ];
}

/** @param {unknown} packed */
export function unpack(packed) {
  if (!isList(packed, Array.isArray, 2) || !packed.every((part) => part.every(Array.isArray))) return null;
  const groups = packed[0].map(([name, words, notes], index) => ({
    level: LEVELS[index],
    name,
    words,
    ...(notes !== undefined && { notes }),
  }));
  const tiles = groups.flatMap((group) => group.words);
  const tileAt = (/** @type {unknown} */ place) => (typeof place === "number" ? tiles[place] : null);
  return {
    groups,
    traps: packed[1].map(([claimant, ...places]) => ({ claimant, tiles: places.map(tileAt) })),
  };
}
