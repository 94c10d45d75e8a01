// The four boards on the page.

/** @import { Mark } from "./marks.js" */
/** @import { Game } from "./rules.js" */

import { element, find, setAttribute } from "../ui/dom.js";
import { hop, shake, unfold } from "../ui/motion.js";
import { MARK_NAMES, marks } from "./marks.js";
import { BOARDS, GUESSES, guessesOn, LETTERS, result, solvedAt } from "./rules.js";
import { speakBoard } from "./speech.js";

/** @template T @param {number} length @param {() => T} make */
const several = (length, make) => Array.from({ length }, make);

const boards = several(BOARDS, () => {
  const rows = several(GUESSES, () =>
    element("div", { class: "row" }, ...several(LETTERS, () => element("span", { class: "cell" }))),
  );
  return element("div", { class: "board", role: "img" }, ...rows);
});
find("#boards").append(...boards);

/** The row being typed, on each open board. @type {Element[]} */
let typingRows = [];

/** @param {Element} row @param {string} word @param {Mark[]} earned */
function fill(row, word, earned = []) {
  [...row.children].forEach((cell, place) => {
    if (cell.textContent !== (word[place] ?? "")) cell.textContent = word[place] ?? "";
    setAttribute(cell, "data-mark", MARK_NAMES[earned[place]]);
  });
}

/** @param {Game} game */
export function drawBoards(game) {
  const isOver = result(game) !== null;
  const solved = solvedAt(game);
  typingRows = isOver
    ? []
    : boards.filter((_, index) => !solved[index]).map((board) => board.children[game.guesses.length]);
  boards.forEach((board, index) => {
    const answer = game.puzzle.answers[index];
    const guesses = guessesOn(game, index);
    setAttribute(board, "aria-label", speakBoard(game, index));
    setAttribute(board, "data-state", solved[index] ? "solved" : isOver ? "missed" : "open");
    setAttribute(board, "data-answer", isOver && !solved[index] && answer);
    [...board.children].forEach((row, turn) => {
      const guess = guesses[turn] ?? "";
      fill(row, guess, marks(guess, answer));
      setAttribute(row, "data-row", typingRows.includes(row) ? "typing" : guess === answer && "answer");
    });
  });
}

/** @param {string} draft @param {boolean} isRefused whether Enter would turn it down */
export function drawDraft(draft, isRefused) {
  for (const row of typingRows) {
    fill(row, draft);
    setAttribute(row, "data-row", isRefused ? "refused" : "typing");
  }
}

export function shakeDraft() {
  typingRows.forEach(shake);
}

/** Turns over the latest guess, and cheers for a solved board or a won game. @param {Game} game */
export function revealGuess(game) {
  const turn = game.guesses.length;
  const isWon = typeof result(game) === "number";
  for (const [index, solved] of solvedAt(game).entries()) {
    const rows = boards[index].children;
    if (!solved || solved === turn) unfold(rows[turn - 1], index * 70);
    if (!isWon && solved !== turn) continue;
    for (const [place, cell] of [...rows[solved - 1].children].entries()) hop(cell, 450 + place * 60);
  }
}
