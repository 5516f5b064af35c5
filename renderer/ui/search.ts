/** Without accents or capitals, so that a search need not have them right. */
export const plain = (text: string): string => text.normalize('NFKD').replace(/\p{M}/gu, '').toLowerCase();

/** Plain, and split at spaces and commas. */
export const wordsIn = (text: string): string[] => plain(text).match(/[^\s,]+/g) ?? [];
