// The achievements, at the foot of the statistics. They load with a win, or when that dialog is first opened.

/** @import { Played } from "../history/achievements.js" */
/** @import { Saves } from "../history/saves.js" */

import { today } from "../dates.js";
import { achievements, earnedBy } from "../history/achievements.js";
import { counted } from "../phrases.js";
import { element, find } from "../ui/dom.js";
import { loadStyles } from "../ui/styles.js";

/** The names of those that the latest win on this page earned. @type {string[]} */
let fresh = [];

/** @param {string} practiceName */
function addSection(practiceName) {
  const rule = element(
    "p",
    { class: "aside" },
    `Those marked “No hints” are for skill, and need a daily. ${practiceName} earns none.`,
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
    fresh.includes(name) ? element("mark", {}, " New") : "",
  );
}

/** The achievements of a daily's game, which need not have any of its own. @param {Saves<any>} saves */
async function ownAchievements({ rules }) {
  const { ACHIEVEMENTS = [] } = await import(`../${rules.game}/achievements.js`).catch(() => ({}));
  return ACHIEVEMENTS;
}

/**
 * Adds to the result a link to whatever a win has just earned.
 * @param {Saves<any>} saves @param {Played} played @param {() => boolean} isOnShow whether its result still is
 */
export async function noteEarned(saves, played, isOnShow) {
  fresh = earnedBy(saves, await ownAchievements(saves), today(), played);
  if (fresh.length === 0 || !isOnShow()) return;
  const label = counted(fresh.length, "new achievement");
  const link = element("button", { class: "link", type: "button", id: "earned" }, label);
  link.onclick = async () => {
    find("#open-statistics").click();
    await drawAchievements(saves);
    find("#achievements").scrollIntoView({ block: "nearest" });
  };
  document.querySelector("#result .onward")?.append(link);
}

/** @param {Saves<any>} saves */
export async function drawAchievements(saves) {
  const [own] = await Promise.all([ownAchievements(saves), loadStyles("achievements")]);
  const all = achievements(saves, own, today());
  const left = all.filter(({ isEarned }) => !isEarned);
  if (!document.getElementById("achievements")) addSection(saves.rules.practiceName);
  const earned = find("#achievements > ul");
  earned.replaceChildren(...all.filter(({ isEarned }) => isEarned).map(item));
  earned.hidden = left.length === all.length;
  find("#achievements details ul").replaceChildren(...left.map(item));
  find("#achievements summary").textContent = `${left.length} still to earn`;
  find("#achievements details").hidden = left.length === 0;
}
