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

/** @param {Element} row @param {(string | null)[]} hinted @param {(string | null)[]} greens */
function showKnown(row, hinted, greens) {
  [...row.children].forEach((cell, place) => {
    setAttribute(cell, "data-known", hinted[place] ?? greens[place]);
    setAttribute(cell, "data-hinted", Boolean(hinted[place]));
  });
}

const TYPING = "typing";
export const EVERY_BOARD = [...Array(BOARDS).keys()];
/** The milliseconds between one board's unfolding and the next's. */
export const STAGGER = 70;

export class Boards {
  #frame;
  /** @type {HTMLElement[]} */
  #boards = [];
  /** The row being typed, on each open board. @type {Element[]} */
  #typingRows = [];
  /** What each row shows: its guess and answer, or TYPING. @type {WeakMap<Element, string>} */
  #shown = new WeakMap();

  /** @param {HTMLElement} frame */
  constructor(frame) {
    this.#frame = frame;
  }

  /**
   * Draws all but the letters being typed, which `drawDraft` adds.
   * @param {Game} game
   * @param {boolean} showsGreens whether the row being typed shows the greens so far
   * @param {number[]} which boards
   */
  draw(game, showsGreens, which = EVERY_BOARD) {
    const states = boardStates(game);
    const inUse = game.guesses.length + Number(states.includes("open"));
    this.#haveRows(Math.max(modeOf(game.puzzle).guesses, inUse));
    setAttribute(this.#frame, "data-over", !states.includes("open"));
    const open = this.#boards.filter((_, index) => states[index] === "open");
    this.#typingRows = open.map((board) => board.children[game.guesses.length]);
    for (const index of which) {
      const board = this.#boards[index];
      const answer = game.puzzle.answers[index];
      const guesses = guessesOn(game, index);
      setAttribute(board, "aria-label", speakBoard(game, index));
      setAttribute(board, "data-state", states[index]);
      setAttribute(board, "data-answer", states[index] === "missed" && answer);
      setAttribute(board, "data-after", states[index] === "waiting" && `${index}`);
      [...board.children].forEach((row, turn) => {
        if (this.#typingRows.includes(row)) {
          this.#shown.set(row, TYPING);
          showKnown(row, hintedLetters(game, index), showsGreens ? knownGreens(game, index) : []);
        } else this.#drawRow(row, guesses[turn] ?? "", answer);
      });
    }
  }

  /** Draws a played or empty row, unless it shows that already. @param {Element} row @param {string} guess @param {string} answer */
  #drawRow(row, guess, answer) {
    const [before, look] = [this.#shown.get(row) ?? "", guess && guess + answer];
    if (before === look) return;
    this.#shown.set(row, look);
    if (before === TYPING) showKnown(row, [], []);
    fill(row, guess, marks(guess, answer));
    setAttribute(row, "data-row", guess === answer && "answer");
  }

  /** @param {string} draft @param {boolean} isRefused whether Enter would turn it down */
  drawDraft(draft, isRefused) {
    for (const row of this.#typingRows) {
      this.#shown.set(row, TYPING);
      fill(row, draft);
      setAttribute(row, "data-row", isRefused ? "refused" : "typing");
    }
  }

  shakeDraft() {
    this.#typingRows.forEach(shake);
  }

  /** Turns over the latest guess, and cheers for a solved board or a won game. @param {Game} game @param {number[]} which boards */
  reveal(game, which) {
    const turn = game.guesses.length;
    const isWon = typeof result(game) === "number";
    for (const [order, index] of which.entries()) {
      const rows = this.#boards[index].children;
      const taken = guessesOn(game, index).length;
      if (taken === turn) unfold(rows[turn - 1], order * STAGGER);
      if (!isWon && solvedAt(game)[index] !== turn) continue;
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
