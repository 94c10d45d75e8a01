// What the answers mean. Nothing here is loaded until a game is over.

/** @import { Puzzle } from "./rules.js" */

import { isRecord } from "../json.js";
import { fetchData } from "../site.js";
import { element } from "../ui/dom.js";

/** @type {Promise<unknown> | undefined} */
let loading;

/** The meanings of the listed answers, or none if the file will not load. */
async function listedMeanings() {
  loading ??= fetchData("quad-word/meanings.json");
  const file = await loading;
  if (isRecord(file) && file.format === 1 && isRecord(file.meanings)) return file.meanings;
  loading = undefined;
  return {};
}

/**
 * A list of the meanings of a puzzle's answers, or null if none has one.
 * @param {Puzzle} puzzle @param {boolean} hasFile whether the site has a meanings.json
 */
export async function meaningList({ answers, meanings }, hasFile) {
  const listed = hasFile ? await listedMeanings() : {};
  const items = answers.flatMap((word) => {
    const meaning = listed[word] ?? meanings?.[word];
    if (typeof meaning !== "string") return [];
    return element(
      "li",
      {},
      element("b", { translate: "no" }, word),
      " ",
      element("span", { translate: "yes" }, meaning),
    );
  });
  return items.length ? element("ul", { class: "meanings", "aria-label": "Meanings" }, ...items) : null;
}
