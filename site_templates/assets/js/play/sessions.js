// Finding the game that an address asks for: a saved one if there is one, else a new one.

/** @import { AnyGame } from "../games.js" */
/** @import { Kind, Saves } from "../history/saves.js" */

import { digest } from "../chance.js";
import { isDate, spell, today } from "../dates.js";
import { stillCounting } from "../history/statistics.js";
import { currentDate, fetchWeek, isInSpan, opensOn } from "./dailies.js";
import { linkedPuzzle } from "./links.js";

/** A game, and the slot where it is saved. @template G @typedef {{kind: Kind, slot: string, game: G}} Session */

/** There is no game to show. The title and message are for the player. */
export class Unavailable extends Error {
  /** @param {string} title @param {string} message */
  constructor(title, message, canRetry = false) {
    super(message);
    this.title = title;
    this.canRetry = canRetry;
  }

  /** @param {string} what */
  static unloaded(what) {
    return new Unavailable(`${what} did not load`, "Check your connection, then try again.", true);
  }
}

/** @template {AnyGame} G @param {Saves<G>} saves @param {string} date @returns {Promise<Session<G>>} */
export async function datedSession(saves, date) {
  const { rules } = saves;
  if (!isDate(date)) throw new Unavailable("No such day", "This link does not name a date on the calendar.");
  const now = currentDate(rules);
  const opening = opensOn(rules);
  if (opening)
    throw new Unavailable(`Opens on ${spell(opening, "long")}`, `${rules.name} No. 1 comes out that day.`);
  if (date > today()) {
    throw new Unavailable(
      "Not out yet",
      `The puzzle for ${spell(date, "long")} is not available until that day.`,
    );
  }
  const save = saves.load(date);
  if (save) return { kind: save.kind, slot: date, game: save.game };

  const days = isInSpan(rules.id, date) ? await fetchWeek(rules.id, date) : {};
  if (!days) throw Unavailable.unloaded("The puzzle");
  const puzzle = days[date];
  if (!rules.isPuzzle(puzzle)) {
    const title = date === now ? "No puzzle today" : "No puzzle that day";
    throw new Unavailable(title, `There is no ${rules.name} for ${spell(date, "long")}.`);
  }
  const counts = date === now || date === stillCounting(saves);
  return { kind: counts ? "daily" : "archive", slot: date, game: rules.begin(puzzle) };
}

/** @template {AnyGame} G @param {Saves<G>} saves @param {string} code @returns {Session<G>} */
export function sharedSession(saves, code) {
  const puzzle = linkedPuzzle(saves.rules, code);
  if (!puzzle) {
    throw new Unavailable("This link is broken", "It may have been cut short. Ask for it to be sent again.");
  }
  const slot = `shared-${digest(code)}`;
  return { kind: "shared", slot, game: saves.load(slot)?.game ?? saves.rules.begin(puzzle) };
}

/**
 * @template {AnyGame} G
 * @param {Saves<G>} saves
 * @param {string | undefined} mode if not the daily's own. Each mode keeps a game of its own
 * @param {(mode?: string) => Promise<G["puzzle"]>} deal
 * @param {boolean} afresh whether to give up the saved game
 * @returns {Promise<Session<G>>}
 */
export async function practiceSession(saves, mode, deal, afresh) {
  const slot = mode ? `practice-${mode}` : "practice";
  if (afresh) saves.discard(slot);
  let game = saves.load(slot)?.game;
  if (!game) {
    const puzzle = await deal(mode);
    // A slow deal must not replace a game begun in the meantime.
    game = saves.load(slot)?.game ?? saves.rules.begin(puzzle);
    saves.store(slot, { kind: "practice", savedAt: Date.now(), game });
  }
  return { kind: "practice", slot, game };
}
