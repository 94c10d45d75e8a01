// The ways from a shared board to the board maker.

import { root } from "../site.js";
import { element, find } from "../ui/dom.js";

/**
 * Whoever came from the maker gets a way back, and anybody else is offered it with the result.
 * @param {string} id the daily's @param {boolean} isShared whether the board on show came from a link
 */
export function linkToMaker(id, isShared) {
  document.getElementById("to-maker")?.remove();
  if (!isShared) return;
  const { href } = new URL(`${id}/make/`, root);
  const link = (/** @type {string} */ label) => element("a", { id: "to-maker", href }, label);
  if (document.referrer === href) find("#dateline").replaceChildren(link("Edit board"));
  else document.querySelector("#result .onward")?.append(link("Make a board"));
}
