// The typing aids that a player has chosen. They are stored with the other preferences.

import { prefer, preferences } from "../history/preferences.js";
import { isRecord } from "../json.js";
import { storage } from "../site.js";

/**
 * @typedef {object} Aids
 * @property {string} layout of the keys on the screen: "qwerty", "azerty" or "qwertz"
 * @property {boolean} swapped whether Enter and Backspace change places
 * @property {boolean} greens whether the row being typed shows the greens so far
 * @property {boolean} strict whether each guess must fit an open board
 */

/** Whatever is missing or damaged is off. @returns {Aids} */
export function typingAids() {
  const { typing } = preferences(storage);
  const { layout, swapped, greens, strict } = isRecord(typing) ? typing : {};
  return {
    layout: layout === "azerty" || layout === "qwertz" ? layout : "qwerty",
    swapped: swapped === true,
    greens: greens === true,
    strict: strict === true,
  };
}

/** @param {Partial<Aids>} change */
export function chooseAids(change) {
  prefer(storage, { typing: { ...typingAids(), ...change } });
}
