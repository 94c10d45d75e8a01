// A link may come from anybody, or from an earlier bank, so its board is checked as the maker checks one.

/** @import { Puzzle } from "./rules.js" */

import { fetchData } from "../site.js";
import { readBank } from "./bank.js";
import { check } from "./make/check.js";
import { Lookup } from "./make/lookup.js";

/** Whether the bank knows the whole board, and finds one split. It rejects if the bank does not load. @param {Puzzle} puzzle */
export async function isProvedByBank({ groups }) {
  return check(new Lookup(readBank(await fetchData("quartets/bank.json"))), groups).isProved;
}
