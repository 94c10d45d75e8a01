/** @import { Rules } from "../games.js" */

import { addDays, spell, today } from "../dates.js";
import { GAMES } from "../games.js";
import { Saves } from "../history/saves.js";
import { statistics } from "../history/statistics.js";
import { counted } from "../phrases.js";
import { isInSpan, puzzleNumber } from "../play/dailies.js";
import { shelf } from "../site.js";
import { find, findAll } from "../ui/dom.js";
import { onHistoryChange, onNewDay, startPage } from "../ui/page.js";

/** How the day's game stands, and what its button should say. @param {Saves<any>} saves @param {string} date */
function standing(saves, date) {
  const { rules } = saves;
  const result = saves.results("daily")[date];
  if (result !== undefined) return { state: rules.describe(result), action: "See result" };
  const game = saves.load(date)?.game;
  if (game) return { state: rules.progress(game), action: "Continue" };
  if (saves.isUnfinished(addDays(date, -1))) return { state: "Yesterday’s still counts", action: "Play" };
  return { state: isInSpan(rules.id, date) ? "Not played yet" : "No puzzle today", action: "Play" };
}

/** @param {HTMLElement} card @param {Rules<any>} rules @param {string} date */
function drawCard(card, rules, date) {
  const saves = new Saves(shelf, rules);
  const { state, action } = standing(saves, date);
  const { streak } = statistics(saves.results("daily"), date);
  find(".number", card).textContent = isInSpan(rules.id, date) ? `No. ${puzzleNumber(rules.id, date)}` : "";
  find(".state", card).textContent = state;
  find(".streak", card).textContent = counted(streak, "day");
  find(".action", card).textContent = action;
}

function draw() {
  const date = today();
  find("#date").textContent = spell(date, "full");
  for (const rules of GAMES) {
    for (const card of findAll(`[data-game="${rules.id}"]`)) drawCard(card, rules, date);
  }
}

startPage();
onHistoryChange(draw);
onNewDay(draw);
draw();
