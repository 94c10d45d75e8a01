// The typing aids' controls in the settings dialog. ui/settings.js hears each change too, and tells the page.

/** @import { Aids } from "./aids.js" */

import { find, findAll } from "../ui/dom.js";
import { chooseAids, typingAids } from "./aids.js";

function showAids() {
  const aids = typingAids();
  for (const input of /** @type {HTMLInputElement[]} */ (findAll("#typing-aids input"))) {
    const chosen = aids[/** @type {keyof Aids} */ (input.name)];
    input.checked = chosen === true || chosen === input.value;
  }
}

find("#typing-aids").addEventListener("change", ({ target }) => {
  const { name, type, value, checked } = /** @type {HTMLInputElement} */ (target);
  chooseAids({ [name]: type === "radio" ? value : checked });
});
addEventListener("preferences", showAids);
showAids();
