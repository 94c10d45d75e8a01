import { announce } from "./announce.js";
import { find, openDialog } from "./dom.js";

/** Offers `text` to the share sheet, or copies it where there is none. @param {string} text */
export async function share(text) {
  try {
    await navigator.share({ text });
  } catch (error) {
    const wasCancelled = /** @type {Error} */ (error).name === "AbortError";
    if (!wasCancelled) await copy(text);
  }
}

/** Copies `text`, or shows it selected where there is no clipboard. @param {string} text */
export async function copy(text) {
  try {
    await navigator.clipboard.writeText(text);
    announce({ shown: "Copied to the clipboard" });
  } catch {
    showForCopying(text);
  }
}

/** @param {string} text */
function showForCopying(text) {
  const box = /** @type {HTMLTextAreaElement} */ (find("#copy-text"));
  const status = find("#copy-status");
  box.value = text;
  status.textContent = "";
  find("#copy-selection").onclick = () => {
    box.select();
    // The only way to copy on a page served over plain HTTP.
    status.textContent = document.execCommand("copy") ? "Copied." : "Use your browser’s own Copy command.";
  };
  openDialog("#copy-by-hand");
  box.focus();
  box.select();
}
