/** Numbers that stand alone, as in a table. A number inside a sentence is a `{blank, number}` of that message. */

import { t } from './translate';

/** Rounded to a whole number, with its thousands grouped. Adding 0 turns a rounded −0 into 0. */
export const formatCount = (count: number): string => t('number.whole', { count: Math.round(count) + 0 });

/** With a true minus sign, and a plus sign if asked for. */
export function formatSigned(count: number, withPlus = false): string {
  const size = Math.round(Math.abs(count));
  if (count < 0) return t('number.negative', { size });
  return withPlus ? t('number.positive', { size }) : formatCount(size);
}

/** `share` runs from 0 to 1. */
export const formatPercent = (share: number): string => t('number.percent', { share });
