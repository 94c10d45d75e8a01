// What a board's marks and hints have told the player, and whether a word heeds them.

/** @import { Game } from "./rules.js" */

import { marks } from "./marks.js";
import { boardStates, guessesOn } from "./rules.js";

const NUMBERS = ["no", "one", "two", "three", "four", "five"];

/** For each place on a board, the letter that has been green there, or null. @param {Game} game @param {number} board */
export function knownGreens(game, board) {
  const guesses = guessesOn(game, board);
  return [...game.puzzle.answers[board]].map((letter, place) =>
    guesses.some((guess) => guess[place] === letter) ? letter : null,
  );
}

/** For each place on a board, the letter that a hint has shown there, or null. @param {Game} game @param {number} board */
export function hintedLetters({ puzzle, hints = [] }, board) {
  return [...puzzle.answers[board]].map((letter, place) =>
    hints.some((hint) => hint[0] === board && hint[1] === place) ? letter : null,
  );
}

/** @param {string} letter @param {number} count */
function copies(letter, count) {
  return `${NUMBERS[count]} ${letter}${count > 1 ? "’s" : ""}`;
}

/** How `word` goes against the marks that `guess` earned. @param {string} word @param {string} guess @param {string} answer */
function clashesWith(word, guess, answer) {
  const earned = marks(guess, answer);
  return [...guess].flatMap((letter, place) => {
    const onLetter = earned.filter((_, other) => guess[other] === letter);
    const found = onLetter.filter((mark) => mark !== "-").length;
    const used = [...word].filter((other) => other === letter).length;
    if (earned[place] === "G" && word[place] !== letter) return `needs ${letter} as letter ${place + 1}`;
    if (used < found) return `needs ${found > 1 ? copies(letter, found) : letter}`;
    if (used > found && onLetter.includes("-")) return `has ${found ? "only " : ""}${copies(letter, found)}`;
    return earned[place] !== "G" && word[place] === letter ? `has no ${letter} as letter ${place + 1}` : [];
  });
}

/**
 * Each reason, such as "has no S", why `word` cannot be a board's answer. It tells only what the board shows.
 * @param {Game} game @param {number} board @param {string} word
 */
export function clashes(game, board, word) {
  const answer = game.puzzle.answers[board];
  const withMarks = guessesOn(game, board).flatMap((guess) => clashesWith(word, guess, answer));
  const withHints = hintedLetters(game, board).flatMap((letter, place) =>
    letter && word[place] !== letter ? `needs ${letter} as letter ${place + 1}` : [],
  );
  return [...new Set([...withMarks, ...withHints])];
}

/**
 * Why strict guessing turns `word` down, or null if it fits an open board. There is room to show one
 * board's reason, so it is that of the nearest fit.
 * @param {Game} game @param {string} word
 */
export function strictRefusal(game, word) {
  const open = boardStates(game).flatMap((state, board) =>
    state === "open" ? { number: board + 1, reasons: clashes(game, board, word) } : [],
  );
  const [nearest, ...others] = open.sort((one, other) => one.reasons.length - other.reasons.length);
  if (!nearest?.reasons.length) return null;
  const lead = others.length ? "Strict: no board fits. Board" : "Strict: board";
  return {
    shown: `${lead} ${nearest.number} ${nearest.reasons[0]}`,
    spoken: others.map(({ number, reasons }) => `Board ${number} ${reasons[0]}.`).join(" "),
  };
}
