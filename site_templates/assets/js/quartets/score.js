// What the player has to show so far: the groups, the mistakes left and the wrong guesses.

/** @import { Game, Group } from "./rules.js" */

import { counted, WON_WITH_HINTS } from "../phrases.js";
import { element, find, findAll } from "../ui/dom.js";
import { describe } from "./game.js";
import { found, groupOf, judge, LEVELS, MISTAKES, mistakes, result } from "./rules.js";

const DIFFICULTIES = ["Gentle", "Easy", "Medium", "Hard", "Fiendish"];
const HEADLINES = ["Flawless!", "Splendid!", "Well played!", "Just made it!"];

/** @param {Group} group @param {boolean} wasFound */
function band({ level, name, words }, wasFound) {
  return element(
    "li",
    { class: "group", "data-level": level, "data-missed": !wasFound },
    element("span", { class: "unseen" }, `${level}: `),
    wasFound ? "" : element("small", {}, "Missed "),
    element("strong", {}, name),
    " ",
    element("span", { class: "words" }, words.join(", ")),
  );
}

/** The estimate of a board's difficulty, as bars and a word. A shared board has none. @param {number | undefined} difficulty */
function gauge(difficulty) {
  if (!difficulty) return "";
  const word = DIFFICULTIES[difficulty - 1];
  const label = `Estimated difficulty: ${word.toLowerCase()}, ${difficulty} of ${DIFFICULTIES.length}`;
  const bars = DIFFICULTIES.map((_, at) => element("i", { "data-lit": at < difficulty }));
  return element("span", { class: "gauge", role: "img", "aria-label": label, title: label }, word, ...bars);
}

/** Draws the groups on show, which after a loss is all of them. @param {Game} game */
export function drawGroups(game) {
  const got = found(game);
  const missed = result(game) === "lost" ? game.puzzle.groups.filter((group) => !got.includes(group)) : [];
  const prompt = result(game) === null ? "Find four groups of four." : "The four groups were:";
  find(".prompt").replaceChildren(element("span", {}, prompt), gauge(game.puzzle.difficulty));
  const bands = [...got.map((group) => band(group, true)), ...missed.map((group) => band(group, false))];
  find("#groups").replaceChildren(...bands);
}

/** @param {Game} game */
export function drawMistakes(game) {
  const wrong = mistakes(game);
  const left = Math.max(0, MISTAKES - wrong.length);
  find("#dots").setAttribute("aria-label", `${left} of ${MISTAKES}`);
  // A player who plays on has no more to lose.
  find("#dots")
    .closest(".mistakes")
    ?.toggleAttribute("hidden", left === 0);
  for (const [index, dot] of findAll("#dots i").entries()) dot.toggleAttribute("data-spent", index >= left);
  const items = wrong.map((tiles) =>
    element(
      "li",
      {},
      element("span", { class: "words" }, tiles.join(", ")),
      " ",
      judge(game.puzzle, tiles) === "one away"
        ? element("b", {}, "One away")
        : element("small", {}, "Not a group"),
    ),
  );
  find("#wrong-guesses").replaceChildren(...items);
  find("#tried").hidden = items.length === 0 || result(game) !== null;
}

/** Each guess in its true colours, which would give the game away before its end. @param {Game} game */
export function drawRecap(game) {
  const square = (/** @type {string} */ tile) =>
    element("i", { "data-level": groupOf(game.puzzle, tile).level });
  const guesses = result(game) === null ? [] : game.guesses;
  find("#recap").replaceChildren(...guesses.map((tiles) => element("span", {}, ...tiles.map(square))));
}

/** @param {Game} game */
export function verdict(game) {
  const score = result(game);
  return typeof score === "number"
    ? { headline: game.hints?.length ? WON_WITH_HINTS : HEADLINES[score], detail: `${describe(score)}.` }
    : {
        headline: describe("lost"),
        detail: `You found ${found(game).length} of the ${LEVELS.length} groups.`,
      };
}

/** One short report of the latest guess. @param {Game} game */
export function report(game) {
  const outcome = judge(game.puzzle, game.guesses[game.guesses.length - 1]);
  const ending = result(game) === null ? "" : Object.values(verdict(game)).join(" ");
  if (outcome === "right") {
    const [{ name, level }] = found(game).slice(-1);
    return { spoken: `Right: ${name}, ${level}. ${ending}` };
  }
  const spare = MISTAKES - mistakes(game).length;
  const left = spare < 0 ? "" : `${counted(spare, "mistake")} left.`;
  return { shown: outcome === "one away" ? "One away…" : "Not a group", spoken: ending || left };
}
