import { route } from "../play/links.js";
import { findAll } from "../ui/dom.js";
import { startPage } from "../ui/page.js";

startPage();

// A guide opened from a particular puzzle leads back to it.
if (route(location.hash).to !== "today") {
  for (const play of findAll('a.button[href="../"]')) play.setAttribute("href", `../${location.hash}`);
}
