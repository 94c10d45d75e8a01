import { today } from "../dates.js";
import { prefer, preferences } from "../history/preferences.js";
import { counted } from "../phrases.js";
import { askToKeep, storage } from "../site.js";
import { element, find, onClick, openDialog } from "./dom.js";

/** @param {string} selector */
const input = (selector) => /** @type {HTMLInputElement} */ (find(selector));

/** Moving a history takes the rules of every daily, which no page needs until then. */
const transfer = () => Promise.all([import("../history/transfer.js"), import("../dailies.js")]);

/** Tells boot.js, which dresses the page. */
export function applyPreferences() {
  dispatchEvent(new CustomEvent("preferences", { detail: preferences(storage) }));
}

export function offerSettings() {
  onClick("#open-settings", () => {
    const { theme, shapes } = preferences(storage);
    input(`[name="theme"][value="${theme}"]`).checked = true;
    input("#shapes").checked = shapes;
    find("#transfer-status").textContent = "";
    openDialog("#settings");
  });
  find("#appearance").addEventListener("change", () => {
    prefer(storage, { theme: input('[name="theme"]:checked').value, shapes: input("#shapes").checked });
    applyPreferences();
  });

  const picker = input("#import-file");
  onClick("#export", () => report(download()));
  onClick("#import", () => picker.click());
  picker.addEventListener("change", () => {
    const file = picker.files?.[0];
    if (file) report(upload(file));
    picker.value = "";
  });
}

/** @param {Promise<string>} outcome */
async function report(outcome) {
  const status = find("#transfer-status");
  status.textContent = "";
  status.textContent = await outcome.catch(() => "That did not work. Reload the page and try again.");
}

async function download() {
  const [{ exportHistory }, { DAILIES }] = await transfer();
  const name = `fourfold-history-${today()}.json`;
  const href = URL.createObjectURL(new Blob([exportHistory(storage, DAILIES)], { type: "application/json" }));
  element("a", { href, download: name }).click();
  return `Saved as ${name}.`;
}

/** @param {File} file */
async function upload(file) {
  const [{ importHistory, MAX_BYTES }, { DAILIES }] = await transfer();
  const added = file.size > MAX_BYTES ? null : importHistory(storage, DAILIES, await file.text());
  if (added === null) return "That file is not a history exported from here. Nothing was changed.";
  askToKeep();
  dispatchEvent(new Event("imported"));
  return added ? `Imported ${counted(added, "new result")}.` : "Imported. Every result was here already.";
}
