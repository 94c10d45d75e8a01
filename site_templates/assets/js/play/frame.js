// What surrounds any game: the tabs, the dateline and the notices.

/** @import { AnyGame, Rules } from "../games.js" */
/** @import { Session } from "./sessions.js" */

import { spell } from "../dates.js";
import { isDated } from "../history/saves.js";
import { closeDialogs, element, find, findAll, setAttribute } from "../ui/dom.js";
import { currentDate, puzzleNumber } from "./dailies.js";
import { Unavailable } from "./sessions.js";

/** The milliseconds after which a wait is shown, and after which the player is offered a way out. */
const SLOW = 1000;
const STUCK = 8000;

let waiting = 0;

/** The game on show fades, and the dialogs that were about it close. A game that comes late is still shown. */
export function showLoading() {
  closeDialogs("#give-up, #review, #copy-by-hand, #hints, #resign");
  // The guide hands the fragment back, so that its Play button returns to this puzzle.
  for (const link of findAll('#rules a[href*="how-to-play"]')) {
    /** @type {HTMLAnchorElement} */ (link).hash = location.hash;
  }
  find("#table").setAttribute("aria-busy", "true");
  clearTimeout(waiting);
  if (find("#table").hidden) showWait();
  else waiting = setTimeout(showWait, SLOW);
}

function showWait() {
  const hadFocus = document.activeElement?.closest("#table, #unavailable");
  showOnly("#loading");
  if (hadFocus) {
    find("#loading").tabIndex = -1;
    find("#loading").focus();
  }
  const stuck = new Unavailable("Still loading", "Check your connection. You can wait, or try again.", true);
  waiting = setTimeout(showUnavailable, STUCK, stuck);
}

export function isLoading() {
  return find("#table").hasAttribute("aria-busy");
}

/** @param {Rules<any>} rules @param {Session<AnyGame>} session */
export function showSession(rules, { kind, slot, game }) {
  const number = isDated(kind) ? puzzleNumber(rules, slot) : null;
  const parts = isDated(kind) ? [number && `No. ${number}`, spell(slot, "short")] : ["Shared puzzle"];
  find("#dateline").textContent = kind === "practice" ? "" : parts.filter(Boolean).join(" · ");
  find("#new-game").hidden = kind !== "practice";
  markTab(isDated(kind) ? (slot === currentDate(rules) ? "today" : "archive") : kind);
  showOnly("#table");
  showByLine(/** @type {object} */ (game.puzzle));
}

/** @param {{title?: unknown, author?: unknown}} puzzle */
function showByLine({ title, author }) {
  const parts = [
    ...(typeof title === "string" ? [element("cite", { dir: "auto" }, title), " "] : []),
    ...(typeof author === "string" ? ["by ", element("bdi", {}, author)] : []),
  ];
  if (parts.length) find("#table").before(element("p", { id: "by-line" }, ...parts));
}

/** @param {Unavailable} reason */
export function showUnavailable(reason) {
  find("#unavailable h2").textContent = reason.title;
  find("#unavailable p").textContent = reason.message;
  find("#retry").hidden = !reason.canRetry;
  find("#retry").onclick = () => location.reload();
  find("#unavailable [data-today]").hidden = location.hash === "";
  find("#unavailable a").hidden = location.hash === "#practice";
  find("#dateline").textContent = "";
  find("#new-game").hidden = true;
  markTab(null);
  showNotice(null);
  showOnly("#unavailable");
}

/** @param {"overtaken" | "unfinished" | "replay" | "playing-on" | null} wanted */
export function showNotice(wanted) {
  for (const notice of findAll("#notices .notice")) notice.hidden = notice.id !== wanted;
}

/** Points the "unfinished" notice at a date's puzzle. @param {string} date @param {boolean} isBegun */
export function offerDate(date, isBegun) {
  find("#unfinished a").setAttribute("href", `#day=${date}`);
  if (!isBegun) find("#unfinished a").textContent = "Play it";
}

/**
 * Runs `redraw`. If that hides the control that had the focus, the focus goes to the game or its result.
 * @param {() => void} redraw
 */
export function keepingFocus(redraw) {
  const focused = document.activeElement;
  redraw();
  const isLost = !focused?.isConnected || focused.closest("[hidden]");
  if (!isLost) return;
  const panel = findAll("#result, #choice").find(({ hidden }) => !hidden);
  (panel ?? find('#table [tabindex="0"]')).focus();
}

/** @param {string | null} current */
function markTab(current) {
  for (const tab of findAll("[data-tab]"))
    setAttribute(tab, "aria-current", tab.dataset.tab === current && "page");
}

/** @param {string} selector */
function showOnly(selector) {
  clearTimeout(waiting);
  for (const part of findAll("#by-line, #earned")) part.remove();
  if (selector !== "#table") for (const link of findAll("#report")) link.hidden = true;
  if (selector !== "#loading") find("#table").removeAttribute("aria-busy");
  for (const stage of findAll("#loading, #unavailable, #table")) stage.hidden = !stage.matches(selector);
}
