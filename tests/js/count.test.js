import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { countSplits } from "../../site_templates/assets/js/quartets/count.js";

const vectors = JSON.parse(readFileSync(new URL("../vectors/splits.json", import.meta.url), "utf8"));

test("the counter agrees with the vectors that Python is held to", () => {
  for (const { claims, splits } of vectors) {
    assert.equal(countSplits(claims, Infinity), splits);
    assert.equal(countSplits(claims), Math.min(splits, 2));
  }
});
