/** @import { Shelf } from "./shelf.js" */

import { isRecord } from "../json.js";

/**
 * @typedef {object} Preferences
 * @property {string} theme "auto", "light" or "dark"
 * @property {boolean} shapes colour-blind mode
 * @property {unknown[]} introduced the games whose rules have been shown
 */

/** @param {unknown} value @returns {value is Preferences} */
function isPreferences(value) {
  return (
    isRecord(value) &&
    (value.theme === "auto" || value.theme === "light" || value.theme === "dark") &&
    typeof value.shapes === "boolean" &&
    Array.isArray(value.introduced)
  );
}

/** @param {Shelf} shelf @returns {Preferences} */
export function preferences(shelf) {
  return shelf.read("preferences", isPreferences) ?? { theme: "auto", shapes: false, introduced: [] };
}

/** @param {Shelf} shelf @param {Partial<Preferences>} change */
export function prefer(shelf, change) {
  shelf.write("preferences", { ...preferences(shelf), ...change });
}
