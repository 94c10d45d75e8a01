// Which game a slot keeps, when an import brings another.

/** @import { AnyGame, Rules } from "../games.js" */
/** @import { Save } from "./saves.js" */

import { isSame } from "../json.js";
import { STAGES } from "../play/overtime.js";

/**
 * The save that takes the place of ours, or null if ours stays as it is.
 * @param {Rules<any>} rules
 * @param {Save<AnyGame> | null} ours
 * @param {Save<AnyGame>} theirs
 * @returns {Save<AnyGame> | null}
 */
export function merged(rules, ours, theirs) {
  if (!ours) return theirs;
  if (rules.result(ours.game) !== null) return playedFurther(rules, ours, theirs.game);
  if (ours.kind === "practice" && isUntouched(rules, ours.game)) {
    return isUntouched(rules, theirs.game) ? null : theirs;
  }
  const result = rules.result(theirs.game);
  const decidesTheDate = result !== null && (theirs.kind === "daily" || ours.kind === "archive");
  if (decidesTheDate) return theirs;

  // A game begun on its own date, on either device, is a daily. A loss in the archive does not end it.
  const kind = theirs.kind === "daily" ? "daily" : ours.kind;
  if (!isSamePuzzle(rules, ours.game, theirs.game)) return kind === ours.kind ? null : { ...ours, kind };
  const hints = joined(ours.game.hints, theirs.game.hints);
  const game = { ...ours.game, ...(hints.length > 0 && { hints }) };
  const { guesses } = theirs.game;
  const isFurther =
    startsWith(guesses, game.guesses) && (guesses.length > game.guesses.length || result !== null);
  if (isFurther && !(kind === "daily" && result === "lost")) {
    return { ...theirs, kind, game: { ...theirs.game, ...game, guesses } };
  }
  return kind === ours.kind && isSame(game, ours.game) ? null : { ...ours, kind, game };
}

/**
 * A lost game takes what the same loss led to on another device, if that goes further. Its result stays.
 * @param {Rules<any>} rules @param {Save<AnyGame>} save @param {AnyGame} other
 */
function playedFurther(rules, save, other) {
  const { game } = save;
  const [ours, theirs] = [game.overtime, other.overtime];
  if (!ours || !theirs || ours.stage === "over") return null;
  const isSameLoss =
    isSamePuzzle(rules, game, other) &&
    isSame(game.guesses, other.guesses) &&
    isSame(game.hints, other.hints);
  if (!isSameLoss || !startsWith(theirs.guesses, ours.guesses)) return null;
  const stage = STAGES.indexOf(theirs.stage) > STAGES.indexOf(ours.stage) ? theirs.stage : ours.stage;
  const overtime = { stage, guesses: theirs.guesses, hints: joined(ours.hints, theirs.hints) };
  return isSame(overtime, ours) ? null : { ...save, game: { ...game, overtime } };
}

/** @param {Rules<any>} rules @param {AnyGame} game */
function isUntouched(rules, game) {
  return isSame(game, rules.begin(game.puzzle));
}

/** @param {Rules<any>} rules @param {AnyGame} one @param {AnyGame} other */
function isSamePuzzle(rules, one, other) {
  return isSame(rules.pack(one.puzzle), rules.pack(other.puzzle));
}

/** @param {unknown[]} guesses @param {unknown[]} start */
function startsWith(guesses, start) {
  return start.every((guess, turn) => isSame(guess, guesses[turn]));
}

/** A hint taken on either device has been seen. @param {unknown[]} ours @param {unknown[]} theirs */
function joined(ours = [], theirs = []) {
  return [...ours, ...theirs.filter((hint) => !ours.some((known) => isSame(known, hint)))];
}
