// The keyboard on the screen, and the one under the player's hands.

/** @import { Aids } from "./aids.js" */
/** @import { Game } from "./rules.js" */

import { isSame } from "../json.js";
import { element, find, findAll, isDialogOpen, onClick, setAttribute } from "../ui/dom.js";
import { meaning } from "./keys.js";
import { MARK_NAMES } from "./marks.js";
import { allowance, boardStates, keyState } from "./rules.js";
import { guessesLeft, speakKey } from "./speech.js";

/** @type {Record<string, string[][] | undefined>} */
const LAYOUTS = {
  azerty: [[..."AZERTYUIOP"], [..."QSDFGHJKLM"], ["Enter", ..."WXCVBN", "Backspace"]],
  qwertz: [[..."QWERTZUIOP"], [..."ASDFGHJKL"], ["Enter", ..."YXCVBNM", "Backspace"]],
};

/** @type {Record<string, string | undefined>} */
const SWAPS = { Enter: "Backspace", Backspace: "Enter" };

/** Returns the function that draws the keys and the count of guesses left. @returns {(game: Game) => void} */
export function makeKeyboard() {
  const letterKeys = findAll(".key.letter").map((key) => ({
    key,
    quarters: findAll(".quarter", key),
    shown: "",
  }));
  const counter = find("#guesses-left");

  return (game) => {
    drawCount(counter, game);
    const states = boardStates(game);
    const common = JSON.stringify([game.puzzle.answers, states, game.hints]);
    for (const letterKey of letterKeys) {
      const { key, quarters, shown } = letterKey;
      const letter = key.dataset.key ?? "";
      // All that the key depends on. Most guesses change only their own five.
      letterKey.shown = common + game.guesses.filter((guess) => guess.includes(letter));
      if (letterKey.shown === shown) continue;
      const state = keyState(game, letter, states);
      key.toggleAttribute("data-sunk", state.isSunk);
      setAttribute(key, "aria-description", speakKey(state));
      quarters.forEach((quarter, board) => {
        const mark = state.quarters[board];
        setAttribute(quarter, "data-mark", mark && MARK_NAMES[mark]);
      });
    }
  };
}

/**
 * Returns the function that puts the keys in a player's order. The template's own order stands for QWERTY.
 * @returns {(aids: Aids) => void}
 */
export function makeArranger() {
  const rows = findAll("#keyboard .keys");
  const own = rows.map((row) => findAll(".key", row).map((key) => key.dataset.key ?? ""));
  let arranged = own;
  return ({ layout, swapped }) => {
    const wanted = (LAYOUTS[layout] ?? own).map((row) => row.map((key) => (swapped && SWAPS[key]) || key));
    if (isSame(wanted, arranged)) return;
    arranged = wanted;
    wanted.forEach((keys, row) => {
      rows[row]?.append(...keys.flatMap((key) => findAll(`#keyboard [data-key="${key}"]`)));
    });
  };
}

/** Every count is laid out at the start and one is shown, since changing the text would lay out the page. @param {HTMLElement} counter @param {Game} game */
function drawCount(counter, game) {
  const { puzzle, guesses, unlimited } = game;
  const allowed = allowance(game);
  if (counter.children.length !== allowed) {
    counter.replaceChildren(
      ...Array.from({ length: allowed }, (_, made) => element("span", {}, guessesLeft(allowed - made))),
    );
  }
  // Par counts the guesses that were played for the player, so it can exceed those left from the start.
  const par = puzzle.line && `${puzzle.line.length}${puzzle.given?.length ? " in all" : ""}`;
  [...counter.children].forEach((count, made) => {
    count.toggleAttribute("data-current", made === guesses.length);
    setAttribute(count, "data-par", !unlimited && par);
  });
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
    const isOnControl = event.target instanceof Element && event.target.matches("a, button, select");
    if (!key || isDialogOpen() || (key === "Enter" && (isOnControl || event.repeat))) return;
    event.preventDefault();
    if (isOnControl && !find("#controls").hidden) takeFocus();
    press(key);
  });
}
