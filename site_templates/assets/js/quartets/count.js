// The counter of splits, as in generator/games/quartets/proof/count.py.
// A set of tiles is a mask: bit N is tile N.

export const INTENDED = [0x000f, 0x00f0, 0x0f00, 0xf000];
export const WHOLE_BOARD = 0xffff;

/** How many tiles a mask holds. @param {number} mask */
export function size(mask) {
  let tiles = 0;
  for (let left = mask; left; left &= left - 1) tiles++;
  return tiles;
}

/** Every distinct four tiles that some one category claims. @param {Iterable<number>} claims */
export function foursomes(claims) {
  /** @type {Set<number>} */
  const found = new Set();
  for (const claim of claims) {
    for (let part = claim; part; part = (part - 1) & claim) if (size(part) === 4) found.add(part);
  }
  return [...found];
}

/** How many splits there are, counting no further than `limit`. @param {Iterable<number>} claims */
export function countSplits(claims, limit = 2) {
  const fours = foursomes(claims);

  /** @param {number} left @returns {number} */
  function count(left) {
    if (!left) return 1;
    const first = left & -left;
    let total = 0;
    for (const four of fours) {
      if (four & first && (four & left) === four) total += count(left ^ four);
      if (total >= limit) return limit;
    }
    return total;
  }

  return count(WHOLE_BOARD);
}
