/** @import { Rules } from "../games.js" */

import { DAILIES } from "../dailies.js";
import { spell, today } from "../dates.js";
import { Saves } from "../history/saves.js";
import { statistics, stillCounting } from "../history/statistics.js";
import { GAVE_UP } from "../phrases.js";
import { currentDate, isInSpan, opensOn, puzzleNumber } from "../play/dailies.js";
import { onBoard } from "../play/overtime.js";
import { isEveryDay, spellStreak } from "../schedule.js";
import { storage } from "../site.js";
import { addNotice, element, find, findAll } from "../ui/dom.js";
import { onHistoryChange, onNewDay, startPage } from "../ui/page.js";

/** @type {HTMLElement[]} */
let offers = [];

/** How the day's game stands, and what its button should say. @param {Saves<any>} saves @param {string} date */
function gameStatus(saves, date) {
  const { rules } = saves;
  const opening = opensOn(rules);
  if (opening) return { state: `Opens on ${spell(opening, "long")}`, action: "Look" };
  const result = saves.results("daily")[date];
  const game = saves.load(date)?.game;
  if (result !== undefined) {
    const state = result === "lost" && game?.gaveUp ? GAVE_UP : rules.describe(result);
    return { state, action: game && onBoard(game).unlimited ? "Continue" : "See result" };
  }
  if (game) return { state: rules.progress(game), action: "Continue" };
  if (stillCounting(saves)) {
    return {
      state: `${isEveryDay(rules.schedule) ? "Yesterday’s" : "The last one"} still counts`,
      action: "Play",
    };
  }
  return { state: isInSpan(rules.id, date) ? "Not played yet" : "No puzzle today", action: "Play" };
}

/** The streak, or the one that hangs on a puzzle that still counts. @param {Saves<any>} saves */
function streakOf(saves) {
  const { schedule } = saves.rules;
  const results = saves.results("daily");
  const pending = stillCounting(saves);
  if (pending && results[currentDate(saves.rules)] !== "lost") {
    const earlier = Object.entries(results).filter(([date]) => date < pending);
    const { streak } = statistics(Object.fromEntries(earlier), schedule, pending);
    if (streak) return `${spellStreak(schedule, streak)} at stake`;
  }
  return spellStreak(schedule, statistics(results, schedule, today()).streak);
}

/** A notice that leads to the last puzzle, if it still counts. @param {Rules<any>} rules */
function offerLast(rules) {
  const saves = new Saves(storage, rules);
  const date = stillCounting(saves);
  if (!date) return [];
  const link = element("a", { href: `${rules.id}/#day=${date}` }, saves.load(date) ? "Finish it" : "Play it");
  const which = isEveryDay(rules.schedule) ? "Yesterday’s" : "The last";
  return addNotice(`${which} ${rules.name} still counts for your streak.`, link);
}

/** @param {HTMLElement} card @param {Rules<any>} rules */
function drawCard(card, rules) {
  const date = currentDate(rules);
  const saves = new Saves(storage, rules);
  const { state, action } = gameStatus(saves, date);
  find(".number", card).textContent = isInSpan(rules.id, date) ? `No. ${puzzleNumber(rules, date)}` : "";
  find(".state", card).textContent = state;
  find(".streak", card).textContent = streakOf(saves);
  find(".action", card).textContent = action;
}

function draw() {
  find("#date").textContent = spell(today(), "full");
  for (const offer of offers) offer.remove();
  offers = DAILIES.flatMap(offerLast);
  for (const rules of DAILIES) {
    for (const card of findAll(`[data-game="${rules.id}"]`)) drawCard(card, rules);
  }
}

startPage();
onHistoryChange(draw);
onNewDay(draw);
draw();
