// After the game: why this is the only answer, the wordplay spelled out, and the player's guesses in colour.

/** @import { Game, Group, Puzzle } from "./rules.js" */

import { element } from "../ui/dom.js";
import { groupOf } from "./rules.js";
import { explainTraps } from "./traps.js";

/** @param {Puzzle} puzzle @param {string} tile */
function chip(puzzle, tile) {
  const { level } = groupOf(puzzle, tile);
  return element(
    "span",
    { class: "chip", "data-level": level },
    tile,
    element("span", { class: "unseen" }, ` (${level})`),
  );
}

/** @param {Puzzle} puzzle @param {string[]} tiles */
function chips(puzzle, tiles) {
  return tiles.flatMap((tile) => [chip(puzzle, tile), " "]);
}

/** A note, with what stands between double asterisks marked. @param {string} note */
function emphasised(note) {
  return note.split("**").map((part, index) => (index % 2 ? element("mark", {}, part) : part));
}

/** @param {string} text */
function letters(text) {
  return text.toUpperCase().replace(/[-*\s]/g, "");
}

/** @param {Group} group */
function wordplay({ name, level, words, notes }) {
  const spelled = new Map(Object.entries(notes ?? {}));
  const items = words.flatMap((word) => {
    const note = spelled.get(word);
    if (!note) return [];
    const namesItself = letters(note).startsWith(letters(word));
    return element("li", {}, namesItself ? "" : `${word}: `, ...emphasised(note));
  });
  return items.length
    ? [element("h3", {}, name), element("ul", { class: "wordplay", "data-level": level }, ...items)]
    : [];
}

/** @param {Puzzle} puzzle */
function summary({ traps, unproved }) {
  if (unproved) return "This board was not proved, so another arrangement may work too.";
  if (traps.some(({ tiles }) => tiles.length > 1))
    return "Did you see the decoy? It looks like a group, and is not.";
  if (traps.length)
    return "Some words fit in more than one place, but only one arrangement uses all sixteen.";
  return "No traps this time: each word plainly fits only one of the four groups.";
}

/** @param {Game} game */
export function review({ puzzle, guesses }) {
  const traps = explainTraps(puzzle).map(({ tiles, lure, flaw, notes }) =>
    element(
      "li",
      {},
      element("p", {}, ...chips(puzzle, tiles), lure),
      notes.length
        ? element(
            "p",
            { class: "wordplay" },
            ...notes.map((note) => element("span", {}, ...emphasised(note))),
          )
        : "",
      element("p", { class: "aside" }, flaw),
    ),
  );
  return [
    element("p", {}, summary(puzzle)),
    ...(traps.length ? [element("ul", { class: "traps" }, ...traps)] : []),
    ...puzzle.groups.flatMap(wordplay),
    element("h3", {}, "Your guesses"),
    element("ol", { class: "replay" }, ...guesses.map((tiles) => element("li", {}, ...chips(puzzle, tiles)))),
  ];
}
