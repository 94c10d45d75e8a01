// Which game a slot keeps, when an import brings another.

/** @import { AnyGame, Rules } from "../games.js" */
/** @import { Save } from "./saves.js" */

import { isSame } from "../json.js";

/**
 * The save that takes the place of ours, or null if ours stays as it is.
 * @param {Rules<any>} rules
 * @param {Save<AnyGame> | null} ours
 * @param {Save<AnyGame>} theirs
 * @returns {Save<AnyGame> | null}
 */
export function merged(rules, ours, theirs) {
  if (!ours) return theirs;
  if (rules.result(ours.game) !== null) return null;
  if (ours.kind === "practice" && isUntouched(rules, ours.game)) {
    return isUntouched(rules, theirs.game) ? null : theirs;
  }
  const result = rules.result(theirs.game);
  const decidesTheDate = result !== null && (theirs.kind === "daily" || ours.kind === "archive");
  if (decidesTheDate) return theirs;

  // A game begun on its own date, on either device, is a daily. A loss in the archive does not end it.
  const kind = theirs.kind === "daily" ? "daily" : ours.kind;
  if (continues(rules, theirs.game, ours.game) && !(kind === "daily" && result === "lost")) {
    return { ...theirs, kind, game: { ...ours.game, guesses: theirs.game.guesses } };
  }
  return kind === ours.kind ? null : { ...ours, kind };
}

/** @param {Rules<any>} rules @param {AnyGame} game */
function isUntouched(rules, game) {
  return isSame(game, rules.begin(game.puzzle));
}

/** Is `later` the same game as `earlier`, with more guesses? @param {Rules<any>} rules @param {AnyGame} later @param {AnyGame} earlier */
function continues(rules, later, earlier) {
  return (
    isSame(rules.pack(later.puzzle), rules.pack(earlier.puzzle)) &&
    later.guesses.length > earlier.guesses.length &&
    earlier.guesses.every((guess, turn) => isSame(guess, later.guesses[turn]))
  );
}
