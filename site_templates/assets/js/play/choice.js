// After a loss: the choice between playing on and the answers. It is made here, so that any template has it.

/** @import { AnyGame, Rules } from "../games.js" */

import { button, element, find } from "../ui/dom.js";
import { giveUp, playOn } from "./overtime.js";

/**
 * Adds the panel that asks, and the notice for a player who plays on. Both start hidden.
 * @template {AnyGame} G @param {Rules<G>} rules @param {(change: (game: G) => G) => void} move
 */
export function addChoice(rules, move) {
  find("#result").before(
    element(
      "section",
      { id: "choice", tabindex: "-1", "aria-labelledby": "choice-heading", hidden: true },
      element("h2", { id: "choice-heading" }, rules.describe("lost")),
      element("p", {}, "This one counts as a loss, but you can still finish it."),
      element(
        "div",
        { class: "buttons" },
        button("button", "See the answers", () => move(giveUp)),
        button("button primary", "Play on", () => move(playOn)),
      ),
    ),
  );
  find("#notices").append(
    element(
      "div",
      { class: "notice", id: "playing-on", hidden: true },
      element("p", {}, "Playing on, for fun."),
      button("link", "See the answers", () => move(giveUp)),
    ),
  );
}
