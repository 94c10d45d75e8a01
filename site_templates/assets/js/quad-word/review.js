// After the game: where guesses were lost, how each narrowed each board, and the solver's line beside the player's.

/** @import { Lesson } from "./lessons.js" */
/** @import { Game } from "./rules.js" */
/** @import { Words } from "./words.js" */

import { counted } from "../phrases.js";
import { element } from "../ui/dom.js";
import { lessons, nameTurns, possibilities, summary } from "./lessons.js";
import { BOARDS, modeOf, solvedAt } from "./rules.js";
import { solve } from "./solver.js";

/** @param {Game} game @param {Words} words */
export function review(game, words) {
  const line = game.puzzle.line?.length ? game.puzzle.line : solve(game.puzzle, words);
  const possible = possibilities(game, words.answers);
  const start = words.answers.length.toLocaleString("en-GB");
  const inTurn = modeOf(game.puzzle).inTurn ? " A board has none until it opens." : "";
  const hinted = game.hints?.length ? " The numbers take no account of your hints." : "";
  return [
    element("p", { class: "lead" }, summary(game, line)),
    ...lessonList(game, lessons(game, words.answers, possible)),
    element("h3", {}, "Turn by turn"),
    element(
      "p",
      {},
      `Each board began with ${start} possible answers. Press a number to see the words that were left.${inTurn}${hinted}`,
    ),
    element("table", { class: "review" }, tableHead(game), tableBody(game, line, possible)),
    element(
      "p",
      { class: "aside" },
      "Par is the guesses taken by a computer that saw only the colours, as you did. Its game is in the last column; the numbers do not apply to it.",
    ),
  ];
}

/** @param {Game} game @param {Lesson[]} found */
function lessonList({ guesses }, found) {
  const items = found.map(({ turns, text }) => {
    const played = turns.map((turn) => guesses[turn]).join(", ");
    return element("li", {}, element("b", {}, `${nameTurns(turns)} (${played}): `), text);
  });
  if (!items.length) return [];
  return [element("h3", {}, "Turns to look at again"), element("ul", { class: "lessons" }, ...items)];
}

/** @param {Game} game */
function tableHead({ puzzle }) {
  const tall = { scope: "col", rowspan: "2" };
  const headings = element(
    "tr",
    {},
    element("th", tall, element("span", { class: "unseen" }, "Turn")),
    element("th", tall, "Your guess"),
    element("th", { colspan: `${BOARDS}` }, "Words still possible after your guess"),
    element("th", { ...tall, class: "solver" }, "Par game"),
  );
  const boards = puzzle.answers.map((answer, board) =>
    element("th", { scope: "col", class: "which" }, `Board ${board + 1} `, element("small", {}, answer)),
  );
  return element("thead", {}, headings, element("tr", {}, ...boards));
}

/** @param {Game} game @param {string[]} line @param {string[][][]} possible */
function tableBody(game, line, possible) {
  const { answers } = game.puzzle;
  const solved = solvedAt(game);
  const countButton = makeCountButtons();

  /** @param {string} [word] */
  const wordCell = (word = "") =>
    element("td", { class: "word", "data-solves": answers.includes(word) }, word);

  /** @param {number} made how many guesses had been made @param {number} board */
  function countCell(made, board) {
    if (solved[board] === made) {
      const tick = element("span", { role: "img", "aria-label": "solved" }, "✓");
      return element("td", { "data-solves": true }, tick);
    }
    const isDone = made > (solved[board] || game.guesses.length);
    const wasWaiting = modeOf(game.puzzle).inTurn && board > 0 && made < (solved[board - 1] || Infinity);
    if (isDone || wasWaiting) return element("td", {});
    const where = `board ${board + 1} after guess ${made}`;
    return element("td", { class: "count" }, countButton(possible[board][made], answers[board], where));
  }

  const rows = Array.from({ length: Math.max(game.guesses.length, line.length) }, (_, turn) =>
    element(
      "tr",
      {},
      element("th", { scope: "row" }, `${turn + 1}`),
      wordCell(game.guesses[turn]),
      ...answers.map((_, board) => countCell(turn + 1, board)),
      wordCell(line[turn]),
    ),
  );
  return element("tbody", {}, ...rows);
}

/** Returns the function that makes a count's button. Each lists its words under its row, one at a time. */
function makeCountButtons() {
  const cell = element("td", { colspan: `${BOARDS + 3}` });
  const row = element("tr", { class: "left" }, cell);
  /** @type {HTMLElement | null} */
  let opened = null;

  /** @param {string[]} fits @param {string} answer @param {string} where */
  return (fits, answer, where) => {
    const label = `${counted(fits.length, "word")} for ${where}`;
    const count = fits.length.toLocaleString("en-GB");
    const button = element(
      "button",
      { type: "button", "aria-label": label, "aria-expanded": "false" },
      count,
    );
    button.onclick = () => {
      opened?.setAttribute("aria-expanded", "false");
      opened = opened === button ? null : button;
      if (!opened) return row.remove();
      button.setAttribute("aria-expanded", "true");
      const words = fits.flatMap((word) => [word === answer ? element("mark", {}, word) : word, " "]);
      cell.replaceChildren(element("p", { tabindex: "0" }, element("b", {}, `${label}: `), ...words));
      button.closest("tr")?.after(row);
      row.scrollIntoView({ block: "nearest" });
    };
    return button;
  };
}
