// Hints, in three steps for each group: the kind of link, one of its words, and its name.

/** @import { Hints } from "../games.js" */
/** @import { Game, Group, Puzzle } from "./rules.js" */

import { element, find } from "../ui/dom.js";
import { loadStyles } from "../ui/styles.js";
import { kindOfLink, tellingWord } from "./clues.js";
import { found, result } from "./rules.js";

const OFFERS = ["the kind of link", "one of its words", "its name"];

/** @param {string} text */
const kept = (text) => element("b", { translate: "no" }, text);

/** A line that starts with a level's colour and name. @param {string} level @param {(Node | string)[]} words */
function about(level, ...words) {
  const name = `${level[0].toUpperCase()}${level.slice(1)}: `;
  return element(
    "span",
    { class: "hint" },
    element("i", { "data-level": level }),
    element("span", {}, name, ...words),
  );
}

/** All that has been told of a group. Its name says more than the kind of link, so takes its place. @param {Puzzle} puzzle @param {Group} group @param {boolean[]} steps which are taken */
function told(puzzle, group, [hasKind, hasWord, hasName]) {
  const link = hasName ? [kept(group.name), "."] : [hasKind ? kindOfLink(group) : ""];
  const word = hasWord ? [" One word is ", kept(tellingWord(puzzle, group)), "."] : [];
  return about(group.level, ...link, ...word);
}

/** A line for each hinted group still to find, the latest last, and the next step for each. @param {Game} game @returns {Hints} */
export function hints(game) {
  const { puzzle, hints: taken = [] } = game;
  const open = puzzle.groups.filter((group) => !found(game).includes(group));
  const steps = (/** @type {string} */ level) =>
    OFFERS.map((_, step) => taken.some((hint) => hint[0] === level && hint[1] === step));
  const latest = (/** @type {Group} */ { level }) => taken.map((hint) => hint[0]).lastIndexOf(level);
  const given = open
    .filter((group) => latest(group) >= 0)
    .sort((one, other) => latest(one) - latest(other))
    .map((group) => told(puzzle, group, steps(group.level)));
  const offers = open.flatMap(({ level }) => {
    const step = steps(level).indexOf(false);
    return step < 0 ? [] : { label: about(level, OFFERS[step]), hint: [level, step] };
  });
  return {
    prompt: given.length ? "Another hint?" : "Choose a group for a hint. Yellow is the easiest.",
    offers,
    given,
  };
}

/**
 * Keeps the hints in view under the controls.
 * @param {Game} game @param {boolean} isMistakeNewer than the latest hint, so that the wrong guesses come first
 */
export async function listHints(game, isMistakeNewer) {
  await loadStyles("hints");
  document.getElementById("hints-given")?.remove();
  const lines = result(game) === null ? hints(game).given : [];
  if (lines.length === 0) return;
  const list = element("ul", { class: "given" }, ...lines.map((line) => element("li", {}, line)));
  const section = element("section", { id: "hints-given", "aria-label": "Your hints" }, list);
  find(isMistakeNewer ? "#tried" : "#result").after(section);
}
