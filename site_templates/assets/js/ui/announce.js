import { element, find } from "./dom.js";

const SHOWN_FOR = 2600;
let timer = 0;

/**
 * Makes one announcement, in place of the last.
 * @param {{shown?: string, spoken?: string}} message what everybody sees, and what only a screen reader adds
 */
export function announce({ shown, spoken }) {
  const region = find("#announcer");
  region.replaceChildren(
    shown ? element("span", { class: "toast" }, shown) : "",
    spoken ? element("span", { class: "unseen" }, ` ${spoken}`) : "",
  );
  clearTimeout(timer);
  if (shown) timer = setTimeout(() => region.replaceChildren(), SHOWN_FOR);
}
