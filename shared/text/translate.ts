/** Puts messages into words. The simulation never imports this, so no game depends on its player's language. */

import { IntlMessageFormat } from 'intl-messageformat';
import { ENGLISH, LOADERS } from '#catalogues';
import { type Language, localeOf } from './languages';
import type { Message, MessageId, ParamsFor, Phrase } from './message';

/** The markup that a message may hold: `<b>` for emphasis, `<small>` for an aside and `<kbd>` for a key. */
const TAGS = ['b', 'small', 'kbd'] as const;
export type Tag = (typeof TAGS)[number];

/** One language's words, and each message that has been parsed so far. */
interface Voice {
  language: Language;
  catalogue: Record<string, string>;
  formats: Map<MessageId, IntlMessageFormat>;
  lists: Intl.ListFormat;
}

const voiceOf = (language: Language, catalogue: Voice['catalogue']): Voice => ({
  language,
  catalogue,
  formats: new Map(),
  // oxlint-disable-next-line no-restricted-globals -- no rule of the game imports this file
  lists: new Intl.ListFormat(localeOf(language).lists),
});

const english = voiceOf('en', ENGLISH);

/** The main process and the window each set their own. The subcommands stay in English. */
let players = english;
let wanted: Language = 'en';

/** A language's words are loaded only once it is chosen. Of two calls that overlap, the later wins. */
export async function setLanguage(language: Language): Promise<void> {
  wanted = language;
  const voice = language === 'en' ? english : voiceOf(language, (await LOADERS[language]()).default);
  if (wanted === language) players = voice;
}

export const currentLanguage = (): Language => players.language;

/** Every character that the player's language uses, so that its fonts can be loaded ahead. */
export const alphabet = (): string => [...new Set(Object.values(players.catalogue).join(''))].join('');

function formatOf(id: MessageId, { language, catalogue, formats }: Voice): IntlMessageFormat {
  const format = formats.get(id) ?? new IntlMessageFormat(catalogue[id], localeOf(language).tag);
  formats.set(id, format);
  return format;
}

function wordsOf(phrase: Phrase, voice: Voice): string {
  if (typeof phrase === 'string') return phrase;
  if ('id' in phrase) return partsOf(phrase, voice, (_tag, parts: string[]) => parts.join('')).join('');
  return voice.lists.format(phrase.map((item) => wordsOf(item, voice)));
}

/** A translation can give a noun a gender, as `ID.gender`. A sentence whose `{thing}` it fills can then ask `thingGender`. */
const genderOf = (value: unknown, { catalogue }: Voice): string =>
  catalogue[`${(value as Partial<Message> | null)?.id}.gender`] ?? 'other';

function partsOf<Part>(
  { id, params = {} }: Message,
  voice: Voice,
  mark: (tag: Tag, parts: (string | Part)[]) => Part,
): (string | Part)[] {
  const values = Object.fromEntries([
    ...TAGS.map((tag) => [tag, (parts: (string | Part)[]) => mark(tag, parts)]),
    ...Object.entries(params).flatMap(([name, value]) => [
      [name, typeof value === 'object' ? wordsOf(value, voice) : value],
      [`${name}Gender`, genderOf(value, voice)],
    ]),
  ]);
  return formatOf(id, voice)
    .formatToParts<Part>(values)
    .map(({ value }) => value);
}

/** In the player's language, with any markup left out. */
export function t(phrase: Exclude<Phrase, string>): string;
export function t<Id extends MessageId>(id: Id, ...params: ParamsFor<Id>): string;
export function t(said: Exclude<Phrase, string> | MessageId, params?: unknown): string {
  return wordsOf(typeof said === 'string' ? { id: said, params: params as Message['params'] } : said, players);
}

/** In the player's language, as pieces of text and whatever `mark` makes of each tag. */
export const markedUp = <Part>(said: Message, mark: (tag: Tag, parts: (string | Part)[]) => Part): (string | Part)[] =>
  partsOf(said, players, mark);

/** For scripts, logs and the command line, which do not follow the player's language. */
export const inEnglish = (phrase: Phrase): string => wordsOf(phrase, english);
