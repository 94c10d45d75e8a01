import { element } from "./dom.js";

/** @type {Map<string, Promise<unknown>>} */
const sheets = new Map();

/**
 * Adds a style sheet that the page did not need at first, and settles when it is in force.
 * It goes before the `head` block, so that an operator's rules there still win.
 * @param {string} name its path under `css/`, without the ending
 */
export function loadStyles(name) {
  const href = new URL(`../../css/${name}.css`, import.meta.url).href;
  const loading =
    sheets.get(name) ??
    new Promise((resolve, reject) => {
      const link = element("link", { rel: "stylesheet", href });
      link.onload = resolve;
      link.onerror = () => {
        sheets.delete(name);
        link.remove();
        reject(new Error(`${href} did not load`));
      };
      document.getElementById("entry")?.before(link);
    });
  sheets.set(name, loading);
  return loading;
}
