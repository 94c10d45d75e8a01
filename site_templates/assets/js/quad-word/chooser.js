// The choice of mode. It shows in practice and beside a friend's puzzle in another mode, never on a daily.

/** @import { Offer } from "./words.js" */

import { element, find } from "../ui/dom.js";

/**
 * Puts the chooser above the boards, and returns the function that shows a mode in it, or with null hides it.
 * @param {Offer[]} offers @param {string} own the daily's mode, which plain `#practice` deals
 * @returns {(mode: string | null) => void}
 */
export function makeChooser(offers, own) {
  const options = offers.map(({ id }) => new Option(id[0].toUpperCase() + id.slice(1), id));
  const select = /** @type {HTMLSelectElement} */ (
    element("select", { "aria-label": "Mode", "aria-describedby": "mode-pitch" }, ...options)
  );
  const pitch = element("p", { id: "mode-pitch" });
  const chooser = element("div", { id: "modes" }, select, pitch);
  select.addEventListener("change", () => {
    location.hash = select.value === own ? "practice" : `practice=${select.value}`;
  });
  find("#table").before(chooser);
  return (mode) => {
    chooser.hidden = mode === null;
    select.value = mode ?? own;
    pitch.textContent = offers.find(({ id }) => id === mode)?.pitch ?? "";
  };
}
