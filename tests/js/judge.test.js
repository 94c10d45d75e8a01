// Each reason for throwing a free board away. The same cases hold the generator's judge.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { claimsOn, findFlaw } from "../../site_templates/assets/js/quartets/judge.js";
import { LEVELS } from "../../site_templates/assets/js/quartets/rules.js";

const vectors = JSON.parse(readFileSync(new URL("../vectors/flaws.json", import.meta.url), "utf8"));

/** A1 is word 0, and D9 is word 35. */
const numbered = (text = "") =>
  text
    .split(" ")
    .filter(Boolean)
    .map(([letter, digit]) => 9 * "ABCD".indexOf(letter) + Number(digit) - 1);
const SAME = 36;

function judged({ claims = {}, shared = "", outside = [] }) {
  const own = [..."ABCD"].map((name, at) => ({
    level: LEVELS[at],
    words: [
      ...numbered([1, 2, 3, 4, 5, 6, 7, 8].map((digit) => name + digit).join(" ")),
      ...(shared.includes(name) ? [SAME] : []),
    ],
    also: numbered(claims[name]),
    taken: [],
  }));
  const others = outside.map(({ kind, words, also }) => ({
    level: { dealt: "blue", ruled: "purple" }[kind] ?? null,
    kind: kind === "ruled" ? "hides" : null,
    showy: kind === "decoy",
    words: kind === "retired" ? [] : numbered(words),
    also: numbered(kind === "retired" ? words : also),
    taken: [],
  }));
  const claimants = Array.from({ length: SAME }, (_, word) =>
    [...own, ...others].filter(({ words, also }) => words.includes(word) || also.includes(word)),
  );
  const parts = own.map((category) => ({ category, tiles: category.words.slice(0, 4) }));
  return findFlaw(parts, claimsOn({ claimants }, parts)) ?? null;
}

for (const vector of vectors) test(vector.name, () => assert.equal(judged(vector), vector.flaw));
