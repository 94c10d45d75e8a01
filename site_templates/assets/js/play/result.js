// The panel that takes the place of the controls when a game is over.

/** @import { AnyGame, Rules } from "../games.js" */
/** @import { Saves } from "../history/saves.js" */
/** @import { Sitting } from "./sittings.js" */
/** @import { View } from "./table.js" */

import { isDate, today, untilMidnight } from "../dates.js";
import { preferences } from "../history/preferences.js";
import { statistics } from "../history/statistics.js";
import { counted } from "../phrases.js";
import { root, shelf, title } from "../site.js";
import { announce } from "../ui/announce.js";
import { find, openDialog } from "../ui/dom.js";
import { copy, share } from "../ui/share.js";
import { puzzleNumber } from "./dailies.js";
import { linkCode } from "./links.js";

let countdown = 0;

/** @template {AnyGame} G @param {Saves<G>} saves @param {Sitting<G>} sitting @param {View<G>} view */
export function showResult(saves, sitting, view) {
  const { kind, slot, game } = sitting;
  const result = saves.rules.result(game);
  find("#controls").hidden = result !== null;
  find("#result").hidden = result === null;
  clearInterval(countdown);
  if (result === null) return;

  const { headline, detail } = view.verdict(game);
  const { streak } = statistics(saves.results("daily"), today());
  find("#headline").textContent = headline;
  find("#detail").textContent = detail + (kind === "daily" ? ` Streak: ${counted(streak, "day")}.` : "");
  find("#share").onclick = () => share(shareText(saves.rules, sitting));
  find("#copy").onclick = () => copy(shareText(saves.rules, sitting));
  find("#open-review").onclick = () => showReview(view, game);

  const isToday = slot === today();
  const todayWaits = !isToday && kind !== "practice" && !(today() in saves.results("daily"));
  find("#next-daily").hidden = !isToday;
  find("#back-to-archive").hidden = isToday || !isDate(slot);
  find("#back-to-archive").setAttribute("href", `archive/#${slot.slice(0, 7)}`);
  find("#result [data-today]").hidden = !todayWaits;
  find("#result [data-new-game]").hidden = todayWaits;
  find("#result [data-new-game]").textContent = kind === "practice" ? "New game" : saves.rules.practiceName;
  if (isToday) {
    tick();
    countdown = setInterval(tick, 1000);
  }
}

/** @template {AnyGame} G @param {View<G>} view @param {G} game */
async function showReview(view, game) {
  const parts = await Promise.resolve(view.review(game)).catch(() => null);
  if (!parts) return announce({ shown: "That did not load. Reload to try again." });
  find("#review-body").replaceChildren(...parts);
  openDialog("#review");
}

function tick() {
  find("#countdown").textContent = untilMidnight();
}

/** @template {AnyGame} G @param {Rules<G>} rules @param {Sitting<G>} sitting */
function shareText(rules, { kind, slot, game }) {
  const page = new URL(`${rules.id}/`, root);
  let label = rules.practiceName.toLowerCase();
  if (kind === "daily" || kind === "archive") {
    const number = puzzleNumber(rules.id, slot);
    label = number ? `#${number}` : slot;
    if (slot !== today()) page.hash = `day=${slot}`;
  } else {
    page.hash = `shared=${linkCode(rules, game.puzzle)}`;
  }
  const par = rules.par?.(game.puzzle);
  const heading = `${title} ${rules.name} ${label}${par ? ` (par ${par})` : ""}`;
  return [heading, rules.shareText(game, preferences(shelf).shapes), page].join("\n");
}
