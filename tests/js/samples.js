// Puzzles and stand-ins for the tests.

import { achievements } from "../../site_templates/assets/js/history/achievements.js";
import { SiteStorage } from "../../site_templates/assets/js/history/storage.js";
import { ACHIEVEMENTS as FOR_QUAD_WORD } from "../../site_templates/assets/js/quad-word/achievements.js";
import { rulesFor as quadWordRules } from "../../site_templates/assets/js/quad-word/game.js";
import { ACHIEVEMENTS as FOR_QUARTETS } from "../../site_templates/assets/js/quartets/achievements.js";
import { rulesFor as quartetsRules } from "../../site_templates/assets/js/quartets/game.js";

export const EVERY_DAY = [{ from: "", weekdays: [0, 1, 2, 3, 4, 5, 6] }];
export const quadWord = quadWordRules({ id: "quad-word", mode: null, schedule: EVERY_DAY });
export const quartets = quartetsRules({ id: "quartets", mode: null, schedule: EVERY_DAY });
export const DAILIES = [quadWord, quartets];

export const ANSWERS = ["CRANE", "MOIST", "BLUFF", "WIDEN"];
export const MISSES = ["SLATE", "ROUND", "PIGHT", "QUERY", "JUMBO", "CHAMP", "VIXEN", "GLYPH", "SPEED"];

export const TREES = ["ASH", "ELM", "OAK", "YEW"];
export const CHESS = ["BISHOP", "KING", "PAWN", "ROOK"];
export const BALLS = ["EYE", "FIRE", "MEAT", "SNOW"];
export const NUMBERS = ["CANINE", "HONEY", "OFTEN", "WEIGHT"];
export const GROUPS = [TREES, CHESS, BALLS, NUMBERS];
export const WRONG = [0, 1, 2, 3].map((place) => GROUPS.map((group) => group[place]));

export const BOARD = {
  groups: [
    { level: "yellow", name: "Trees", words: TREES },
    { level: "green", name: "Chess", words: CHESS },
    { level: "blue", name: "___ball", words: BALLS },
    { level: "purple", name: "Numbers", words: NUMBERS, notes: { CANINE: "ca**NINE**" } },
  ],
  traps: [{ claimant: "___ball", tiles: ["KING"] }],
};

export const quadWordGame = (...guesses) => ({ puzzle: { answers: ANSWERS }, guesses });
export const quartetsGame = (...guesses) => ({ puzzle: BOARD, guesses, pencil: [] });

/** The names of the achievements that a history has earned, in alphabetical order. */
export function earned(saves) {
  const own = saves.rules.id === "quartets" ? FOR_QUARTETS : FOR_QUAD_WORD;
  return achievements(saves, own, "2027-03-15")
    .flatMap(({ name, isEarned }) => (isEarned ? name : []))
    .sort();
}

/** Like localStorage, its keys are its own properties. */
export class MemoryStorage {
  getItem(key) {
    return Object.hasOwn(this, key) ? this[key] : null;
  }
  setItem(key, value) {
    this[key] = value;
  }
  removeItem(key) {
    delete this[key];
  }
}

export const storageOn = (storage, prefix = "fourfold:/:") => new SiteStorage(() => storage, prefix);

const ODDITIES = [null, true, -1, 0, 3.5, 1e99, "", " ", "lost", "__proto__", "<img>", "CRANE", [], [[]], {}];

/** A copy of `value` with one part, at any depth, removed, doubled or replaced. */
export function damaged(value, random) {
  const pick = (items) => items[Math.floor(random() * items.length)];
  const keys = typeof value === "object" && value ? Object.keys(value) : [];
  if (keys.length === 0 || random() < 0.05) return pick(ODDITIES);
  const copy = structuredClone(value);
  const key = pick(keys);
  const roll = random();
  if (roll < 0.1) delete copy[key];
  else if (roll < 0.2) copy[Array.isArray(copy) ? copy.length : "constructor"] = copy[key];
  else copy[key] = damaged(copy[key], random);
  return copy;
}
