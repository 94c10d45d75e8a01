// The maker's view of the boards and words on standard input.

import { readFileSync } from "node:fs";
import { readBank } from "../../../site_templates/assets/js/quartets/bank.js";
import { check } from "../../../site_templates/assets/js/quartets/make/check.js";
import { faultsOf, fitsATile, tidied } from "../../../site_templates/assets/js/quartets/make/draft.js";
import { Lookup } from "../../../site_templates/assets/js/quartets/make/lookup.js";
import { puzzleOf } from "../../../site_templates/assets/js/quartets/make/puzzle.js";
import { asWord, identity } from "../../../site_templates/assets/js/quartets/make/words.js";

const { bank, listed, boards = [], words = [] } = JSON.parse(readFileSync(0, "utf8"));
const lookup = bank && new Lookup(readBank(bank), listed);

function made(groups) {
  const draft = tidied({ title: "", author: "", groups });
  const { categories, ...checked } = check(lookup, draft.groups);
  return { ...checked, faults: faultsOf(draft), puzzle: puzzleOf(draft, lookup) };
}

const read = (word) => [word, identity(word), fitsATile(word)];
console.log(JSON.stringify({ boards: boards.map(made), words: words.map(asWord).map(read) }));
