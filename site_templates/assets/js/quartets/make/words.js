// Typed text as a puzzle file would hold it, and what counts as the same word: as in generator/core/words.py.

const SILENT = /[\p{Cf}\p{Pd}\p{Zs}\u2212]|\ufe0e|\ufe0f/gu;

/** With single spaces, and no control characters. Text with nothing to see is empty. @param {string} typed */
export function asText(typed) {
  const text = typed.replace(/[\s\p{Cc}\p{Cs}\ufffe\uffff]+/gu, " ").trim();
  return /^[\s\p{Default_Ignorable_Code_Point}]*$/u.test(text) ? "" : text;
}

/** In capitals, with plain apostrophes. @param {string} typed */
export function asWord(typed) {
  return asText(typed).toUpperCase().replace(/[‘’]/g, "'").normalize("NFC");
}

/** What two spellings of one word have in common. Ñ is a letter of its own. @param {string} word */
export function identity(word) {
  if (/^[A-Z\d]+$/.test(word)) return word;
  const unaccented = word
    .toUpperCase()
    .normalize("NFKD")
    .replace(/[A-Z][\u0300-\u036f]+/g, (marked) => (marked.startsWith("N\u0303") ? marked : marked[0]));
  return (
    unaccented
      .replace(SILENT, "")
      .normalize("NFC")
      .replace(/[‘’\u02bc\u0060]/g, "'") || word
  );
}
