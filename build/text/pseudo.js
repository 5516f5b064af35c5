/** The pseudo-locale: English with every letter accented, and 40% longer. Plain English on screen has missed the catalogue. */

import { TYPE } from '@formatjs/icu-messageformat-parser';
import { printAST } from '@formatjs/icu-messageformat-parser/printer.js';
import { branchesOf } from './catalogue.js';

const PLAIN = 'abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ';
const ACCENTED = 'áƀçðéƒĝĥíĵķłɱñóþǫřšţúṽŵẋýžÁƁÇÐÉƑĜĤÍĴĶŁṀÑÓÞǪŘŠŢÚṼŴẊÝŽ';
const EXTRA_LENGTH = 0.4;

/** @param {string} letter */
const accented = (letter) => ACCENTED[PLAIN.indexOf(letter)];

/** Doubles letters at even intervals, so that words grow and lines still wrap where a real language's would. @param {string} text */
function stretched(text) {
  const letters = Array.from(text).filter((letter) => PLAIN.includes(letter)).length;
  const extra = Math.ceil(text.length * EXTRA_LENGTH);
  let seen = 0;
  return text.replace(/[a-z]/gi, (letter) => {
    const repeats = Math.floor((++seen * extra) / letters) - Math.floor(((seen - 1) * extra) / letters);
    return accented(letter).repeat(1 + repeats);
  });
}

/** @param {import('./catalogue.js').Element[]} elements */
function stretchAll(elements) {
  for (const element of elements) {
    if (element.type === TYPE.literal) element.value = stretched(element.value);
    branchesOf(element).forEach(stretchAll);
  }
}

/** @param {import('./catalogue.js').Element[]} english */
export function pseudoMessage(english) {
  const elements = structuredClone(english);
  stretchAll(elements);
  return printAST(elements);
}
