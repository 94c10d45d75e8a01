// Safari deletes a site's storage after seven days of browsing without a visit, unless the site is installed.

/** @import { Schedule } from "../schedule.js" */

import { isRecord } from "../json.js";
import { isEveryDay } from "../schedule.js";
import { storage } from "../site.js";
import { addNotice } from "./dom.js";

/** Tells a player with a streak, once, how to keep it. @param {number} streak @param {Schedule} schedule */
export function remindToKeep(streak, schedule) {
  // With a puzzle a week, the storage may not last until a second win.
  const isWorthKeeping = streak >= (isEveryDay(schedule) ? 2 : 1);
  const isInstalled =
    matchMedia("(display-mode: standalone)").matches || Reflect.get(navigator, "standalone");
  if (!isWorthKeeping || isInstalled || storage.read("reminded", isRecord)) return;
  storage.write("reminded", {});
  addNotice(
    "This browser may forget your streak after seven days away. Keep an export from Settings, or install the games and import it there.",
  );
}
