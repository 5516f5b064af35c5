/** Puts messages into words. The simulation never imports this, so no game depends on its player's language. */

import { IntlMessageFormat } from 'intl-messageformat';
import { CATALOGUES } from '#catalogues';
import type { Message, MessageId, ParamsFor, Phrase } from './message';

export type Language = keyof typeof CATALOGUES;

/** Whose plurals, numbers, dates and lists each language uses. */
const LOCALES: Record<Language, string> = { en: 'en-GB', pseudo: 'en-GB' };

/** The markup that a message may hold: `<b>` for emphasis, `<small>` for an aside and `<kbd>` for a key. */
const TAGS = ['b', 'small', 'kbd'] as const;
export type Tag = (typeof TAGS)[number];

/** Each process has its own. The subcommands never change it. */
let language: Language = 'en';

export const isLanguage = (name: string): name is Language => Object.hasOwn(CATALOGUES, name);

export function setLanguage(chosen: Language): void {
  language = chosen;
}

/** For dates, and for whatever else is formatted outside a message. */
export const currentLocale = (): string => LOCALES[language];

const formats = new Map<string, IntlMessageFormat>();

function formatOf(id: MessageId, into: Language): IntlMessageFormat {
  const format = formats.get(`${into} ${id}`) ?? new IntlMessageFormat(CATALOGUES[into][id], LOCALES[into]);
  formats.set(`${into} ${id}`, format);
  return format;
}

function wordsOf(phrase: Phrase, into: Language): string {
  if (typeof phrase === 'string') return phrase;
  if ('id' in phrase) return partsOf(phrase, into, (_tag, parts: string[]) => parts.join('')).join('');
  return phrase
    .map((item) => wordsOf(item, into))
    .reduce((start, next, index, { length }) => {
      const id = index < length - 1 ? 'list.comma' : 'list.and';
      return index === 0 ? next : wordsOf({ id, params: { start, next } }, into);
    }, '');
}

function partsOf<Part>(
  { id, params = {} }: Message,
  into: Language,
  mark: (tag: Tag, parts: (string | Part)[]) => Part,
): (string | Part)[] {
  const values = Object.fromEntries([
    ...TAGS.map((tag) => [tag, (parts: (string | Part)[]) => mark(tag, parts)]),
    ...Object.entries(params).map(([name, value]) => [name, typeof value === 'object' ? wordsOf(value, into) : value]),
  ]);
  return formatOf(id, into)
    .formatToParts<Part>(values)
    .map(({ value }) => value);
}

/** In the player's language, with any markup left out. */
export function t(phrase: Exclude<Phrase, string>): string;
export function t<Id extends MessageId>(id: Id, ...params: ParamsFor<Id>): string;
export function t(said: Exclude<Phrase, string> | MessageId, params?: unknown): string {
  return wordsOf(typeof said === 'string' ? { id: said, params: params as Message['params'] } : said, language);
}

/** In the player's language, as pieces of text and whatever `mark` makes of each tag. */
export const markedUp = <Part>(said: Message, mark: (tag: Tag, parts: (string | Part)[]) => Part): (string | Part)[] =>
  partsOf(said, language, mark);

/** For scripts, logs and the command line, which do not follow the player's language. */
export const inEnglish = (phrase: Phrase): string => wordsOf(phrase, 'en');
