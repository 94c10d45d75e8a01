// The maker's boxes: reading them, filling them, moving among them and marking their faults.

/** @import { Draft, Fault } from "./draft.js" */

import { find, findAll, setAttribute } from "../../ui/dom.js";
import { GROUP_SIZE, LEVELS } from "../rules.js";

/** @param {string} id */
export const box = (id) => /** @type {HTMLInputElement} */ (find(`#${id}`));

const allBoxes = () =>
  /** @type {HTMLInputElement[]} */ (findAll("#maker :is(input, textarea)[aria-describedby]"));

/** @param {number} group */
export function tileBoxes(group) {
  return Array.from({ length: GROUP_SIZE }, (_, place) => box(`tile-${group * GROUP_SIZE + place}`));
}

/** @returns {Draft} */
export function readForm() {
  return {
    title: box("title").value,
    author: box("author").value,
    groups: LEVELS.map((_, at) => ({
      name: box(`name-${at}`).value,
      words: tileBoxes(at).map(({ value }) => value),
    })),
  };
}

/** @param {Draft} draft */
export function fillForm({ title, author, groups }) {
  /** A box that is given its own value again would lose its caret. @param {HTMLInputElement} input @param {string} text */
  const put = (input, text) => {
    if (input.value !== text) input.value = text;
  };
  put(box("title"), title);
  put(box("author"), author);
  for (const [at, { name, words }] of groups.entries()) {
    put(box(`name-${at}`), name);
    for (const [place, input] of tileBoxes(at).entries()) put(input, words[place]);
  }
  growBoxes();
}

/** Makes the boxes that wrap as tall as their text. A pasted line break becomes a space. */
export function growBoxes() {
  for (const frame of findAll("#maker .growing")) {
    const area = /** @type {HTMLTextAreaElement} */ (find("textarea", frame));
    for (const { index } of area.value.matchAll(/\n/g)) area.setRangeText(" ", index, index + 1);
    frame.dataset.text = area.value;
  }
}

/** @param {Fault[]} faults */
export function markFaults(faults) {
  for (const input of allBoxes()) {
    const fault = faults.find(({ field }) => field === input.id);
    setAttribute(input, "aria-invalid", fault && "true");
    redraw(find(`#${input.id}-fault`), fault ? [fault.message] : []);
  }
}

/** Gives an element new children only if they differ, so that focus and a finger stay where they are. @param {HTMLElement} parent @param {(Node | string)[]} children */
export function redraw(parent, children) {
  const wanted = /** @type {HTMLElement} */ (parent.cloneNode());
  wanted.append(...children);
  // What has been unfolded stays so.
  wanted.querySelector("details")?.toggleAttribute("open", parent.querySelector("details[open]") !== null);
  if (!wanted.isEqualNode(parent)) parent.replaceChildren(...wanted.childNodes);
}

/** Makes a change to the page, and scrolls so that the box or button in use stays where it was. @param {() => void} change */
export function holdingFocusStill(change) {
  const focused = document.querySelector("#maker :is(input, textarea, button):focus");
  const before = focused?.getBoundingClientRect();
  change();
  if (!focused?.isConnected || !before || before.bottom < 0 || before.top > innerHeight) return;
  const after = focused.getBoundingClientRect();
  // Even a scroll of nothing would stop one that is under way.
  if (after.height && after.top !== before.top) scrollBy(0, after.top - before.top);
}

/** Enter moves to the next box, and from the last, to Play. @param {KeyboardEvent} event */
export function moveOnEnter(event) {
  const boxes = allBoxes();
  const at = boxes.indexOf(/** @type {HTMLInputElement} */ (event.target));
  if (event.key !== "Enter" || event.isComposing || at < 0) return;
  event.preventDefault();
  (boxes[at + 1] ?? find("#play")).focus();
}

/**
 * Spreads a pasted list over a group's boxes, from the one that it was pasted into. Says whether it did so.
 * @param {ClipboardEvent} event
 */
export function spreadPaste(event) {
  const words = (event.clipboardData?.getData("text") ?? "")
    .split(/[\t\r\n;]|,(?!\d{3})/)
    .map((word) => word.trim())
    .filter(Boolean);
  const target = /** @type {HTMLInputElement} */ (event.target);
  const boxes = LEVELS.map((_, at) => tileBoxes(at)).find((some) => some.includes(target));
  const room = boxes?.slice(boxes.indexOf(target)).filter((it) => it === target || !it.value.trim()) ?? [];
  if (words.length < 2 || words.length > room.length) return false;
  event.preventDefault();
  for (const [at, word] of words.entries()) room[at].value = word;
  return true;
}
