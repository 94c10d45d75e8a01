// The four boards on the page.

/** @import { Mark } from "./marks.js" */
/** @import { Game } from "./rules.js" */

import { element, setAttribute } from "../ui/dom.js";
import { hop, shake, unfold } from "../ui/motion.js";
import { hintedLetters, knownGreens } from "./clues.js";
import { MARK_NAMES, marks } from "./marks.js";
import { BOARDS, boardStates, guessesOn, LETTERS, modeOf, result, solvedAt } from "./rules.js";
import { speakBoard } from "./speech.js";

/** @template T @param {number} length @param {() => T} make */
const several = (length, make) => Array.from({ length }, make);

/** @param {Element} row @param {string} word @param {Mark[]} earned */
function fill(row, word, earned = []) {
  [...row.children].forEach((cell, place) => {
    if (cell.textContent !== (word[place] ?? "")) cell.textContent = word[place] ?? "";
    setAttribute(cell, "data-mark", MARK_NAMES[earned[place]]);
  });
}

export class Boards {
  #frame;
  /** @type {HTMLElement[]} */
  #boards = [];
  /** The row being typed, on each open board. @type {Element[]} */
  #typingRows = [];

  /** @param {HTMLElement} frame */
  constructor(frame) {
    this.#frame = frame;
  }

  /** @param {Game} game @param {boolean} showsGreens whether the row being typed shows the greens so far */
  draw(game, showsGreens) {
    const states = boardStates(game);
    const inUse = game.guesses.length + Number(states.includes("open"));
    this.#haveRows(Math.max(modeOf(game.puzzle).guesses, inUse));
    const open = this.#boards.filter((_, index) => states[index] === "open");
    this.#typingRows = open.map((board) => board.children[game.guesses.length]);
    this.#boards.forEach((board, index) => {
      const answer = game.puzzle.answers[index];
      const guesses = guessesOn(game, index);
      setAttribute(board, "aria-label", speakBoard(game, index));
      setAttribute(board, "data-state", states[index]);
      setAttribute(board, "data-answer", states[index] === "missed" && answer);
      setAttribute(board, "data-after", states[index] === "waiting" && `${index}`);
      const greens = showsGreens ? knownGreens(game, index) : [];
      const hinted = hintedLetters(game, index);
      [...board.children].forEach((row, turn) => {
        const isTyping = this.#typingRows.includes(row);
        const guess = guesses[turn] ?? "";
        fill(row, guess, marks(guess, answer));
        setAttribute(row, "data-row", isTyping ? "typing" : guess === answer && "answer");
        [...row.children].forEach((cell, place) => {
          setAttribute(cell, "data-known", isTyping && (hinted[place] ?? greens[place]));
          setAttribute(cell, "data-hinted", isTyping && hinted[place] !== null);
        });
      });
    });
  }

  /** @param {string} draft @param {boolean} isRefused whether Enter would turn it down */
  drawDraft(draft, isRefused) {
    for (const row of this.#typingRows) {
      fill(row, draft);
      setAttribute(row, "data-row", isRefused ? "refused" : "typing");
    }
  }

  shakeDraft() {
    this.#typingRows.forEach(shake);
  }

  /** Turns over the latest guess, and cheers for a solved board or a won game. @param {Game} game */
  reveal(game) {
    const turn = game.guesses.length;
    const isWon = typeof result(game) === "number";
    for (const [index, solved] of solvedAt(game).entries()) {
      const rows = this.#boards[index].children;
      const taken = guessesOn(game, index).length;
      if (taken === turn) unfold(rows[turn - 1], index * 70);
      if (!isWon && solved !== turn) continue;
      for (const [place, cell] of [...rows[taken - 1].children].entries()) hop(cell, 450 + place * 60);
    }
  }

  /** @param {number} count */
  #haveRows(count) {
    if (this.#boards[0]?.children.length === count) return;
    const row = () =>
      element("div", { class: "row" }, ...several(LETTERS, () => element("span", { class: "cell" })));
    this.#boards = several(BOARDS, () =>
      element("div", { class: "board", role: "img" }, ...several(count, row)),
    );
    this.#frame.parentElement?.style.setProperty("--rows", `${count}`);
    this.#frame.replaceChildren(...this.#boards);
  }
}
