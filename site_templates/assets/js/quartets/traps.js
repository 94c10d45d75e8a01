// Why each trap leads nowhere. A puzzle lists all its traps, so what is not listed does not fit.

/** @import { Group, Puzzle, Trap } from "./rules.js" */

import { listed } from "../phrases.js";
import { GROUP_SIZE, groupOf, judge, tilesOf } from "./rules.js";

/** @typedef {{tiles: string[], lure: string, flaw: string}} Explanation */

/** @param {string} name */
const quoted = (name) => `“${name.replace(/"(.*?)"/g, "‘$1’")}”`;

/** @param {Puzzle} puzzle @returns {Explanation[]} */
export function explainTraps(puzzle) {
  return puzzle.traps.map((trap) => {
    const isHerring = puzzle.groups.some((group) => group.name === trap.claimant);
    const name = quoted(trap.claimant);
    return isHerring
      ? { tiles: trap.tiles, lure: `also fits ${name}.`, flaw: herringFlaw(puzzle, trap) }
      : { tiles: trap.tiles, lure: `all fit ${name}.`, flaw: decoyFlaw(puzzle, trap) };
  });
}

/** The tiles of other groups that `group` could take. @param {Puzzle} puzzle @param {Group} group */
function spares(puzzle, group) {
  return puzzle.traps.filter((trap) => trap.claimant === group.name).flatMap((trap) => trap.tiles);
}

/** Follows the shortage that moving a herring causes, from group to group, to where it cannot be made up. @param {Puzzle} puzzle @param {Trap} herring */
function herringFlaw(puzzle, { tiles: [tile] }) {
  const home = groupOf(puzzle, tile);
  const start = `But that leaves ${quoted(home.name)} with three`;
  if (spares(puzzle, home).length === 0) return `${start}, and nothing else on the board fits there.`;

  // A Set visits what is added to it along the way.
  const short = new Set([home]);
  const steps = [];
  for (const group of short) {
    const options = spares(puzzle, group);
    const takes = options.map((spare) => `${spare} from ${quoted(groupOf(puzzle, spare).name)}`);
    const subject = group === home ? "It" : quoted(group.name);
    steps.push(
      options.length
        ? `${subject} could take ${listed(takes, "or")}, which only moves the gap.`
        : `Nothing else on the board fits ${subject}.`,
    );
    for (const spare of options) short.add(groupOf(puzzle, spare));
  }
  return `${start}. ${steps.join(" ")}`;
}

/** Names a tile that is left without a group, whichever four of the decoy are taken. @param {Puzzle} puzzle @param {Trap} decoy */
function decoyFlaw(puzzle, decoy) {
  const claims = [
    ...puzzle.groups.map((group) => [...group.words, ...spares(puzzle, group)]),
    ...puzzle.traps.map((trap) => trap.tiles),
  ];
  const all = choices(decoy.tiles, GROUP_SIZE);
  const misleading = all.filter((four) => judge(puzzle, four) !== "right");
  /** @param {string} tile @param {string[]} taken */
  const isStranded = (tile, taken) =>
    !taken.includes(tile) &&
    claims.every(
      (claim) => !claim.includes(tile) || claim.filter((other) => !taken.includes(other)).length < GROUP_SIZE,
    );
  const stranded = tilesOf(puzzle).find((tile) => misleading.every((four) => isStranded(tile, four)));

  let taking = all.length === 1 ? "those four" : "any four of them";
  if (misleading.length < all.length) taking = "any four of them that are not already a group";
  const outcome = stranded
    ? `${stranded} is left with no group to join`
    : "the other twelve will not make three groups";
  return `But take ${taking}, and ${outcome}.`;
}

/** Every way to choose `count` of `items`. @param {string[]} items @param {number} count @returns {string[][]} */
function choices(items, count) {
  if (count === 0) return [[]];
  return items.flatMap((item, index) =>
    choices(items.slice(index + 1), count - 1).map((rest) => [item, ...rest]),
  );
}
