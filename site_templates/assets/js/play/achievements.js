// The achievements, at the foot of the statistics. They load when that dialog is first opened.

/** @import { Saves } from "../history/saves.js" */

import { today } from "../dates.js";
import { achievements } from "../history/achievements.js";
import { element, find } from "../ui/dom.js";
import { loadStyles } from "../ui/styles.js";

function addSection() {
  const rule = element(
    "p",
    { class: "aside" },
    "Those about how well you play need a daily won without hints.",
  );
  const more = element("details", {}, element("summary", {}), rule, element("ul", {}));
  // It is the last thing in the dialog, so it would open out of sight.
  more.ontoggle = () => more.hasAttribute("open") && more.scrollIntoView({ block: "nearest" });
  const heading = element("h3", {}, "Achievements");
  const section = element("section", { id: "achievements" }, heading, element("ul", {}), more);
  find("#distribution").parentElement?.append(section);
}

/** @param {ReturnType<typeof achievements>[number]} achievement */
function item({ name, how, done, isEarned }) {
  const progress = !isEarned && done > 0 ? ` ${done}\u00a0so\u00a0far.` : "";
  return element(
    "li",
    { "data-earned": isEarned },
    element("b", {}, name),
    " ",
    element("span", {}, how + progress),
  );
}

/** @param {Saves<any>} saves */
export async function drawAchievements(saves) {
  const [{ ACHIEVEMENTS: own = [] }] = await Promise.all([
    // A game need not have any of its own.
    import(`../${saves.rules.game}/achievements.js`).catch(() => ({})),
    loadStyles("achievements"),
  ]);
  const all = achievements(saves, own, today());
  const left = all.filter(({ isEarned }) => !isEarned);
  if (!document.getElementById("achievements")) addSection();
  const earned = find("#achievements > ul");
  earned.replaceChildren(...all.filter(({ isEarned }) => isEarned).map(item));
  earned.hidden = left.length === all.length;
  find("#achievements details ul").replaceChildren(...left.map(item));
  find("#achievements summary").textContent = `${left.length} to play for`;
  find("#achievements details").hidden = left.length === 0;
}
