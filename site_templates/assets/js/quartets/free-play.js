// New boards on demand, avoiding the categories that this player has seen lately.

/** @import { Puzzle } from "./rules.js" */

import { isRecord } from "../json.js";
import { Unavailable } from "../play/sittings.js";
import { fetchData, shelf } from "../site.js";

const REMEMBERED = 240;

/** @param {unknown} value @returns {value is {names: string[]}} */
function isRecent(value) {
  return (
    isRecord(value) && Array.isArray(value.names) && value.names.every((name) => typeof name === "string")
  );
}

/** Newest first. */
function recentNames() {
  return shelf.read("quartets:recent", isRecent)?.names ?? [];
}

/** @param {Puzzle} puzzle */
export function remember(puzzle) {
  const names = new Set([...puzzle.groups.map((group) => group.name), ...recentNames()]);
  shelf.write("quartets:recent", { names: [...names].slice(0, REMEMBERED) });
}

/** @type {(() => Puzzle | null) | undefined} */
let dealer;

/** The bank, and the code that deals from it, load only when a free board is first asked for. */
async function loadDealer() {
  try {
    const [{ readBank }, { deal }, file] = await Promise.all([
      import("./bank.js"),
      import("./deal.js"),
      fetchData("quartets/bank.json"),
    ]);
    const bank = readBank(file);
    return () => deal(bank, recentNames(), Math.random);
  } catch {
    throw Unavailable.unloaded("Free play");
  }
}

export async function dealFreeBoard() {
  dealer ??= await loadDealer();
  const puzzle = dealer();
  if (!puzzle) throw new Unavailable("No free play here", "This site has too few categories to deal from.");
  return puzzle;
}
