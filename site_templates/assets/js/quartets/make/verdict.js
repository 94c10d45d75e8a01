// The maker's verdict on a board. It claims no more than was checked.

/** @import { Check, Fit } from "./check.js" */
/** @import { DraftGroup, Fault } from "./draft.js" */

import { counted, listed } from "../../phrases.js";
import { element } from "../../ui/dom.js";
import { LEVELS, TILES } from "../rules.js";
import { quoted } from "./card.js";
import { isPlainDecoy } from "./check.js";

/** @typedef {{state: "unfinished" | "faulty" | "rival" | "partial" | "proved", headline: string, detail: string}} Verdict */

/** @param {DraftGroup[]} groups @param {Fault[]} faults @param {Check | null} checked null without the bank @returns {Verdict} */
export function verdictOn(groups, faults, checked) {
  const mistakes = faults.filter(({ isEmpty }) => !isEmpty).length;
  const typed = groups.flatMap(({ words }) => words).filter(Boolean).length;
  /** @param {Verdict["state"]} state @param {string} headline @param {string} detail */
  const verdict = (state, headline, detail) => ({ state, headline, detail });
  if (mistakes)
    return verdict(
      "faulty",
      `${counted(mistakes, "box", "boxes")} to mend`,
      "Look above for the reason, in red.",
    );
  if (typed < TILES)
    return verdict(
      "unfinished",
      `${typed} of ${TILES} words`,
      "With all sixteen, the board is searched for a second solution.",
    );
  if (checked?.rival)
    return verdict(
      "rival",
      "Second solution found",
      "A player could make these groups, and be told that they are wrong. Change one of these words to mend it, or send the board as it is.",
    );
  if (faults.length)
    return verdict(
      "unfinished",
      `${counted(faults.length, "group")} to name`,
      "Players see a group’s name when they find it.",
    );
  if (!checked) return verdict("partial", "Not checked", "You can still play the board and send it.");
  if (checked.isProved)
    return verdict(
      "proved",
      "Proved: one solution",
      "No other arrangement works, by any category in the bank. A player may still see a link that the bank lacks.",
    );
  return verdict("partial", "No second solution found", "That is not a proof. Check these yourself:");
}

/** What lies behind a verdict. @param {Verdict} verdict @param {DraftGroup[]} groups @param {Check} checked */
export function findings({ state }, groups, checked) {
  /** @param {string} word */
  function chip(word) {
    const level = LEVELS[groups.findIndex(({ words }) => words.includes(word))];
    return element(
      "span",
      { class: "chip", "data-level": level },
      word,
      element("span", { class: "unseen" }, ` (${level})`),
    );
  }
  /** @param {string} label @param {string[]} tiles */
  const row = (label, tiles) =>
    element("li", {}, element("b", {}, label), " ", ...tiles.flatMap((word) => [chip(word), " "]));
  /** @param {string} id @param {HTMLElement[]} items @param {string} [heading] */
  const list = (id, items, heading) =>
    items.length ? [...(heading ? [element("h3", {}, heading)] : []), element("ul", { id }, ...items)] : [];

  if (state === "faulty") return [];
  const gaps =
    state === "unfinished" ? [] : unchecked(groups, checked).map((text) => element("li", {}, text));
  const outsiders = checked.decoys.filter(
    (decoy, at, all) => all.findIndex((other) => isWithin(decoy, other)) === at,
  );
  const decoys = outsiders.filter((it) => widenedGroup(it, groups) < 0);
  const herrings = checked.herrings
    .filter(({ tiles }) => tiles.length)
    .map(({ name, tiles }) => row(`${quoted(name)} could also take`, tiles));
  const strays = outsiders.flatMap(({ name, tiles }) => {
    const at = widenedGroup({ tiles }, groups);
    if (at < 0) return [];
    const told = [...groups[at].words, ...checked.herrings[at].tiles];
    const more = tiles.filter((word) => !told.includes(word));
    return more.length ? row(`${quoted(name)} fits the whole ${LEVELS[at]} group, and also fits`, more) : [];
  });
  const loose = decoys.filter((decoy) => !isPlainDecoy(decoy)).map(({ name, tiles }) => row(name, tiles));
  const summary = element(
    "summary",
    {},
    `${counted(loose.length, "false group")} that few players would see`,
  );
  return [
    ...list(
      "rival",
      checked.rival?.map((it) =>
        row(isLoose(it, groups) ? `${it.name} (at a stretch)` : it.name, it.tiles),
      ) ?? [],
    ),
    ...list("unchecked", gaps, state === "rival" ? "Also check these yourself" : undefined),
    ...list("herrings", [...herrings, ...strays], "Words that fit two groups"),
    ...list(
      "decoys",
      decoys.filter(isPlainDecoy).map(({ name, tiles }) => row(name, tiles)),
      "Decoys: false groups that will tempt a player",
    ),
    ...(loose.length ? [element("details", {}, summary, ...list("loose-decoys", loose))] : []),
  ];
}

/** Does it take a tile, other than its own, that not everybody would give it? @param {Fit} fit @param {DraftGroup[]} groups */
function isLoose({ name, tiles, plain }, groups) {
  const own = groups.find((group) => group.name === name)?.words ?? [];
  return tiles.some((word) => !plain.includes(word) && !own.includes(word));
}

/**
 * The group that a category claims whole, with just one tile more, or -1. That is no false group, only a tile that also fits.
 * @param {{tiles: string[]}} fit @param {DraftGroup[]} groups
 */
function widenedGroup({ tiles }, groups) {
  return groups.findIndex(
    ({ words }) => tiles.length === words.length + 1 && words.every((word) => tiles.includes(word)),
  );
}

/** @param {Fit} one @param {Fit} other */
function isWithin(one, other) {
  return one.tiles.every((word) => other.tiles.includes(word));
}

/** A sentence for each thing that keeps a board from being proved. @param {DraftGroup[]} groups @param {Check} checked */
function unchecked(groups, { unknown, halfKnown, categories, misfits }) {
  const strangers = groups.filter(({ name }, at) => name && !categories[at]).map(({ name }) => quoted(name));
  const them = (/** @type {string[]} */ items) => (items.length > 1 ? "them" : "it");
  return [
    unknown.length &&
      `The bank does not know ${listed(unknown, "disjunction")}, so it could not check where else ${unknown.length > 1 ? "they fit" : "it fits"}.`,
    halfKnown.length && `The bank checked ${listed(halfKnown)} for meaning, but not for wordplay.`,
    strangers.length &&
      `The bank has no category called ${listed(strangers, "disjunction")}, so it could not check which other words fit ${them(strangers)}.`,
    misfits.length &&
      `${listed(misfits)} ${misfits.length > 1 ? "break the rule of their" : "breaks the rule of its"} group.`,
  ].filter((sentence) => typeof sentence === "string");
}
