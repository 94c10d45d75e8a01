// The bake minifies with rjsmin, which reads a template literal inside another as code and strips its spaces.

import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { tokenizer } from "acorn";

const SCRIPTS = new URL("../../site_templates/assets/js/", import.meta.url);

/** The lines on which a template literal starts inside another. */
function nestedTemplates(source) {
  const open = [];
  const lines = [];
  for (const { type, loc } of tokenizer(source, {
    ecmaVersion: "latest",
    sourceType: "module",
    locations: true,
  })) {
    if (type.label === "{" || type.label === "${") open.push(type.label);
    if (type.label === "}") open.pop();
    if (type.label === "`" && open.includes("${")) lines.push(loc.start.line);
  }
  return [...new Set(lines)];
}

test("a nested template literal is found, and a plain one is not", () => {
  const hole = (code) => ["$", "{", code, "}"].join("");
  assert.deepEqual(nestedTemplates(`\`a ${hole("f({})")}\`;\n\`${hole("` b`")}\``), [2]);
});

test("no script nests template literals", () => {
  const found = readdirSync(SCRIPTS, { recursive: true })
    .filter((name) => name.endsWith(".js"))
    .flatMap((name) =>
      nestedTemplates(readFileSync(new URL(name, SCRIPTS), "utf8")).map((line) => `${name}:${line}`),
    );
  assert.deepEqual(found, []);
});
