// The panel that takes the place of the controls when a game is over.

/** @import { AnyGame, Rules } from "../games.js" */
/** @import { Saves } from "../history/saves.js" */
/** @import { Sitting } from "./sittings.js" */
/** @import { View } from "./table.js" */

import { today, untilMidnight } from "../dates.js";
import { preferences } from "../history/preferences.js";
import { statistics } from "../history/statistics.js";
import { root, shelf, title } from "../site.js";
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
  find("#detail").textContent = detail + (kind === "daily" && streak > 1 ? ` Streak: ${streak} days.` : "");
  find("#share").onclick = () => share(shareText(saves.rules, sitting));
  find("#copy").onclick = () => copy(shareText(saves.rules, sitting));
  find("#open-review").onclick = () => {
    find("#review-body").replaceChildren(...view.review(game));
    openDialog("#review");
  };

  const isToday = slot === today();
  const todayWaits = !isToday && kind !== "practice" && !(today() in saves.results("daily"));
  find("#next-daily").hidden = !isToday;
  find("#result [data-today]").hidden = !todayWaits;
  find("#result [data-new-game]").hidden = todayWaits;
  if (isToday) {
    tick();
    countdown = setInterval(tick, 1000);
  }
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
  return [`${title} ${rules.name} ${label}`, rules.shareText(game, preferences(shelf).shapes), page].join(
    "\n",
  );
}
