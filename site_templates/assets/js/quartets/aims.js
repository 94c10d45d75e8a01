// What free play tries for, from the best board to the least. Soundness is never given up.

/** @import { Policy } from "./bank.js" */

/**
 * As in the generator's aims.py. `rest` is the share of each rest that is kept, and `slack` how far the
 * difficulty may be from the one wanted.
 * @typedef {{traps: number, rest: number, slack: number} & Partial<Record<"decoy" | "plain" | "varied" | "untidy", boolean>>} Aim
 */

/** @param {Policy} policy @param {boolean} decoy @returns {Generator<Aim>} */
export function* aims({ traps, leastTraps, decoyTraps }, decoy) {
  const best = { traps, rest: 1, slack: Infinity };
  const kinds = decoy ? [{ ...best, decoy, traps: decoyTraps }, best] : [best];
  // Choosing by chance runs short of decoys sooner than the dailies do, so varied wordplay outlasts the decoy.
  for (const aim of kinds) {
    for (const slack of [0, 1, Infinity]) yield { ...aim, plain: true, varied: true, slack };
  }
  for (const aim of kinds) yield { ...aim, plain: true };
  for (let fewer = traps; fewer >= leastTraps; fewer--) yield { ...best, traps: fewer };
  for (const rest of [0.5, 0]) yield { ...best, traps: leastTraps, rest };
  for (const rest of [0.5, 0]) yield { ...best, traps: 0, rest, untidy: true };
}
