// Handing a board's link over.

import { find } from "../../ui/dom.js";
import { box } from "./form.js";

/** Offers the link to the share sheet, or copies it where there is none. @param {string} url */
export async function sendLink(url) {
  try {
    await navigator.share({ url });
  } catch (error) {
    if (/** @type {Error} */ (error).name !== "AbortError") await copyLink(url);
  }
}

/** Copies the link, or shows it selected where there is no clipboard. @param {string} url */
export async function copyLink(url) {
  try {
    await navigator.clipboard.writeText(url);
    find("#sent").textContent = "Link copied. It holds the whole board, so send a new one after any change.";
    find("#sent").scrollIntoView({ block: "nearest" });
  } catch {
    const shown = Object.assign(box("link"), { value: url, hidden: false });
    find("#sent").textContent = "Copy this link, and send it to your players.";
    shown.focus();
    shown.select();
  }
}
