/**
 * What a press on a physical keyboard means: a capital letter, a board's number, "Enter", "Backspace" or null.
 * A Latin layout is taken at its word; in any other script, the key's place decides.
 * @param {Pick<KeyboardEvent, "key" | "code" | "ctrlKey" | "metaKey" | "altKey" | "isComposing" | "keyCode">} press
 */
export function meaning({ key, code, ctrlKey, metaKey, altKey, isComposing, keyCode }) {
  // Safari ends a composition before it reports the Enter that ended it, but still gives it code 229.
  if (ctrlKey || metaKey || altKey || isComposing || keyCode === 229) return null;
  if (key === "Enter" || key === "Backspace") return key;
  if (/^[a-z1-4]$/i.test(key)) return key.toUpperCase();
  const isOtherScript = /^[\p{L}\p{M}]+$/u.test(key) && !/\p{Script=Latin}/u.test(key);
  return isOtherScript && /^Key[A-Z]$/.test(code) ? code.slice(3) : null;
}
