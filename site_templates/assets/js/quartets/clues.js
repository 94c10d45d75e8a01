// What a hint says of a group. It goes by the puzzle alone, so it serves any board, and says no more than that shows.

/** @import { Group, Puzzle } from "./rules.js" */

/** What a name gives away, surest first. @type {[RegExp, string][]} */
const NAMED = [
  [/^_{2,}[^_]+$/, "A blank to fill. Each goes before the same word."],
  [/^[^_]+_{2,}$/, "A blank to fill. Each goes after the same word."],
  [/__/, "A blank to fill. Each completes a phrase."],
  [
    /\b(homophones?|rhym(es?|ing) with)\b|^sound(s|ing)? like|with the sound of/i,
    "Wordplay with sounds. Say them aloud.",
  ],
  [
    /\b(anagrams?|palindromes?)\b|(first|last|one|a) letter\b|^(hiding|(start|end)(s|ing)? with) (an?|some)/i,
    "Wordplay with letters. Look at the spelling.",
  ],
  [/^(synonyms? (of|for)|(other )?words (for|meaning)|slang for)\b/i, "Synonyms. They mean much the same."],
  [/^(kinds?|types?|sorts?|breeds?|shades?|styles?|varieties) of\b/i, "Kinds of one thing."],
];

/** @param {Group} group */
export function kindOfLink({ name }) {
  return (
    NAMED.find(([pattern]) => pattern.test(name))?.[1] ??
    "Nothing marks it as wordplay, so try what they mean."
  );
}

/** The word that helps most: one that a trap would lead elsewhere, if there is one. @param {Puzzle} puzzle @param {Group} group */
export function tellingWord({ traps }, { words }) {
  return words.find((word) => traps.some(({ tiles }) => tiles.includes(word))) ?? words[0];
}
