// Hints, in three steps for each group: the kind of link, one of its words, and its name.

/** @import { Hints } from "../games.js" */
/** @import { Game, Group, Puzzle } from "./rules.js" */

import { element, find } from "../ui/dom.js";
import { loadStyles } from "../ui/styles.js";
import { kindOfLink, tellingWord } from "./clues.js";
import { found, result } from "./rules.js";

/** @type {{offer: string, tell: (group: Group, puzzle: Puzzle) => (Node | string)[]}[]} */
const STEPS = [
  { offer: "the kind of link", tell: (group) => [kindOfLink(group)] },
  {
    offer: "one of its words",
    tell: (group, puzzle) => ["One word is ", kept(tellingWord(puzzle, group)), "."],
  },
  { offer: "its name", tell: ({ name }) => ["Its name is ", kept(name), "."] },
];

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

/** What has been told of the groups still to find, and the next step for each. @param {Game} game @returns {Hints} */
export function hints(game) {
  const { puzzle, hints: taken = [] } = game;
  const open = puzzle.groups.filter((group) => !found(game).includes(group));
  const given = taken.flatMap(([level, step]) =>
    open
      .filter((group) => group.level === level)
      .map((group) => about(level, ...STEPS[step].tell(group, puzzle))),
  );
  const offers = open.flatMap(({ level }) => {
    const step = STEPS.findIndex((_, step) => !taken.some((hint) => hint[0] === level && hint[1] === step));
    return step < 0 ? [] : { label: about(level, STEPS[step].offer), hint: [level, step] };
  });
  return {
    prompt: given.length ? "Another hint?" : "Choose a group for a hint. Yellow is the easiest.",
    offers,
    given,
  };
}

/** Keeps the hints in view under the controls. @param {Game} game */
export async function listHints(game) {
  await loadStyles("hints");
  document.getElementById("hints-given")?.remove();
  const lines = result(game) === null ? hints(game).given : [];
  if (lines.length === 0) return;
  const list = element("ul", { class: "given" }, ...lines.map((line) => element("li", {}, line)));
  find("#result").after(element("section", { id: "hints-given", "aria-label": "Your hints" }, list));
}
