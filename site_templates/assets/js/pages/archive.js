// A calendar of one daily's past puzzles. The fragment names the month, so Back returns to it.

import { DAILIES } from "../dailies.js";
import { addDays, isDate, spell, today, weekday } from "../dates.js";
import { Saves } from "../history/saves.js";
import { GAVE_UP } from "../phrases.js";
import { currentDate, fetchMonth, isInSpan } from "../play/dailies.js";
import { isDue } from "../schedule.js";
import { spans, storage } from "../site.js";
import { element, find, onClick } from "../ui/dom.js";
import { onHistoryChange, onNewDay, startPage } from "../ui/page.js";

const [rules] = DAILIES.filter(({ id }) => id === find("#archive").dataset.game);
const saves = new Saves(storage, rules);
const picker = /** @type {HTMLSelectElement} */ (find("#month"));

/** Every month with a puzzle that is out, oldest first. */
function months() {
  const span = spans[rules.id];
  if (!span || span[0] > today()) return [];
  const last = [span[1], today()].sort()[0].slice(0, 7);
  const found = [span[0].slice(0, 7)];
  while (found.at(-1) !== last) found.push(addDays(`${found.at(-1)}-01`, 31).slice(0, 7));
  return found;
}

/** @param {string} date @param {import("../games.js").Result | undefined} result */
function dayStatus(date, result) {
  if (result === "lost") {
    const spoken = saves.load(date)?.game.gaveUp ? GAVE_UP : rules.describe(result);
    return { state: "lost", badge: "✕", spoken };
  }
  if (result === 0) return { state: "won", badge: "✓", spoken: rules.describe(result) };
  if (result !== undefined) return { state: "won", badge: `✓ ${result}`, spoken: rules.describe(result) };
  const game = saves.load(date)?.game;
  if (game) return { state: "begun", badge: "…", spoken: rules.progress(game) };
  return { state: "new", badge: "", spoken: "Not played" };
}

/** @param {string} date @param {import("../games.js").Result | undefined} result */
function dayLink(date, result) {
  const { state, badge, spoken } = dayStatus(date, result);
  const isToday = date === currentDate(rules);
  return element(
    "a",
    {
      class: "day",
      href: isToday ? "../" : `../#day=${date}`,
      "data-state": state,
      "aria-current": isToday && "date",
    },
    element("b", { "aria-hidden": "true" }, `${Number(date.slice(8))}`),
    element("small", { "aria-hidden": "true" }, badge),
    element("span", { class: "unseen" }, `${spell(date, "long")}: ${spoken}`),
  );
}

/** @param {string} month */
function datesOf(month) {
  return Array.from({ length: 31 }, (_, day) => `${month}-${String(day + 1).padStart(2, "0")}`).filter(
    isDate,
  );
}

/** @param {string} month @param {(date: string) => boolean} hasPuzzle */
function drawMonth(month, hasPuzzle) {
  const results = { ...saves.results("archive"), ...saves.results("daily") };
  const dates = datesOf(month);
  const cells = dates.map((date) =>
    date <= today() && hasPuzzle(date)
      ? element("li", {}, dayLink(date, results[date]))
      : element("li", { class: "day", "aria-hidden": "true" }, `${Number(date.slice(8))}`),
  );
  cells[0].style.gridColumnStart = `${weekday(dates[0]) + 1}`;
  find("#days").replaceChildren(...cells);
  find("#calendar").hidden = false;
}

async function draw() {
  const all = months();
  find("#no-archive").hidden = all.length > 0;
  if (all.length === 0) return;
  const month = all.find((month) => `#${month}` === location.hash) ?? all[all.length - 1];
  picker.replaceChildren(...all.map((month) => new Option(spell(`${month}-01`, "month"), month)));
  picker.value = month;
  find("#earlier").setAttribute("aria-disabled", `${month === all[0]}`);
  find("#later").setAttribute("aria-disabled", `${month === all.at(-1)}`);

  // The schedule gives the days at once. The month's file, if it comes, knows of any exceptions.
  const isScheduled = (/** @type {string} */ date) => isInSpan(rules.id, date) && isDue(rules.schedule, date);
  drawMonth(month, isScheduled);
  const days = await fetchMonth(rules.id, month);
  if (!days || picker.value !== month) return;
  const hasPuzzle = (/** @type {string} */ date) => date in days;
  if (datesOf(month).some((date) => hasPuzzle(date) !== isScheduled(date))) drawMonth(month, hasPuzzle);
}

/** @param {number} step */
function turn(step) {
  const month = picker.options[picker.selectedIndex + step]?.value;
  if (!month) return;
  history.replaceState(null, "", `#${month}`);
  draw();
}

startPage();
onClick("#earlier", () => turn(-1));
onClick("#later", () => turn(1));
picker.addEventListener("change", () => turn(0));
addEventListener("hashchange", draw);
onHistoryChange(draw);
onNewDay(draw);
draw();
