// Playing on after a loss. The game that counts stays as it ended, and what follows is kept beside it.

/** @import { AnyGame, Overtime, Rules } from "../games.js" */

import { isRecord } from "../json.js";

export const STAGES = ["asking", "playing", "over"];

/**
 * The game as its view has it. After a loss that includes the further guesses and hints, and until the player has
 * finished or asked for the answers it is `unlimited`, so has no result.
 * @template {AnyGame} G @param {G} game @returns {G}
 */
export function onBoard(game) {
  const { guesses, hints = [], overtime } = game;
  if (!overtime) return game;
  return {
    ...game,
    guesses: [...guesses, ...overtime.guesses],
    hints: [...hints, ...overtime.hints],
    ...(overtime.stage !== "over" && { unlimited: true }),
  };
}

/**
 * The game after a move on the board. A guess after a loss is a choice to play on.
 * @template {AnyGame} G @param {Rules<G>} rules @param {G} game @param {(game: G) => G} change @returns {G}
 */
export function moved(rules, game, change) {
  const before = onBoard(game);
  const after = rules.result(before) === null ? change(before) : before;
  if (after === before) return game;
  if (!game.overtime) {
    const asks = rules.canPlayOn && rules.result(after) === "lost" && !after.gaveUp;
    return asks ? { ...after, overtime: { stage: "asking", guesses: [], hints: [] } } : after;
  }
  const { unlimited, gaveUp, guesses, hints = [], ...rest } = after;
  /** @type {Overtime} */
  const overtime = {
    stage: gaveUp || rules.result(after) !== null ? "over" : "playing",
    guesses: guesses.slice(game.guesses.length),
    hints: hints.slice(game.hints?.length),
  };
  return { ...game, ...rest, overtime };
}

/** The move that goes on from a loss. @template {AnyGame} G @param {G} game @returns {G} */
export const playOn = (game) => ({ ...game });

/** The move that ends a game, or playing on, and shows the answers. @template {AnyGame} G @param {G} game @returns {G} */
export const giveUp = (game) => ({ ...game, gaveUp: true });

/** Is a stored game sound in the parts that all games share? @template {AnyGame} G @param {Rules<G>} rules @param {G} game */
export function endsSoundly(rules, game) {
  const { hints = [], gaveUp = true, overtime, unlimited } = game;
  if (!Array.isArray(hints) || gaveUp !== true || unlimited !== undefined) return false;
  if (overtime === undefined) return true;
  return (
    isRecord(overtime) &&
    STAGES.includes(overtime.stage) &&
    [overtime.guesses, overtime.hints].every(Array.isArray) &&
    rules.result(game) === "lost" &&
    rules.isGame({ ...onBoard(game), unlimited: true })
  );
}
