// New boards on demand, avoiding what this player has seen lately.

/** @import { Recent } from "./recent.js" */
/** @import { Puzzle } from "./rules.js" */

import { isRecord } from "../json.js";
import { Unavailable } from "../play/sessions.js";
import { fetchData, storage } from "../site.js";
import { after, NOTHING_SEEN } from "./recent.js";

/** Release 1 stored only `names`. @param {unknown} value @returns {value is Partial<Recent>} */
function isRecent(value) {
  const isTexts = (/** @type {unknown} */ list) =>
    Array.isArray(list) && list.every((it) => typeof it === "string");
  return isRecord(value) && [value.names, value.words ?? [], value.decoys ?? []].every(isTexts);
}

/** @returns {Recent} */
function recent() {
  return { ...NOTHING_SEEN, ...storage.read("quartets:recent", isRecent) };
}

/** @param {Puzzle} puzzle */
export function remember(puzzle) {
  storage.write("quartets:recent", after(recent(), puzzle));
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
    return () => deal(bank, recent(), Math.random);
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
