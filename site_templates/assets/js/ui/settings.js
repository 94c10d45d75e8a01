import { prefer, preferences } from "../history/preferences.js";
import { storage } from "../site.js";
import { find, onClick, openDialog } from "./dom.js";

/** @param {string} selector */
const input = (selector) => /** @type {HTMLInputElement} */ (find(selector));

/** Tells boot.js, which dresses the page, and sets the dialog's controls to match. */
export function applyPreferences() {
  const detail = preferences(storage);
  dispatchEvent(new CustomEvent("preferences", { detail }));
  input(`[name="theme"][value="${detail.theme}"]`).checked = true;
  input("#shapes").checked = detail.shapes;
}

export function offerSettings() {
  onClick("#open-settings", () => {
    applyPreferences();
    find("#transfer-status").textContent = "";
    openDialog("#settings");
  });
  // Only what was changed is stored: another tab may have changed the rest.
  find("#appearance").addEventListener("change", ({ target }) => {
    const { id, name, checked, value } = /** @type {HTMLInputElement} */ (target);
    if (id === "shapes") prefer(storage, { shapes: checked });
    if (name === "theme") prefer(storage, { theme: value });
    applyPreferences();
  });

  const picker = input("#import-file");
  onClick("#export", () => transfer(({ download }) => download()));
  onClick("#import", () => picker.click());
  picker.addEventListener("change", () => {
    const file = picker.files?.[0];
    if (file) transfer(({ upload }) => upload(file));
    picker.value = "";
  });
}

/** @param {(code: typeof import("./transfer.js")) => string | Promise<string>} act */
async function transfer(act) {
  const status = find("#transfer-status");
  status.textContent = "";
  status.textContent = await import("./transfer.js")
    .then(act)
    .catch(() => "That did not work. Reload the page and try again.");
}
