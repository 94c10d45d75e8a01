// The keyboard on the screen, and the one under the player's hands.

/** @import { Game } from "./rules.js" */

import { element, find, findAll, isDialogOpen, onClick, setAttribute } from "../ui/dom.js";
import { meaning } from "./keys.js";
import { MARK_NAMES } from "./marks.js";
import { GUESSES, keyState } from "./rules.js";
import { guessesLeft, speakKey } from "./speech.js";

const letterKeys = findAll(".key.letter").map((key) => ({ key, quarters: findAll(".quarter", key) }));

// Every count is laid out at the start and one is shown, since changing the text would lay out the page.
const counts = Array.from({ length: GUESSES }, (_, made) => element("span", {}, guessesLeft(made)));
find("#guesses-left").append(...counts);

/** @param {Game} game */
export function drawKeyboard(game) {
  counts.forEach((count, made) => {
    count.toggleAttribute("data-current", made === game.guesses.length);
    setAttribute(count, "data-par", game.puzzle.line?.length.toString());
  });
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
