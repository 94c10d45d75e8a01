// Hints: on a board of the player's choice, the first letter that has not been green.

/** @import { Hints } from "../games.js" */
/** @import { Game } from "./rules.js" */

import { element } from "../ui/dom.js";
import { hintedLetters, knownGreens } from "./clues.js";
import { boardStates } from "./rules.js";
import { speakHint } from "./speech.js";

const CORNERS = ["top left", "top right", "bottom left", "bottom right"];

/** What has been shown of the open boards, and the next letter of each. @param {Game} game @returns {Hints} */
export function hints(game) {
  const open = boardStates(game).flatMap((state, board) => (state === "open" ? board : []));
  const given = (game.hints ?? [])
    .filter(([board]) => open.includes(board))
    .map((hint) => `Board ${hint[0] + 1}: ${speakHint(game, hint)}`);
  const offers = open.flatMap((board) => {
    const hinted = hintedLetters(game, board);
    const place = knownGreens(game, board).findIndex((green, place) => !green && !hinted[place]);
    const corner = element("small", { class: "corner" }, CORNERS[board]);
    const label = element("span", {}, `Board ${board + 1} `, corner);
    return place < 0 ? [] : { label, hint: [board, place], closes: true };
  });
  return { prompt: "Show a letter on which board?", offers, given };
}
