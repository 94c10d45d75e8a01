// The player's whole history as a file, to move to another device.

/** @import { Rules } from "../games.js" */
/** @import { Results, Save } from "./saves.js" */
/** @import { SiteStorage } from "./storage.js" */
/** @import { Wins } from "./wins.js" */

import { isRecord, parseJson } from "../json.js";
import { merged } from "./merge.js";
import { DATED, isDated, Saves } from "./saves.js";
import { allWins, isWins, noteWins } from "./wins.js";

const MARK = "fourfold-history";
const FORMAT = 1;

/** Ten years of play come to about 450 KB. */
export const MAX_BYTES = 2_000_000;
const MAX_SAVES = 200;

/** @typedef {{daily: Results, archive: Results, wins?: Wins, saves: Record<string, Save<any>>}} GameHistory */

/**
 * What an import did.
 * @typedef {object} Outcome
 * @property {number} added results that were new
 * @property {number} known results that were here already
 * @property {number} differing results for a date that has another here
 * @property {number} games unfinished games that were new, or further on
 * @property {number} strangers dailies that this site does not have
 * @property {boolean} isStored false if the browser refused any of it
 */

/** @param {SiteStorage} storage @param {Rules<any>[]} dailies */
export function exportHistory(storage, dailies) {
  const games = dailies.map((rules) => {
    const saves = new Saves(storage, rules);
    const history = {
      daily: saves.results("daily"),
      archive: saves.results("archive"),
      wins: allWins(saves),
      saves: Object.fromEntries(latestSaves(saves)),
    };
    return [rules.id, history];
  });
  return JSON.stringify({ kind: MARK, format: FORMAT, games: Object.fromEntries(games) });
}

/** Imports can pile up more saves than one file may hold. @param {Saves<any>} saves */
function latestSaves(saves) {
  const all = saves.slots().flatMap((slot) => {
    const save = saves.load(slot);
    return save ? [{ slot, save }] : [];
  });
  all.sort((one, other) => other.save.savedAt - one.save.savedAt);
  return all.slice(0, MAX_SAVES).map(({ slot, save }) => [slot, save]);
}

/**
 * Merges an export into the storage.
 * It may have more or fewer dailies than the site, so long as they share one.
 * Anything but a wholly sound export gives null and changes nothing.
 * @param {SiteStorage} storage
 * @param {Rules<any>[]} dailies
 * @param {string} text
 * @returns {Outcome | null}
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
  const strangers = Object.keys(games).length - checked.length;
  const tally = { added: 0, known: 0, differing: 0, games: 0 };
  for (const { saves, history } of checked) {
    for (const fate of [...mergeResults(saves, history), ...mergeSaves(saves, history)]) tally[fate] += 1;
  }
  return { ...tally, strangers, isStored: storage.flush() };
}

/** @param {unknown} value @param {Saves<any>} saves @returns {value is GameHistory} */
function isHistory(value, saves) {
  if (!isRecord(value) || !isRecord(value.saves)) return false;
  const whole = Object.entries(value.saves);
  return (
    DATED.every((kind) => saves.isResults(value[kind])) &&
    (value.wins === undefined || isWins(value.wins)) &&
    whole.length <= MAX_SAVES &&
    whole.every(([slot, save]) => saves.isSave(save, slot))
  );
}

/** Records the results, and says what became of each. @param {Saves<any>} saves @param {GameHistory} history */
function mergeResults(saves, history) {
  const wins = Object.entries(history.wins ?? {});
  noteWins(
    saves,
    wins.map(([date, facts]) => [date, history.daily[date], facts]),
  );
  return DATED.flatMap((kind) => {
    const ours = saves.results(kind);
    saves.record(kind, history[kind]);
    return Object.entries(history[kind]).map(([date, result]) => {
      if (!(date in ours)) return "added";
      return ours[date] === result ? "known" : "differing";
    });
  });
}

/** Takes the games that add something, and pushes none out. @param {Saves<any>} saves @param {GameHistory} history */
function mergeSaves(saves, history) {
  /** @type {"games"[]} */
  const taken = [];
  for (const [slot, { kind, savedAt, game, offset }] of Object.entries(history.saves)) {
    const save = merged(saves.rules, saves.load(slot), { kind, savedAt, game, offset });
    if (!save || contradicts(saves, slot, save)) continue;
    saves.put(slot, save);
    if (saves.rules.result(save.game) === null) taken.push("games");
  }
  return taken;
}

/** Does the date already have a result that is not this game's? @param {Saves<any>} saves @param {string} slot @param {Save<any>} save */
function contradicts(saves, slot, { kind, game }) {
  const recorded = isDated(kind) ? saves.results(kind)[slot] : undefined;
  return recorded !== undefined && recorded !== saves.rules.result(game);
}
