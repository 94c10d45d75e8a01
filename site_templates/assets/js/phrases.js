const ENGLISH = "en-GB";
const plurals = new Intl.PluralRules(ENGLISH);

export const GAVE_UP = "Gave up";
export const WON_WITH_HINTS = "You got there!";

/** "1 mistake", "2 mistakes". @param {number} count @param {string} one */
export function counted(count, one, many = `${one}s`) {
  return `${count.toLocaleString(ENGLISH)} ${plurals.select(count) === "one" ? one : many}`;
}

/** "A, B and C", or "A, B or C". @param {string[]} items @param {Intl.ListFormatType} type */
export function listed(items, type = "conjunction") {
  return new Intl.ListFormat(ENGLISH, { type }).format(items);
}
