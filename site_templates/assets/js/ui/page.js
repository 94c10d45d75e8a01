// What every page does, and the changes in the world that a page may want to follow.

import { today } from "../dates.js";
import { storage } from "../site.js";
import { addNotice, find, findAll, isDialogOpen, onClick } from "./dom.js";
import { stayInstalled } from "./offline.js";
import { applyPreferences, offerSettings } from "./settings.js";

/** A gap this long between ticks of the clock means that the device was asleep. */
const ASLEEP = 5 * 60_000;

/** Two presses within this many milliseconds are one double tap. */
export const DOUBLE_TAP = 500;

/** The controls that change what lies under the finger. */
const TAPPED_ONCE =
  '#submit, [data-key="Enter"], [data-new-game], [data-once], #hint, dialog form button, .tools button';

/** @param {() => boolean} isMidGame */
export function startPage(isMidGame = () => false) {
  storage.refused.then(() => {
    find("#cannot-save").hidden = false;
  });
  storage.damaged.then(() =>
    addNotice(
      "Your saved results were damaged. Those that could be read are kept; an export can restore the rest.",
    ),
  );
  ignoreSecondTaps();
  onClick("#cannot-save button", () => find("#cannot-save").remove());
  for (const dialog of findAll("dialog")) closeOnBackdrop(/** @type {HTMLDialogElement} */ (dialog));
  offerSettings();
  onHistoryChange(applyPreferences);
  stayInstalled(() => isMidGame() || isDialogOpen());
}

function ignoreSecondTaps() {
  const reach = matchMedia("(pointer: coarse)").matches ? 30 : 4;
  /** @type {{x: number, y: number, at: number} | null | undefined} undefined until the page's first tap */
  let first;
  addEventListener("keydown", () => {
    first = null;
  });
  /** @param {MouseEvent} event */
  function sift(event) {
    const { x, y, detail, target, timeStamp: at } = event;
    // With no tap here yet, the first half was on the link that led to this page.
    const isSecond = first
      ? at - first.at < DOUBLE_TAP && Math.hypot(x - first.x, y - first.y) < reach
      : first === undefined && detail > 1;
    if (isSecond) {
      event.preventDefault();
      event.stopPropagation();
    } else {
      first = detail && /** @type {Element} */ (target).closest(TAPPED_ONCE) ? { x, y, at } : null;
    }
  }
  addEventListener("click", sift, true);
}

/** @param {HTMLDialogElement} dialog */
export function closeOnBackdrop(dialog) {
  // A selection dragged out of the dialog also ends in a click on the backdrop.
  let pressed = false;
  dialog.addEventListener("pointerdown", ({ target }) => {
    pressed = target === dialog;
  });
  dialog.addEventListener("click", ({ target }) => {
    if (pressed && target === dialog) dialog.close();
  });
}

/** Calls back when saves may have changed in another tab, on another page or by an import. @param {() => void} react */
export function onHistoryChange(react) {
  addEventListener("storage", react);
  addEventListener("imported", react);
  addEventListener("pageshow", ({ persisted }) => persisted && react());
}

/**
 * Calls back when the date changes: once if the player is here at the time, and once on their return.
 * @param {(wasAway: boolean) => void} react
 */
export function onNewDay(react) {
  let dateWatching = today();
  let dateReturning = dateWatching;
  let lastTick = Date.now();

  /** @param {boolean} wasAway */
  function check(wasAway) {
    lastTick = Date.now();
    const date = today();
    if (document.hidden || date === (wasAway ? dateReturning : dateWatching)) return;
    dateWatching = date;
    if (wasAway) dateReturning = date;
    react(wasAway);
  }
  document.addEventListener("visibilitychange", () => check(true));
  addEventListener("pageshow", () => check(true));
  setInterval(() => check(Date.now() - lastTick > ASLEEP), 1000);
}
