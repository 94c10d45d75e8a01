// What surrounds any game: the tabs, the dateline and the notices.

/** @import { Rules } from "../games.js" */
/** @import { Session, Unavailable } from "./sessions.js" */

import { spell } from "../dates.js";
import { find, findAll, setAttribute } from "../ui/dom.js";
import { currentDate, puzzleNumber } from "./dailies.js";

/** The game on show fades, if the next is slow to come, and the dialogs that were about it close. */
export function showLoading() {
  for (const dialog of findAll("#give-up, #review, #copy-by-hand")) {
    /** @type {HTMLDialogElement} */ (dialog).close();
  }
  find("#table").setAttribute("aria-busy", "true");
}

export function isLoading() {
  return find("#table").hasAttribute("aria-busy");
}

/** @param {Rules<any>} rules @param {Session<unknown>} session */
export function showSession(rules, { kind, slot }) {
  const isDated = kind === "daily" || kind === "archive";
  const number = isDated ? puzzleNumber(rules, slot) : null;
  const parts = isDated ? [number && `No. ${number}`, spell(slot, "short")] : ["Shared puzzle"];
  find("#dateline").textContent = kind === "practice" ? "" : parts.filter(Boolean).join(" · ");
  find("#new-game").hidden = kind !== "practice";
  markTab(isDated ? (slot === currentDate(rules) ? "today" : "archive") : kind);
  showOnly("#table");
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

/** @param {"overtaken" | "unfinished" | "replay" | null} wanted @param {string} [previous] the date of the puzzle before today's */
export function showNotice(wanted, previous) {
  for (const notice of findAll("#notices .notice")) notice.hidden = notice.id !== wanted;
  if (previous) find("#unfinished a").setAttribute("href", `#day=${previous}`);
}

/**
 * Runs `redraw`. If that hides the control that had the focus, the focus goes to the game or its result.
 * @param {() => void} redraw
 */
export function keepingFocus(redraw) {
  const focused = document.activeElement;
  redraw();
  const isLost = !focused?.isConnected || focused.closest("[hidden]");
  const isOver = !find("#result").hidden;
  if (isLost) find(isOver ? "#result" : '#table [tabindex="0"]').focus();
}

/** @param {string | null} current */
function markTab(current) {
  for (const tab of findAll("[data-tab]"))
    setAttribute(tab, "aria-current", tab.dataset.tab === current && "page");
}

/** @param {string} selector */
function showOnly(selector) {
  find("#table").removeAttribute("aria-busy");
  for (const stage of findAll("#loading, #unavailable, #table")) stage.hidden = !stage.matches(selector);
}
