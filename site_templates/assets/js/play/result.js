// The panel that takes the place of the controls when a game is over.

/** @import { AnyGame, Rules } from "../games.js" */
/** @import { Saves } from "../history/saves.js" */
/** @import { Session } from "./sessions.js" */
/** @import { View } from "./controller.js" */

import { isDate, today, until } from "../dates.js";
import { preferences } from "../history/preferences.js";
import { isDated } from "../history/saves.js";
import { statistics } from "../history/statistics.js";
import { counted, GAVE_UP } from "../phrases.js";
import { after, spellStreak } from "../schedule.js";
import { root, storage, title } from "../site.js";
import { announce, announceUnloaded } from "../ui/announce.js";
import { element, find, openDialog } from "../ui/dom.js";
import { copy, share } from "../ui/share.js";
import { currentDate, puzzleNumber } from "./dailies.js";
import { linkCode } from "./links.js";
import { onBoard } from "./overtime.js";

/** Every browser on an iPhone is Safari underneath. */
const IS_SAFARI = /AppleWebKit(?!.*Chrom)/.test(navigator.userAgent);

let countdown = 0;

/** @template {AnyGame} G @param {Saves<G>} saves @param {Session<G>} session @param {View<G>} view */
export function showResult(saves, session, view) {
  const { kind, slot, game } = session;
  const { rules } = saves;
  const result = rules.result(onBoard(game));
  const isAsking = game.overtime?.stage === "asking";
  find("#choice").hidden = !isAsking;
  find("#controls").hidden = result !== null || isAsking;
  find("#result").hidden = result === null;
  clearInterval(countdown);
  if (result === null) return;

  const { headline, detail } = view.verdict(game);
  const streak = currentStreak(saves);
  const isLate = isSolvedLate(rules, game);
  find("#headline").textContent = game.gaveUp ? GAVE_UP : isLate ? "Finished after all" : headline;
  const sentences = [
    isLate ? "It still counts as a loss." : detail,
    game.hints?.length && `You took ${counted(game.hints.length, "hint")}.`,
    kind === "daily" && `Streak: ${spellStreak(rules.schedule, streak)}.`,
  ];
  const spans = sentences.flatMap((sentence) => (sentence ? [" ", element("span", {}, sentence)] : []));
  find("#detail").replaceChildren(...spans.slice(1));
  if (kind === "daily" && IS_SAFARI) {
    import("../ui/reminder.js")
      .then(({ remindToKeep }) => remindToKeep(streak, rules.schedule))
      .catch(() => {});
  }
  find("#share").onclick = () => share(shareText(rules, session));
  find("#copy").onclick = () => copy(shareText(rules, session));
  find("#open-review").onclick = () => showReview(view, game);

  const current = currentDate(rules);
  const isToday = slot === current;
  const todayWaits = !isToday && kind !== "practice" && !(current in saves.results("daily"));
  find("#next-daily").hidden = !isToday;
  find("#back-to-archive").hidden = isToday || !isDate(slot);
  find("#back-to-archive").setAttribute("href", `${root.pathname}${rules.id}/archive/#${slot.slice(0, 7)}`);
  find("#result [data-today]").hidden = !todayWaits;
  find("#result [data-new-game]").hidden = todayWaits;
  find("#result [data-new-game]").textContent = kind === "practice" ? "New game" : rules.practiceName;
  if (isToday) {
    const tick = () => {
      find("#countdown").textContent = until(after(rules.schedule, today()));
    };
    tick();
    countdown = setInterval(tick, 1000);
  }
}

/** @param {Saves<any>} saves */
export function currentStreak(saves) {
  return statistics(saves.results("daily"), saves.rules.schedule, today()).streak;
}

/** Did the player play on to the end? @template {AnyGame} G @param {Rules<G>} rules @param {G} game */
function isSolvedLate(rules, game) {
  return game.overtime && typeof rules.result({ ...onBoard(game), unlimited: true }) === "number";
}

/** Speaks the result on show, for an ending that a game's view knows nothing of. */
export function announceResult() {
  announce({ spoken: `${find("#headline").textContent}. ${find("#detail").textContent}` });
}

/** @template {AnyGame} G @param {View<G>} view @param {G} game */
async function showReview(view, game) {
  const address = location.href;
  const parts = await Promise.resolve(view.review(game)).catch(() => null);
  // A review that comes late must not open over another game.
  if (location.href !== address) return;
  if (!parts) return announceUnloaded();
  find("#review-body").replaceChildren(...parts);
  openDialog("#review");
}

/** A link that opens the same puzzle for anybody. @template {AnyGame} G @param {Rules<G>} rules @param {Session<G>} session */
export function puzzleAddress(rules, { kind, slot, game }) {
  const fragment = isDated(kind) ? `day=${slot}` : `shared=${linkCode(rules, game.puzzle)}`;
  return new URL(`${rules.id}/#${fragment}`, root);
}

/** @template {AnyGame} G @param {Rules<G>} rules @param {Session<G>} session */
function shareText(rules, session) {
  const { kind, slot, game } = session;
  let label = [rules.otherMode?.(game.puzzle), rules.practiceName.toLowerCase()].filter(Boolean).join(" ");
  if (isDated(kind)) {
    const number = puzzleNumber(rules, slot);
    label = number ? `#${number}` : slot;
  }
  const par = rules.par?.(game.puzzle);
  const heading = [title !== rules.name && title, rules.name, label, par && `(par ${par})`]
    .filter(Boolean)
    .join(" ");
  const hints = game.hints?.length && `💡 ${counted(game.hints.length, "hint")}`;
  const lines = [
    heading,
    rules.shareText(game, preferences(storage).shapes),
    hints,
    game.gaveUp && GAVE_UP,
    puzzleAddress(rules, session),
  ];
  return lines.filter(Boolean).join("\n");
}
