/** Puts messages into words. The simulation never imports this, so no game depends on its player's language. */

import { IntlMessageFormat } from 'intl-messageformat';
import { CATALOGUES } from '#catalogues';
import type { Message, MessageId, ParamsFor, Phrase } from './message';

export type Language = keyof typeof CATALOGUES;

/**
 * Whose rules each language follows: `tag` for plurals and numbers, and `dates` for dates. English is written in many
 * countries, so it leaves dates to the system. The pseudo-locale borrows a format that has no words in it.
 */
const LOCALES: Record<Language, { tag: string; dates?: string }> = {
  en: { tag: 'en-GB' },
  pseudo: { tag: 'en-XA', dates: 'de' },
};

export const LANGUAGES = Object.keys(CATALOGUES) as Language[];

/** The markup that a message may hold: `<b>` for emphasis, `<small>` for an aside and `<kbd>` for a key. */
const TAGS = ['b', 'small', 'kbd'] as const;
export type Tag = (typeof TAGS)[number];

/** The main process and the window each set their own. The subcommands stay in English. */
let language: Language = 'en';

export const isLanguage = (name: string): name is Language => Object.hasOwn(CATALOGUES, name);

export function setLanguage(chosen: Language): void {
  language = chosen;
}

export const currentLocale = (): string => LOCALES[language].tag;

/** Undefined stands for the system's own. */
export const dateLocale = (): string | undefined => LOCALES[language].dates;

const formats = new Map<string, IntlMessageFormat>();

function formatOf(id: MessageId, into: Language): IntlMessageFormat {
  const format = formats.get(`${into} ${id}`) ?? new IntlMessageFormat(CATALOGUES[into][id], LOCALES[into].tag);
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
