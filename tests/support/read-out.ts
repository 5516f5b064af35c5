import { inEnglish } from '#shared/text/translate';

const isMessage = (value) =>
  typeof value.id === 'string' && Object.keys(value).every((key) => /^(id|params)$/.test(key));

/** A copy of any data, with each message in it replaced by the English that a player would read. */
export function readOut(value) {
  if (typeof value !== 'object' || value === null) return value;
  if (Array.isArray(value)) return value.map(readOut);
  if (isMessage(value)) return inEnglish(value);
  return Object.fromEntries(Object.entries(value).map(([key, each]) => [key, readOut(each)]));
}
