/** @import { AnyGame, Result, Rules } from "../games.js" */
/** @import { SiteStorage } from "./storage.js" */

import { isDate } from "../dates.js";
import { isRecord, parseJson } from "../json.js";
import { endsSoundly } from "../play/overtime.js";
import { claimOf, noteWins } from "./wins.js";

/**
 * Only a daily, a game begun on its own date, counts towards statistics and streaks.
 * @typedef {"daily" | "archive" | "practice" | "shared"} Kind
 */
/**
 * `offset` is how many minutes the player's clock was behind UTC. Release 1 did not store it.
 * @template G @typedef {{kind: Kind, savedAt: number, game: G, offset?: number}} Save
 */
/** @typedef {Record<string, Result>} Results by date */

/** The kinds of game whose results are kept for good. */
export const DATED = /** @type {const} */ (["daily", "archive"]);

/** @param {unknown} kind @returns {kind is typeof DATED[number]} */
export function isDated(kind) {
  return DATED.some((dated) => dated === kind);
}

/** How many games of each kind are kept whole. Older ones shrink to their result. */
const KEPT = 30;

/**
 * One daily's history. A save lies in a slot: its date, "practice" (with "-" and the mode, if that is not the
 * daily's), or "shared-" and a digest of its link.
 * @template {AnyGame} G
 */
export class Saves {
  /** @param {SiteStorage} storage @param {Rules<G>} rules */
  constructor(storage, rules) {
    this.storage = storage;
    this.rules = rules;
  }

  slots() {
    return this.storage.list(`${this.rules.id}:game:`);
  }

  /** @param {string} slot */
  load(slot) {
    return this.storage.read(this.#name(slot), (value) => this.isSave(value, slot));
  }

  /** Saves a game, and shrinks the oldest of its kind to make room. @param {string} slot @param {Save<G>} save */
  store(slot, save) {
    const isNew = this.load(slot) === null;
    this.put(slot, save);
    if (isNew) this.#shrinkOld(save.kind, slot);
  }

  /** Saves a game and, if it is over, its result. @param {string} slot @param {Save<G>} save */
  put(slot, save) {
    noteWins(this, claimOf(this, slot, save));
    const result = this.rules.result(save.game);
    if (result !== null && isDated(save.kind)) {
      this.record(save.kind, { [slot]: result });
    }
    this.storage.write(this.#name(slot), save);
  }

  /** @param {string} slot */
  discard(slot) {
    this.storage.remove(this.#name(slot));
  }

  /** @param {typeof DATED[number]} kind @returns {Results} */
  results(kind) {
    /** @param {unknown} value @returns {value is {results: Results}} */
    const isSound = (value) => isRecord(value) && this.isResults(value.results);
    const salvage = (/** @type {string} */ text) => ({ results: this.#salvage(kind, text) });
    return this.storage.read(`${this.rules.id}:${kind}`, isSound, salvage)?.results ?? {};
  }

  /**
   * Adds results. A date's first result stands.
   * @param {typeof DATED[number]} kind
   * @param {Results} results
   */
  record(kind, results) {
    const known = this.results(kind);
    if (Object.keys(results).every((date) => date in known)) return;
    this.storage.write(`${this.rules.id}:${kind}`, { results: { ...results, ...known } });
  }

  /** @param {unknown} value @returns {value is Results} */
  isResults(value) {
    /** @type {unknown[]} */
    const possible = ["lost", ...this.rules.scores];
    return (
      isRecord(value) &&
      Object.entries(value).every(([date, result]) => isDate(date) && possible.includes(result))
    );
  }

  /** @param {unknown} value @param {string} slot @returns {value is Save<G>} */
  isSave(value, slot) {
    return (
      isRecord(value) &&
      fits(value.kind, slot) &&
      Number.isFinite(value.savedAt) &&
      this.rules.isGame(value.game) &&
      endsSoundly(this.rules, value.game)
    );
  }

  /**
   * The results that can still be read in a damaged value, and those of the games that are kept whole.
   * @param {Kind} kind @param {string} text @returns {Results}
   */
  #salvage(kind, text) {
    const played = this.slots().map((slot) => {
      const save = this.load(slot);
      return [slot, save?.kind === kind && this.rules.result(save.game)];
    });
    const legible = [...text.matchAll(/"([\d-]{10})":\s*("lost"|[\d.]+)/g)].map(([, date, result]) => [
      date,
      parseJson(result),
    ]);
    return Object.fromEntries(
      [...played, ...legible].filter(([date, result]) => this.isResults({ [`${date}`]: result })),
    );
  }

  /** @param {Kind} kind @param {string} inUse */
  #shrinkOld(kind, inUse) {
    const newestFirst = this.slots()
      .filter((slot) => slot !== inUse)
      .reverse()
      .flatMap((slot) => {
        const save = this.load(slot);
        return save?.kind === kind ? [{ slot, save }] : [];
      })
      .sort((a, b) => b.save.savedAt - a.save.savedAt);
    for (const { slot, save } of newestFirst.slice(KEPT - 1)) {
      noteWins(this, claimOf(this, slot, save));
      this.discard(slot);
    }
  }

  /** @param {string} slot */
  #name(slot) {
    return `${this.rules.id}:game:${slot}`;
  }
}

/** @param {unknown} kind @param {string} slot */
function fits(kind, slot) {
  if (isDate(slot)) return isDated(kind);
  return kind === "practice"
    ? /^practice(-[a-z]{1,20})?$/.test(slot)
    : kind === "shared" && /^shared-\d{1,10}$/.test(slot);
}
