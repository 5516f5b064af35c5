const LETTER = /^[a-z]$/i;
const ON_A_LATIN_LAYOUT = /^[\p{ASCII}\p{Script=Latin}]$/u;

/**
 * The letter that a key stands for in a shortcut. On a Latin layout that is the one printed on it, wherever it lies.
 * Other scripts have no Z, so as in every other program their keys stand for the letters of a US keyboard.
 */
export function shortcutLetter(
  { key, code }: { key: string; code: string },
  keyCaps: ReadonlyMap<string, string>,
): string {
  // With Shift, some of those keys type Latin punctuation, which the cap sees past.
  const cap = LETTER.test(key) ? key : (keyCaps.get(code) ?? key);
  return (ON_A_LATIN_LAYOUT.test(cap) ? cap : code.replace(/^Key/, '')).toLowerCase();
}
