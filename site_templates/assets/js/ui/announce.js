import { element, find, findAll } from "./dom.js";

const SHOWN_FOR = 2600;
let timer = 0;
/** Keeps the message on its line while the page moves about. @type {ResizeObserver | undefined} */
let follower;

/**
 * Makes one announcement, in place of the last.
 * @param {{shown?: string, spoken?: string}} message what everybody sees, and what only a screen reader adds
 */
export function announce({ shown, spoken }) {
  const region = find("#announcer");
  const toast = shown ? element("span", { class: "toast" }, shown) : "";
  region.replaceChildren(toast, spoken ? element("span", { class: "unseen" }, ` ${spoken}`) : "");
  clearTimeout(timer);
  follower?.disconnect();
  giveWay(undefined);
  if (!toast) return;
  timer = setTimeout(() => announce({}), SHOWN_FOR);
  follower = new ResizeObserver(() => place(region, toast));
  for (const part of findAll("main, main > :not(#announcer)")) follower.observe(part);
}

/** Hides `line`, and shows the one that was hidden before. @param {HTMLElement | undefined} line */
function giveWay(line) {
  for (const other of findAll("[data-giving-way]")) other.removeAttribute("data-giving-way");
  line?.setAttribute("data-giving-way", "");
}

/**
 * Puts a message in place of the first line that the page offers, or as near to it as is in view.
 * @param {HTMLElement} region @param {HTMLElement} toast
 */
function place(region, toast) {
  const line = findAll("[data-message-line]").find((offered) => offered.offsetParent);
  giveWay(line);
  region.toggleAttribute("data-placed", line !== undefined);
  if (!line) return;
  const { left, top, width, height } = line.getBoundingClientRect();
  const topInView = Math.max(0, Math.min(top, innerHeight - height));
  for (const [name, pixels] of Object.entries({
    left: left + scrollX,
    top: topInView + scrollY,
    width,
    height,
  }))
    region.style.setProperty(`--${name}`, `${pixels}px`);
  toast.style.removeProperty("--fit");
  toast.style.setProperty("--fit", `${Math.min(1, (width - 4) / toast.offsetWidth)}`);
}

/** Tells the player that code which loads on demand did not come. */
export function announceUnloaded() {
  announce({ shown: "That did not load. Reload to try again." });
}
