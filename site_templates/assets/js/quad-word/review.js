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
  const headings = element(
    "tr",
    {},
    element("th", { scope: "col" }, element("span", { class: "unseen" }, "Guess")),
    element("th", { scope: "col" }, "You"),
    ...answers.map((answer) => element("th", { scope: "col", class: "word" }, answer)),
    line.length ? element("th", { scope: "col" }, "Solver") : "",
  );
  const start = dealable.length.toLocaleString("en-GB");
  const par = `Par is ${line.length}: the guesses taken by a solver that saw only the colours, as you did.`;
  return [
    element(
      "p",
      {},
      `Each board began with ${start} possible answers. This is how many still fitted after each guess.`,
    ),
    element("table", { class: "review" }, element("thead", {}, headings), element("tbody", {}, ...rows)),
    element(
      "p",
      { class: "aside" },
      line.length ? par : "Daily puzzles also have a par, and a solver’s game to compare.",
    ),
  ];
}
