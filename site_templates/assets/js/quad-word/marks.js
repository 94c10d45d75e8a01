/** Green, amber or grey. @typedef {"G" | "A" | "-"} Mark */

/** @type {Record<Mark, string>} */
export const MARK_NAMES = { G: "green", A: "amber", "-": "grey" };

/**
 * Greens are given first. Each copy of a letter left in the answer then turns one more amber, from the left.
 * @param {string} guess
 * @param {string} answer
 * @returns {Mark[]}
 */
export function marks(guess, answer) {
  const spare = [...answer].filter((letter, place) => letter !== guess[place]);
  return [...guess].map((letter, place) => {
    if (letter === answer[place]) return "G";
    if (!spare.includes(letter)) return "-";
    spare.splice(spare.indexOf(letter), 1);
    return "A";
  });
}
