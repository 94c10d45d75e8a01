/** @import { Rules } from "../games.js" */

import { DAILIES } from "../dailies.js";
import { spell, today } from "../dates.js";
import { Saves } from "../history/saves.js";
import { statistics } from "../history/statistics.js";
import { currentDate, isInSpan, opensOn, puzzleNumber } from "../play/dailies.js";
import { before, isEveryDay, spellStreak } from "../schedule.js";
import { storage } from "../site.js";
import { find, findAll } from "../ui/dom.js";
import { onHistoryChange, onNewDay, startPage } from "../ui/page.js";

/** How the day's game stands, and what its button should say. @param {Saves<any>} saves @param {string} date */
function standing(saves, date) {
  const { rules } = saves;
  const opening = opensOn(rules);
  if (opening) return { state: `Opens on ${spell(opening, "long")}`, action: "Look" };
  const result = saves.results("daily")[date];
  if (result !== undefined) return { state: rules.describe(result), action: "See result" };
  const game = saves.load(date)?.game;
  if (game) return { state: rules.progress(game), action: "Continue" };
  if (saves.isUnfinished(before(rules.schedule, date))) {
    return {
      state: `${isEveryDay(rules.schedule) ? "Yesterday’s" : "The last one"} still counts`,
      action: "Play",
    };
  }
  return { state: isInSpan(rules.id, date) ? "Not played yet" : "No puzzle today", action: "Play" };
}

/** @param {HTMLElement} card @param {Rules<any>} rules */
function drawCard(card, rules) {
  const date = currentDate(rules);
  const saves = new Saves(storage, rules);
  const { state, action } = standing(saves, date);
  const { streak } = statistics(saves.results("daily"), rules.schedule, today());
  find(".number", card).textContent = isInSpan(rules.id, date) ? `No. ${puzzleNumber(rules, date)}` : "";
  find(".state", card).textContent = state;
  find(".streak", card).textContent = spellStreak(rules.schedule, streak);
  find(".action", card).textContent = action;
}

function draw() {
  find("#date").textContent = spell(today(), "full");
  for (const rules of DAILIES) {
    for (const card of findAll(`[data-game="${rules.id}"]`)) drawCard(card, rules);
  }
}

startPage();
onHistoryChange(draw);
onNewDay(draw);
draw();
