// A finished draft as a puzzle, with all that its players are told afterwards.

/** @import { Category } from "../bank.js" */
/** @import { Puzzle, Trap } from "../rules.js" */
/** @import { Check } from "./check.js" */
/** @import { Draft } from "./draft.js" */
/** @import { Lookup } from "./lookup.js" */

import { LEVELS } from "../rules.js";
import { check, isPlainDecoy } from "./check.js";

/**
 * @param {Draft} draft tidied, and without faults
 * @param {Lookup | null} lookup null if the bank has not loaded
 * @returns {Puzzle}
 */
export function puzzleOf({ title, author, groups }, lookup) {
  const checked = lookup && check(lookup, groups);
  return {
    title,
    author,
    groups: groups.map((group, at) => {
      const category = checked?.categories[at];
      const notes = lookup && category ? notesOn(group.words, category, lookup) : [];
      return { level: LEVELS[at], ...group, ...(notes.length > 0 && { notes: Object.fromEntries(notes) }) };
    }),
    // The explanation says why each trap leads nowhere, which is untrue if there is a second split.
    traps:
      checked && !checked.rival
        ? plainTraps(
            checked,
            groups.map(({ words }) => words),
          )
        : [],
    unproved: !checked?.isProved,
  };
}

/** The wordplay in those that are the category's own. @param {string[]} words @param {Category} category @param {Lookup} lookup */
function notesOn(words, category, lookup) {
  const notes = words.map((word) => [
    word,
    category.readings[category.words.indexOf(lookup.number(word))]?.[1],
  ]);
  return notes.filter(([, note]) => note);
}

/** The traps that everybody would agree with. A decoy within a group or another decoy adds nothing. @param {Check} checked @param {string[][]} groups */
function plainTraps({ decoys, herrings }, groups) {
  /** @type {Trap[]} */
  const traps = [];
  for (const { name, plain } of decoys.filter(isPlainDecoy)) {
    const told = [...groups, ...traps.map(({ tiles }) => tiles)];
    if (!told.some((some) => plain.every((word) => some.includes(word))))
      traps.push({ claimant: name, tiles: plain });
  }
  return traps.concat(
    herrings.flatMap(({ name, plain }) => plain.map((word) => ({ claimant: name, tiles: [word] }))),
  );
}
