// Deals boards from the bank on standard input, one after another, as for one player.

import { readFileSync } from "node:fs";
import { seeded } from "../../../site_templates/assets/js/chance.js";
import { readBank } from "../../../site_templates/assets/js/quartets/bank.js";
import { deal } from "../../../site_templates/assets/js/quartets/deal.js";
import { after, NOTHING_SEEN } from "../../../site_templates/assets/js/quartets/recent.js";

const bank = readBank(JSON.parse(readFileSync(0, "utf8")));
const random = seeded("free play");
let recent = NOTHING_SEEN;
for (let count = Number(process.argv[2]); count > 0; count--) {
  const puzzle = deal(bank, recent, random);
  recent = after(recent, puzzle);
  console.log(JSON.stringify(puzzle));
}
