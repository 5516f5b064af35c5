/** Lets a test name what it looks for in English, even in a window that was started in the pseudo-locale. */

import { accented } from '../../build/text/pseudo.js';

export const pseudoPages = new WeakSet();

/** A pattern for some English text, or for what it has become if `scope` is in the pseudo-locale. */
export function worded(scope, english) {
  const pattern = new RegExp(english);
  if (!pseudoPages.has(scope.page?.() ?? scope)) return pattern;
  const formsOf = (letter) => (pattern.ignoreCase ? [letter.toLowerCase(), letter.toUpperCase()] : [letter]);
  // Proper names stay as they are, and the pseudo-locale repeats some of its letters.
  const eitherWay = (letter) => `[${letter}${formsOf(letter).map(accented).join('')}]+`;
  return new RegExp(pattern.source.replace(/(?<!\\)[a-z]/gi, eitherWay), pattern.flags);
}
