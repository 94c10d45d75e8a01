// Dialogs that a first visit does not need, made when they are asked for.

import { element, find } from "./dom.js";
import { closeOnBackdrop } from "./page.js";
import { loadStyles } from "./styles.js";

/**
 * Opens a dialog that leaves the page when it closes. Its frame is a copy of the rules', so follows the site's template.
 * @param {string} id @param {string} heading @param {(Node | string)[]} contents
 */
export async function openSheet(id, heading, ...contents) {
  await loadStyles("hints");
  const head = /** @type {HTMLElement} */ (find("#rules .sheet-head").cloneNode(true));
  Object.assign(find("h2", head), { id: `${id}-heading`, textContent: heading });
  const sheet = element("div", { class: "sheet" }, head, ...contents);
  const dialog = /** @type {HTMLDialogElement} */ (
    element("dialog", { id, "aria-labelledby": `${id}-heading` }, sheet)
  );
  dialog.onclose = () => dialog.remove();
  closeOnBackdrop(dialog);
  document.getElementById(id)?.remove();
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}
