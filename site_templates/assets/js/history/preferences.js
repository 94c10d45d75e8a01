/** @import { SiteStorage } from "./storage.js" */

import { isRecord } from "../json.js";

/**
 * @typedef {object} Preferences
 * @property {string} theme "auto", "light" or "dark"
 * @property {boolean} shapes colour-blind mode
 * @property {unknown[]} introduced the games whose rules have been shown
 * @property {unknown} [typing] Quad Word's typing aids, which its aids.js reads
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

/** @param {SiteStorage} storage @returns {Preferences} */
export function preferences(storage) {
  return storage.read("preferences", isPreferences) ?? { theme: "auto", shapes: false, introduced: [] };
}

/** @param {SiteStorage} storage @param {Partial<Preferences>} change */
export function prefer(storage, change) {
  storage.write("preferences", { ...preferences(storage), ...change });
}
