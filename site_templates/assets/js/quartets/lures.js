// Which trap a wrong guess fell into.

/** @import { Puzzle } from "./rules.js" */

import { GROUP_SIZE, groupOf } from "./rules.js";

/**
 * @typedef {object} Lure
 * @property {string} claimant
 * @property {string[]} fitting the tiles of the guess that the claimant would take
 * @property {string[]} herrings those of them that its own group does not have; none for a decoy
 */

/**
 * The trap that best explains a guess, or null. It must take at least three of the four, from more than one group.
 * @param {Puzzle} puzzle @param {string[]} guess @returns {Lure | null}
 */
export function lureOf(puzzle, guess) {
  const lures = [...new Set(puzzle.traps.map(({ claimant }) => claimant))].map((claimant) => {
    const own = puzzle.groups.find(({ name }) => name === claimant)?.words;
    const traps = puzzle.traps.filter((trap) => trap.claimant === claimant);
    const trapped = guess.filter((tile) => traps.some(({ tiles }) => tiles.includes(tile)));
    const fitting = guess.filter((tile) => trapped.includes(tile) || own?.includes(tile));
    return { claimant, fitting, herrings: own ? trapped.filter((tile) => !own.includes(tile)) : [] };
  });
  const misleads = (/** @type {Lure} */ { fitting }) =>
    fitting.length >= GROUP_SIZE - 1 && new Set(fitting.map((tile) => groupOf(puzzle, tile))).size > 1;
  return lures.filter(misleads).sort((one, other) => other.fitting.length - one.fitting.length)[0] ?? null;
}
