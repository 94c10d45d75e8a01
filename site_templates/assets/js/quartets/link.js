// A board in brief, as a shared link carries it. docs/formats.md describes both formats.

/** @import { Puzzle } from "./rules.js" */

import { isList } from "../json.js";
import { LEVELS, tilesOf } from "./rules.js";

/** @type {Record<string, string>} */
const SIGNS = { " ": "0", "**": "5", _: "6", 0: " ", 5: "**", 6: "_" };
const END = "-9";
const PLACES = "abcdefghijklmnop";

/** A is z, and z is A. It keeps the answers from a glance. @param {string} letter */
const mirrored = (letter) => String.fromCharCode(187 - letter.charCodeAt(0));

/** @param {string} text */
function coded(text) {
  return text.replace(/([A-Za-z])|( |\*\*|_)|./gsu, (other, letter, sign) => {
    const number = Number(other.codePointAt(0)).toString(36).padStart(2, "0");
    return letter ? mirrored(letter) : sign ? SIGNS[sign] : number.length + number;
  });
}

/** The texts of a row. It throws on a character that no link has. @param {string} row */
function decoded(row) {
  const texts = [""];
  for (const [other, letter, sign] of row.matchAll(/([a-z])|([056])|2..|3...|4....|./gi)) {
    if (other === "1") texts.push("");
    else if (letter || sign) texts[texts.length - 1] += SIGNS[sign] ?? mirrored(letter);
    else texts[texts.length - 1] += String.fromCodePoint(Number.parseInt(other.slice(1), 36));
  }
  return texts;
}

/** The board in format 2. @param {Puzzle} puzzle */
export function pack(puzzle) {
  const { groups, traps, title = "", author = "", unproved } = puzzle;
  const rows = [
    ...groups.map(({ name, words, notes }) => [
      name,
      ...words,
      ...(notes ? words.map((it) => (Object.hasOwn(notes, it) ? notes[it] : "")) : []),
    ]),
    unproved ? [title, author, "u"] : [title, author],
    ...traps.map(({ claimant, tiles }) => [
      claimant,
      tiles.map((it) => PLACES[tilesOf(puzzle).indexOf(it)]).join(""),
    ]),
  ];
  return rows.map((row) => row.map(coded).join("1")).join("-") + END;
}

/** @param {unknown} packed the text of format 2, or the JSON of format 1 */
export function unpack(packed) {
  try {
    if (typeof packed === "string")
      return packed.endsWith(END) && fromRows(packed.split("-").slice(0, -1).map(decoded));
    return isList(packed, Array.isArray, 2) && board(packed[0], packed[1]);
  } catch {
    return null;
  }
}

/** @param {string[][]} rows */
function fromRows(rows) {
  const [[title, author, unproved], ...traps] = rows.splice(LEVELS.length);
  const groups = rows.map(([name, ...words]) => {
    const notes = words.splice(4).flatMap((note, at) => (note ? [[words[at], note]] : []));
    return [name, words, notes.length ? Object.fromEntries(notes) : undefined];
  });
  return {
    ...board(
      groups,
      traps.map(([claimant, places]) => [claimant, ...[...places].map((it) => PLACES.indexOf(it))]),
    ),
    ...(title && { title }),
    ...(author && { author }),
    ...(unproved && { unproved: true }),
  };
}

/** @param {any[][]} packedGroups @param {any[][]} traps */
function board(packedGroups, traps) {
  const groups = packedGroups.map(([name, words, notes], index) => ({
    level: LEVELS[index],
    name,
    words,
    ...(notes !== undefined && { notes }),
  }));
  const tiles = groups.flatMap((group) => group.words);
  const tileAt = (/** @type {unknown} */ place) => (typeof place === "number" ? tiles[place] : null);
  return { groups, traps: traps.map(([claimant, ...places]) => ({ claimant, tiles: places.map(tileAt) })) };
}
