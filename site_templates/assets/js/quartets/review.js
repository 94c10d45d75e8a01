// After the game: the traps, the wordplay spelled out, and the player's guesses in colour.

/** @import { Game, Group, Puzzle } from "./rules.js" */

import { listed } from "../phrases.js";
import { element, find } from "../ui/dom.js";
import { lureOf } from "./lures.js";
import { GROUP_SIZE, groupOf, judge } from "./rules.js";
import { explainTraps, quoted } from "./traps.js";

const UNPROVED = "This board was not proved, so another arrangement may work too.";
const UNCHECKED = "This board could not be checked just now, so another arrangement may work too.";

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
function summary({ traps }) {
  if (traps.some(({ tiles }) => tiles.length > 1))
    return "Did you see the decoy? It looks like a group, and is not.";
  if (traps.length)
    return "Some words fit in more than one place, but only one arrangement uses all sixteen.";
  return "No traps this time: each word plainly fits only one of the four groups.";
}

/** What was wrong with a guess that fell into no trap. A right one needs nothing said. @param {Puzzle} puzzle @param {string[]} tiles */
function slip(puzzle, tiles) {
  const homes = tiles.map((tile) => groupOf(puzzle, tile));
  const outcome = judge(puzzle, tiles);
  if (outcome === "right") return "";
  if (outcome !== "one away") return `Not a group: these come from ${new Set(homes).size} groups.`;
  const odd = homes.findIndex((home) => homes.indexOf(home) === homes.lastIndexOf(home));
  return `One away: ${tiles[odd]} belongs in ${quoted(homes[odd].name)}.`;
}

/** Why a guess was wrong, in a sentence: the trap that it fell into, if there was one. @param {Puzzle} puzzle @param {string[]} tiles */
function lesson(puzzle, tiles) {
  const lure = lureOf(puzzle, tiles);
  if (!lure) return slip(puzzle, tiles);
  const { claimant, fitting, herrings } = lure;
  if (herrings.length) {
    const homes = herrings.map(
      (tile) => `${tile} fits ${quoted(claimant)}, but belongs in ${quoted(groupOf(puzzle, tile).name)}.`,
    );
    return `A red herring: ${homes.join(" ")}`;
  }
  return fitting.length === GROUP_SIZE
    ? `The decoy: all four fit ${quoted(claimant)}.`
    : `Part of the decoy: ${listed(fitting)} fit ${quoted(claimant)}.`;
}

/** @param {Puzzle} puzzle @param {string} heading @param {string[][]} guesses */
function replay(puzzle, heading, guesses) {
  const items = guesses.map((tiles) => {
    const told = lesson(puzzle, tiles);
    return element("li", {}, ...chips(puzzle, tiles), told && element("p", { class: "aside" }, told));
  });
  return items.length ? [element("h3", {}, heading), element("ol", { class: "replay" }, ...items)] : [];
}

/** Why the board may have another answer, or null if it has not. @param {Puzzle} puzzle @param {boolean} isShared */
async function doubtAbout(puzzle, isShared) {
  if (puzzle.unproved) return UNPROVED;
  if (!isShared) return null;
  try {
    const { isProvedByBank } = await import("./recheck.js");
    return (await isProvedByBank(puzzle)) ? null : UNPROVED;
  } catch {
    return UNCHECKED;
  }
}

/** The template's heading calls the answer the only one, so it stands only over a proved board. @param {boolean} isProved */
function setHeading(isProved) {
  const heading = find("#review h2");
  heading.dataset.proved ??= heading.textContent ?? "";
  heading.textContent = isProved ? heading.dataset.proved : "About this board";
}

/** @param {Game} game @param {boolean} isShared whether it came from a link */
export async function review({ puzzle, guesses, overtime }, isShared) {
  const doubt = await doubtAbout(puzzle, isShared);
  setHeading(!doubt);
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
      // That a trap leads nowhere is known only of a proved board.
      doubt ? "" : element("p", { class: "aside" }, flaw),
    ),
  );
  return [
    element("p", {}, doubt ?? summary(puzzle)),
    ...(traps.length ? [element("ul", { class: "traps" }, ...traps)] : []),
    ...puzzle.groups.flatMap(wordplay),
    ...replay(puzzle, "Your guesses", guesses),
    ...replay(puzzle, "When you played on", /** @type {string[][]} */ (overtime?.guesses ?? [])),
  ];
}
