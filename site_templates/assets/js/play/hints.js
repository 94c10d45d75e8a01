// The Hint dialog, which is also the way to give up. It loads when it is first asked for.

/** @import { AnyGame, Hints, Offer } from "../games.js" */

import { isSame } from "../json.js";
import { button, element, findAll } from "../ui/dom.js";
import { openSheet } from "../ui/sheet.js";
import { giveUp } from "./overtime.js";

/**
 * The game in play, as the dialog needs it.
 * @template {AnyGame} G
 * @typedef {object} GameInPlay
 * @property {() => G} game as it is on the board now
 * @property {(game: G) => Hints | Promise<Hints>} hints
 * @property {(change: (game: G) => G) => void} move
 * @property {boolean} isDaily
 * @property {boolean} hasStreak
 */

/** The game with one more hint, unless it has that one. @template {AnyGame} G @param {G} game @param {unknown} hint @returns {G} */
function withHint(game, hint) {
  const { hints = [] } = game;
  return hints.some((taken) => isSame(taken, hint)) ? game : { ...game, hints: [...hints, hint] };
}

/** @template {AnyGame} G @param {GameInPlay<G>} inPlay */
export async function showHints(inPlay) {
  const first = await inPlay.hints(inPlay.game());
  const body = element("div", { class: "hints" });
  const isLost = inPlay.game().overtime !== undefined;
  const cost = inPlay.isDaily
    ? "Your result shows how many hints you took. A win still adds to your streak, but earns no achievement for skill."
    : "Your result shows how many hints you took.";
  const dialog = await openSheet(
    "hints",
    "Stuck?",
    draw(first),
    isLost ? "" : element("p", { class: "aside" }, cost),
    element(
      "div",
      { class: "sheet-foot" },
      button("button", isLost ? "See the answers" : "Give up", () => {
        dialog.close();
        if (isLost) inPlay.move(giveUp);
        else askToGiveUp(inPlay);
      }),
      button("button primary", "Back to the game", () => dialog.close()),
    ),
  );

  /** @param {Hints} hints */
  function draw({ prompt, offers, given }) {
    const lines = given.map((line) => element("li", { tabindex: "-1" }, line));
    const buttons = offers.map((offer) => button("button", offer.label, () => take(offer)));
    body.replaceChildren(
      lines.length ? element("ul", { class: "given", "aria-label": "Your hints" }, ...lines) : "",
      element("p", { id: "hint-prompt" }, offers.length ? prompt : "There are no more hints."),
      element("div", { class: "offers", role: "group", "aria-labelledby": "hint-prompt" }, ...buttons),
    );
    return body;
  }

  /** @param {Offer} offer */
  async function take({ hint, closes }) {
    if (closes) dialog.close();
    inPlay.move((game) => withHint(game, hint));
    if (!dialog.open) return;
    draw(await inPlay.hints(inPlay.game()));
    findAll("li", body).at(-1)?.focus();
  }
}

/** @template {AnyGame} G @param {GameInPlay<G>} inPlay */
async function askToGiveUp({ move, isDaily, hasStreak }) {
  const cost = isDaily
    ? `It counts as a loss${hasStreak ? ", and ends your streak" : ""}.`
    : `That ends this game${hasStreak ? ", but not your daily streak" : ""}.`;
  const dialog = await openSheet(
    "resign",
    "Give up?",
    element("p", {}, `You will see the answers. ${cost}`),
    element(
      "div",
      { class: "sheet-foot" },
      button("button", "Keep playing", () => dialog.close()),
      button("button primary", "Give up", () => {
        dialog.close();
        move(giveUp);
      }),
    ),
  );
}
