// Why each trap leads nowhere. A puzzle lists all its plain traps, so what is not listed does not plainly fit.

/** @import { Group, Puzzle, Trap } from "./rules.js" */

import { listed } from "../phrases.js";
import { GROUP_SIZE, groupOf, judge, tilesOf } from "./rules.js";

/** @typedef {{tiles: string[], lure: string, flaw: string, notes: string[]}} Explanation */

/** @param {string} name */
export const quoted = (name) => `“${name.replace(/"(.*?)"/g, "‘$1’")}”`;

/** "only two words: ELM and YEW". @param {string[]} tiles one, two or three */
const only = (tiles) =>
  `only ${["one word", "two words", "three words"][tiles.length - 1]}: ${listed(tiles)}`;

/** Decoys first: the false foursome is what a player remembers. @param {Puzzle} puzzle @returns {Explanation[]} */
export function explainTraps(puzzle) {
  const isHerring = (/** @type {Trap} */ trap) => puzzle.groups.some((group) => group.name === trap.claimant);
  return [...puzzle.traps]
    .sort((one, other) => Number(isHerring(one)) - Number(isHerring(other)))
    .map((trap) => {
      const { claimant, tiles, notes = [] } = trap;
      return isHerring(trap)
        ? { tiles, notes, lure: `also fits ${quoted(claimant)}.`, flaw: herringFlaw(puzzle, trap) }
        : { tiles, notes, lure: `all fit ${quoted(claimant)}.`, flaw: decoyFlaw(puzzle, trap) };
    });
}

/** The tiles of other groups that `group` could take. @param {Puzzle} puzzle @param {Group} group */
function spares(puzzle, group) {
  return puzzle.traps.filter((trap) => trap.claimant === group.name).flatMap((trap) => trap.tiles);
}

/** Follows the shortage that moving a herring causes, from group to group, to where it cannot be made up. @param {Puzzle} puzzle @param {Trap} herring */
function herringFlaw(puzzle, { tiles: [tile] }) {
  const home = groupOf(puzzle, tile);
  const rest = home.words.filter((word) => word !== tile);
  const start = `But moving it leaves ${quoted(home.name)} with ${only(rest)}.`;
  if (spares(puzzle, home).length === 0) return `${start} Nothing else on the board fits there.`;

  // A Set visits what is added to it along the way.
  const short = new Set([home]);
  const steps = [];
  for (const group of short) {
    const options = spares(puzzle, group);
    const takes = options.map((spare) => `${spare} from ${quoted(groupOf(puzzle, spare).name)}`);
    const subject = group === home ? "That group" : quoted(group.name);
    steps.push(
      options.length
        ? `${subject} could take ${listed(takes, "disjunction")}, which only moves the gap.`
        : `Nothing else on the board fits ${subject}.`,
    );
    for (const spare of options) short.add(groupOf(puzzle, spare));
  }
  return `${start} ${steps.join(" ")}`;
}

/** Names a group that is left short, and a tile of it with nowhere else to go, whichever four of the decoy are taken. @param {Puzzle} puzzle @param {Trap} decoy */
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
  const start = `But taking ${taking}`;
  if (!stranded) {
    const broken = puzzle.groups.filter((group) => group.words.some((word) => decoy.tiles.includes(word)));
    const names = `${all.length > 1 ? "at least two of " : ""}${listed(broken.map(({ name }) => quoted(name)))}`;
    return `${start} breaks up ${names}, and the other twelve words will not make three groups.`;
  }
  const home = groupOf(puzzle, stranded);
  const fitting = new Set([...home.words, ...spares(puzzle, home)]);
  const left =
    misleading.length === 1
      ? only([...fitting].filter((tile) => !misleading[0].includes(tile)))
      : "three words at most";
  return `${start} leaves ${quoted(home.name)} with ${left}. No other group of four can use ${stranded}.`;
}

/** Every way to choose `count` of `items`. @param {string[]} items @param {number} count @returns {string[][]} */
function choices(items, count) {
  if (count === 0) return [[]];
  return items.flatMap((item, index) =>
    choices(items.slice(index + 1), count - 1).map((rest) => [item, ...rest]),
  );
}
