// The bake writes dailies.js, from the site's settings.

import type { Rules } from "./games.js";

export const DAILIES: Rules<any>[];
