// Export and import, as the settings offer them. This takes the rules of every daily, so it loads on demand.

/** @import { Outcome } from "../history/transfer.js" */

import { DAILIES } from "../dailies.js";
import { today } from "../dates.js";
import { exportHistory, importHistory, MAX_BYTES } from "../history/transfer.js";
import { counted, listed } from "../phrases.js";
import { askToKeep, storage } from "../site.js";
import { element } from "./dom.js";

/** Saves the history as a file, and returns what to tell the player. */
export function download() {
  const name = `fourfold-history-${today()}.json`;
  const href = URL.createObjectURL(new Blob([exportHistory(storage, DAILIES)], { type: "application/json" }));
  element("a", { href, download: name }).click();
  return `Saved as ${name}.`;
}

/** Imports a file, and returns what to tell the player. @param {File} file */
export async function upload(file) {
  const outcome = file.size > MAX_BYTES ? null : importHistory(storage, DAILIES, await file.text());
  if (!outcome) return "That file is not a history exported from here. Nothing was changed.";
  askToKeep();
  dispatchEvent(new Event("imported"));
  if (!outcome.isStored) {
    return "This browser could not store that history, so it lasts only until you leave the page. Keep the file.";
  }
  const { differing, strangers } = outcome;
  const sentences = [
    gains(outcome),
    differing && `The file differs on ${counted(differing, "result")}: what was here stands.`,
    strangers && `Left out: ${counted(strangers, "game")} that this site does not have.`,
  ];
  return sentences.filter(Boolean).join(" ");
}

/** @param {Outcome} outcome */
function gains({ added, known, differing, games, strangers }) {
  const gained = [added ? counted(added, "new result") : "", games ? counted(games, "unfinished game") : ""];
  if (added || games) return `Imported ${listed(gained.filter(Boolean))}.`;
  if (differing || strangers) return "No new results.";
  return known ? "Imported. Every result was here already." : "That file holds no results.";
}
