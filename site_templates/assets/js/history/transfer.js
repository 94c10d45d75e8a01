// The player's whole history as a file, to move to another device.

/** @import { Rules } from "../games.js" */
/** @import { Results, Save } from "./saves.js" */
/** @import { SiteStorage } from "./storage.js" */

import { isRecord, parseJson } from "../json.js";
import { DATED, Saves } from "./saves.js";

const MARK = "fourfold-history";
const FORMAT = 1;

/** Ten years of play come to about 200 KB. */
export const MAX_BYTES = 2_000_000;
const MAX_SAVES = 200;

/** @typedef {{daily: Results, archive: Results, saves: Record<string, Save<any>>}} GameHistory */

/** @param {SiteStorage} storage @param {Rules<any>[]} dailies */
export function exportHistory(storage, dailies) {
  const games = dailies.map((rules) => {
    const saves = new Saves(storage, rules);
    const whole = saves.slots().map((slot) => [slot, saves.load(slot)]);
    const history = {
      daily: saves.results("daily"),
      archive: saves.results("archive"),
      saves: Object.fromEntries(whole.filter(([, save]) => save)),
    };
    return [rules.id, history];
  });
  return JSON.stringify({ kind: MARK, format: FORMAT, games: Object.fromEntries(games) });
}

/**
 * Merges an export into the storage and says how many results were new.
 * It may have more or fewer dailies than the site, so long as they share one.
 * Anything but a wholly sound export gives null and changes nothing.
 * @param {SiteStorage} storage
 * @param {Rules<any>[]} dailies
 * @param {string} text
 */
export function importHistory(storage, dailies, text) {
  const file = text.length <= MAX_BYTES ? parseJson(text) : null;
  if (!isRecord(file) || file.kind !== MARK || file.format !== FORMAT || !isRecord(file.games)) return null;
  const { games } = file;
  const checked = [];
  for (const rules of dailies.filter(({ id }) => Object.hasOwn(games, id))) {
    const saves = new Saves(storage, rules);
    const history = games[rules.id];
    if (!isHistory(history, saves)) return null;
    checked.push({ saves, history });
  }
  if (checked.length === 0) return null;
  return checked.reduce((added, { saves, history }) => added + merge(saves, history), 0);
}

/** @param {unknown} value @param {Saves<any>} saves @returns {value is GameHistory} */
function isHistory(value, saves) {
  if (!isRecord(value) || !isRecord(value.saves)) return false;
  const whole = Object.entries(value.saves);
  return (
    DATED.every((kind) => saves.isResults(value[kind])) &&
    whole.length <= MAX_SAVES &&
    whole.every(([slot, save]) => saves.isSave(save, slot))
  );
}

/** @param {Saves<any>} saves @param {GameHistory} history */
function merge(saves, history) {
  const added = DATED.reduce((sum, kind) => sum + saves.record(kind, history[kind]), 0);
  const isOver = (/** @type {Save<any>} */ save) => saves.rules.result(save.game) !== null;
  for (const [slot, theirs] of Object.entries(history.saves)) {
    const ours = saves.load(slot);
    const isAhead =
      !ours || (!isOver(ours) && (isOver(theirs) || theirs.game.guesses.length > ours.game.guesses.length));
    if (isAhead) saves.store(slot, { kind: theirs.kind, savedAt: theirs.savedAt, game: theirs.game });
  }
  return added;
}
