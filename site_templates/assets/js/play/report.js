// The email behind "Report a problem with this puzzle". Only a site with a contact address loads this.

/** @import { AnyGame, Rules } from "../games.js" */
/** @import { Session } from "./sessions.js" */

import { isDated } from "../history/saves.js";
import { title } from "../site.js";
import { puzzleNumber } from "./dailies.js";
import { onBoard } from "./overtime.js";
import { puzzleAddress } from "./result.js";

/** Mail programs refuse very long links, and playing on has no limit. */
const MOST_GUESSES = 20;

/**
 * Gives the link a message that names the puzzle and lists the player's guesses. It shows no answer.
 * @template {AnyGame} G @param {HTMLElement} link @param {Rules<G>} rules @param {Session<G>} session
 */
export function fillReport(link, rules, session) {
  const { kind, slot, game } = session;
  const number = isDated(kind) && puzzleNumber(rules, slot);
  const which = number ? `No. ${number}, ${slot}` : isDated(kind) ? slot : `${kind} puzzle`;
  const guesses = onBoard(game)
    .guesses.slice(0, MOST_GUESSES)
    .map((guess, turn) => `${turn + 1}. ${[guess].flat().join(", ")}`);
  const body = [
    "What is the problem?",
    "",
    "",
    `${title}: ${rules.name}, ${which}`,
    puzzleAddress(rules, session),
    guesses.length ? "My guesses:" : "No guesses yet.",
    ...guesses,
  ];
  const fields = { subject: `A problem with ${rules.name}, ${which}`, body: body.join("\r\n") };
  // URLSearchParams writes spaces as plus signs, which mail programs leave as they are.
  const query = String(new URLSearchParams(fields)).replaceAll("+", "%20");
  link.setAttribute("href", `${link.getAttribute("href")?.split("?")[0]}?${query}`);
  link.hidden = false;
}
