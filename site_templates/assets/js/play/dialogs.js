// The dialogs that every game has: brief rules, and statistics.

/** @import { Rules } from "../games.js" */
/** @import { Saves } from "../history/saves.js" */

import { today } from "../dates.js";
import { prefer, preferences } from "../history/preferences.js";
import { statistics } from "../history/statistics.js";
import { counted } from "../phrases.js";
import { storage } from "../site.js";
import { element, find, onClick, openDialog } from "../ui/dom.js";
import { currentDate } from "./dailies.js";

/**
 * Shows the rules whenever asked, and on a first visit. In a frame they wait to be asked for, since a dialog
 * takes the focus and the page round the frame would scroll to it.
 * @param {Rules<any>} rules
 */
export function introduce(rules) {
  onClick("#open-rules", () => openDialog("#rules"));
  const { introduced } = preferences(storage);
  if (introduced.includes(rules.id) || window.top !== window) return;
  openDialog("#rules");
  prefer(storage, { introduced: [...introduced, rules.id] });
}

/** @param {Saves<any>} saves */
export function drawStatistics(saves) {
  const results = saves.results("daily");
  const { played, winRate, streak, bestStreak, winsByScore } = statistics(
    results,
    saves.rules.schedule,
    today(),
  );
  const figures = { played, "win-rate": winRate, streak, "best-streak": bestStreak };
  for (const [name, figure] of Object.entries(figures))
    find(`[data-stat="${name}"]`).textContent = `${figure}`;

  const most = Math.max(1, ...winsByScore.values());
  const rows = saves.rules.scores.map((score) => {
    const wins = winsByScore.get(score) ?? 0;
    const bar = element(
      "span",
      { class: "bar", "data-latest": results[currentDate(saves.rules)] === score },
      `${wins}`,
    );
    bar.style.setProperty("--share", `${wins / most}`);
    return element(
      "li",
      {},
      element("span", { class: "unseen" }, `${saves.rules.describe(score)}: ${counted(wins, "game")}`),
      element("span", { class: "bar-row", "aria-hidden": "true" }, element("b", {}, `${score}`), bar),
    );
  });
  find("#distribution").replaceChildren(...rows);
  // The figures stand by themselves if the achievements do not load.
  import("./achievements.js").then(({ drawAchievements }) => drawAchievements(saves)).catch(() => {});
}
