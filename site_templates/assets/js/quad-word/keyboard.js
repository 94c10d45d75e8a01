// The keyboard on the screen, and the one under the player's hands.

/** @import { Game } from "./rules.js" */

import { find, findAll, isDialogOpen, onClick, setAttribute } from "../ui/dom.js";
import { meaning } from "./keys.js";
import { MARK_NAMES } from "./marks.js";
import { keyState } from "./rules.js";
import { guessesLeft, speakKey } from "./speech.js";

const letterKeys = findAll(".key.letter").map((key) => ({ key, quarters: findAll(".quarter", key) }));

/** @param {Game} game */
export function drawKeyboard(game) {
  // A frame later: changed together with the rows and the announcement, it has Chromium lay out the whole page.
  requestAnimationFrame(() => setTimeout(() => find("#guesses-left").replaceChildren(guessesLeft(game))));
  for (const { key, quarters } of letterKeys) {
    const state = keyState(game, key.dataset.key ?? "");
    key.toggleAttribute("data-sunk", state.isSunk);
    setAttribute(key, "aria-description", speakKey(state));
    quarters.forEach((quarter, board) => {
      const mark = state.quarters[board];
      setAttribute(quarter, "data-mark", mark && MARK_NAMES[mark]);
    });
  }
}

/** @param {(key: string) => void} press */
export function onKey(press) {
  const boards = find("#boards");
  // While a button has the focus, Enter is that button's. Typing takes the focus back for the game.
  const takeFocus = () => boards.focus({ preventScroll: true, focusVisible: false });

  onClick(".key", (key) => press(key.dataset.key ?? ""));
  find("#keyboard").addEventListener("mousedown", (event) => {
    event.preventDefault();
    if (document.activeElement !== document.body) takeFocus();
  });

  addEventListener("keydown", (event) => {
    const key = meaning(event);
    const isOnControl = event.target instanceof Element && event.target.matches("a, button");
    if (!key || isDialogOpen() || (key === "Enter" && (isOnControl || event.repeat))) return;
    event.preventDefault();
    if (isOnControl && !find("#controls").hidden) takeFocus();
    press(key);
  });
}
