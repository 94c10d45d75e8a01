// After the game: how each guess narrowed each board, and the solver's line beside the player's.

/** @import { Game } from "./rules.js" */

import { element } from "../ui/dom.js";
import { remaining } from "./rules.js";

/** @param {Game} game @param {string[]} dealable */
export function review(game, dealable) {
  const { answers, line = [] } = game.puzzle;
  const counts = answers.map((_, board) => remaining(game, board, dealable));

  /** @param {string} [word] */
  const wordCell = (word = "") =>
    element("td", { class: "word", "data-solves": answers.includes(word) }, word);
  /** @param {number} turn @param {number} board */
  const countCell = (turn, board) =>
    game.guesses[turn] === answers[board]
      ? element("td", { "data-solves": true }, element("span", { role: "img", "aria-label": "solved" }, "✓"))
      : element("td", {}, counts[board][turn]?.toLocaleString("en-GB") ?? "");

  const rows = Array.from({ length: Math.max(game.guesses.length, line.length) }, (_, turn) =>
    element(
      "tr",
      {},
      element("th", { scope: "row" }, `${turn + 1}`),
      wordCell(game.guesses[turn]),
      ...answers.map((_, board) => countCell(turn, board)),
      line.length ? wordCell(line[turn]) : "",
    ),
  );
  const tall = { scope: "col", rowspan: "2" };
  const headings = element(
    "tr",
    {},
    element("th", tall, element("span", { class: "unseen" }, "Turn")),
    element("th", tall, "Your guess"),
    element("th", { colspan: `${answers.length}` }, "Words still possible after your guess"),
    line.length ? element("th", { ...tall, class: "solver" }, "Solver’s guess") : "",
  );
  const boards = answers.map((answer, board) =>
    element("th", { scope: "col", class: "which" }, `Board ${board + 1} `, element("small", {}, answer)),
  );
  const head = element("thead", {}, headings, element("tr", {}, ...boards));
  const start = dealable.length.toLocaleString("en-GB");
  const par = `Par is ${line.length}: the guesses taken by a solver that saw only the colours, as you did. Its game is in the last column; the numbers do not apply to it.`;
  return [
    element(
      "p",
      {},
      `Each board began with ${start} possible answers. The numbers show how your guesses narrowed them down.`,
    ),
    element("table", { class: "review" }, head, element("tbody", {}, ...rows)),
    element(
      "p",
      { class: "aside" },
      line.length ? par : "Daily puzzles also have a par, and a solver’s game to compare.",
    ),
  ];
}
