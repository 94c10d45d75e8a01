// What a hint says of a group. It goes by the puzzle alone, so it serves any board, and says no more than that shows.

/** @import { Group, Puzzle } from "./rules.js" */

const SOUNDS = "Wordplay with sounds. Say them aloud.";
const LETTERS = "Wordplay with letters. Look at how they are spelt.";

/** The forms of name that show a kind of link, surest first. @type {[RegExp, string][]} */
const WORDPLAY = [
  [/^_{2,} ?\p{L}+$/u, "A blank to fill. Each goes before the same word."],
  [/^\p{L}+ ?_{2,}$/u, "A blank to fill. Each goes after the same word."],
  [/__/, "A blank to fill. Each completes the same phrase."],
  [/homophone|^rhym(es?|ing) with|^(sound(s|ing)? like|pronounced)\b|with the sound (of|that)/i, SOUNDS],
  [/^(first|last) words of .*s\b/i, "Each is one word of a longer name or phrase."],
  [/anagram|palindrome|\b(first|last|one|a) letter\b|spel\w+ .*backwards/i, LETTERS],
];

/** @type {[RegExp, string][]} */
const MEANING = [
  [
    /synonym|^(other words for|words meaning|slang for)\b|, (as an? |with ["“])/i,
    "Synonyms. They mean much the same.",
  ],
  [/^(kinds|types|sorts|breeds|shades|styles|varieties) of\b/i, "Kinds of one thing."],
  [/^parts? of\b/i, "Parts of one thing."],
  [/^(famous|fictional|cartoon|they answer to)\b/i, "Well-known names."],
  [/^things (that )?you can\b/i, "You can do the same thing to each, though not always in the same sense."],
  [
    /^(things (with|that)|they|it|it['’]s|where to find)\b/i,
    "Different things that share one feature. Try each word’s other meanings.",
  ],
  [/^what .*\b(do|does|did)\b|^done to\b/i, "Actions that belong to one scene."],
  [/^(said|shouted|yelled) (by|to|at|from|while|when)\b/i, "Things that people say in one setting."],
  [/^(in|on|at) (an?|the)\b/i, "Things from one setting."],
];

const MAY_BE_WORDPLAY =
  /\b(hid(e|es|ing|den)|contain(s|ing)?|(start|beginn?|end)(s|ing)? (with|in)|silent|spel\w+|letters|vowels?|rhym\w+)\b/i;

/** @type {Record<string, string | undefined>} */
const GUESSES = {
  blue: "Probably different things that share one feature.",
  purple: "Perhaps wordplay, as purple often is. This board does not say.",
};

/** @param {[RegExp, string][]} forms @param {string} name */
const byName = (forms, name) => forms.find(([form]) => form.test(name))?.[1];

/** What the notes show, if each word has one that stresses its wordplay. @param {Group} group */
function byNotes({ level, name, words, notes = {} }) {
  const spelled = words.map((word) => (Object.hasOwn(notes, word) ? notes[word] : ""));
  if (!spelled.every((note) => note.includes("**"))) return undefined;
  const letters = (/** @type {string} */ text) => text.toUpperCase().replace(/\P{L}/gu, "");
  const hides = (/** @type {string} */ note, /** @type {number} */ at) =>
    letters(note) === letters(words[at]) && letters(note.split("**")[1]) !== letters(note);
  if (spelled.every(hides)) return "Wordplay with letters. Look inside each word.";
  // Below purple, a note may be only an explanation.
  if (level !== "purple") return undefined;
  if (/\bsaid\b/i.test(name)) return SOUNDS;
  const isSpelling = spelled.every((note) => /backwards|rearranges|letter|vowel| \+ /.test(note));
  return isSpelling ? LETTERS : "Wordplay. Look past what they mean.";
}

/** Where the board does not show it, the hint says that it is a guess. @param {Group} group */
export function kindOfLink(group) {
  const { level, name } = group;
  const known = byName(WORDPLAY, name) ?? byNotes(group);
  if (known) return known;
  if (MAY_BE_WORDPLAY.test(name))
    return "Perhaps wordplay: try their letters and sounds, as well as their meanings.";
  return byName(MEANING, name) ?? GUESSES[level] ?? "Probably synonyms, or examples of one thing.";
}

/** The word that helps most: one that a trap would lead elsewhere, if there is one. @param {Puzzle} puzzle @param {Group} group */
export function tellingWord({ traps }, { words }) {
  return words.find((word) => traps.some(({ tiles }) => tiles.includes(word))) ?? words[0];
}
