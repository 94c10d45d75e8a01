// What the maker says under a group's four words: the bank's notes on them, and its offers.

/** @import { Category } from "../bank.js" */
/** @import { Check } from "./check.js" */
/** @import { DraftGroup } from "./draft.js" */
/** @import { Lookup } from "./lookup.js" */

import { listed } from "../../phrases.js";
import { element } from "../../ui/dom.js";
import { LEVELS } from "../rules.js";
import { fitsATile, isUnreadable } from "./draft.js";
import { ideas, likelyCategories, spareWords } from "./offers.js";

/** Each visit has ideas of its own. */
const SEED = `${Math.random()}`;

/** @param {string} name */
export const quoted = (name) => (/^the \w+ group$/.test(name) ? name : `“${name}”`);

/** @param {string} kind @param {string} text */
const note = (kind, text) => element("li", { "data-note": kind }, text);

/** @param {string[]} words the group's, less any with a fault or still being typed @param {number} at @param {Check | null} checked */
export function notesOn(words, at, checked) {
  const notes = [];
  for (const [group, { name, tiles, plain }] of checked?.herrings.entries() ?? []) {
    const claimed = words.filter((word) => group !== at && tiles.includes(word));
    const verb = claimed.every((word) => plain.includes(word))
      ? `also fit${claimed.length > 1 ? "" : "s"}`
      : "might also fit";
    if (claimed.length) notes.push(note("trap", `${listed(claimed)} ${verb} ${quoted(name)}.`));
  }
  for (const word of words.filter((it) => checked?.misfits.includes(it)))
    notes.push(note("warning", `${word} does not follow this group’s rule.`));
  const unknown = words.filter((word) => checked?.unknown.includes(word));
  if (unknown.length) notes.push(note("unknown", `Not in the bank, so not checked: ${listed(unknown)}.`));
  const tiny = words.filter(isUnreadable);
  if (tiny.length)
    notes.push(note("warning", `Too long to read on a phone: ${listed(tiny)}. Shorten it, or add a space.`));
  const long = words.filter((word) => !fitsATile(word) && !isUnreadable(word));
  if (long.length) notes.push(note("long", `A phone will show ${listed(long)} in small type.`));
  return notes;
}

/**
 * Buttons with `data-name` name the group, those with `data-word` fill a gap, and `data-more` turns the page.
 * @param {Lookup} lookup @param {DraftGroup[]} groups @param {number} at
 * @param {number} page how often more has been asked for
 */
export function offersTo(lookup, groups, at, page) {
  const { name, words } = groups[at];
  const more = (/** @type {string} */ text) =>
    element("button", { class: "link", type: "button", "data-more": true }, text);
  /** @param {Category} it */
  const category = (it) =>
    element("button", { class: "offer", type: "button", "data-name": it.name }, it.name);
  const heading = (/** @type {string} */ text) => element("p", {}, text);

  if (!name && !words.some(Boolean)) {
    if (page === 0) return [more("Suggest a category")];
    const found = ideas(lookup, groups, at, SEED, page - 1);
    return found.length
      ? [heading("How about one of these?"), ...found.map(category), more("More ideas")]
      : [heading("The bank has no more of this colour.")];
  }
  const named = lookup.named(name);
  if (!named) {
    if (name && lookup.categoryOf(groups[at], LEVELS[at])) return [];
    const likely = likelyCategories(lookup, groups[at]);
    const why = words.includes("") ? "to see words for it" : "for a fuller check";
    const what = name ? "Rename this group" : "Choose a category";
    return likely.length ? [heading(`${what} ${why}:`), ...likely.map(category)] : [];
  }
  if (!words.includes("")) return [];
  const spare = spareWords(lookup, groups, at, named, page);
  const word = (/** @type {string} */ it) =>
    element(
      "button",
      { class: "offer word", type: "button", "data-word": it },
      it,
      ...(spare.traps.includes(it) ? [" ", element("small", {}, "trap")] : []),
    );
  if (spare.words.length === 0) return [];
  return [
    heading("Add a word from the bank:"),
    ...spare.words.map(word),
    ...(spare.hasMore ? [more("More words")] : []),
  ];
}
