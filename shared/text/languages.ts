/** The languages that the game has. Each is a folder in `assets/locales`, named by its BCP 47 tag. */

import { OWN_NAMES } from '#catalogues';

export type Language = keyof typeof OWN_NAMES;

export const LANGUAGES = Object.keys(OWN_NAMES) as Language[];

/** The pseudo-locale is for finding faults, so only `--language` offers it. */
export const PLAYERS_LANGUAGES = LANGUAGES.filter((language) => language !== 'pseudo');

export const isLanguage = (name: string): name is Language => Object.hasOwn(OWN_NAMES, name);

/** What a language calls itself, which its readers can find whatever language the menus are in. */
export const ownNameOf = (language: Language): string => OWN_NAMES[language];

/** `pt` for `pt-BR`, and `de` for `de_AT.UTF-8`. */
const familyOf = (tag: string): string => tag.trim().toLowerCase().split(/[-_.]/)[0];

/** The language that suits the first of these tags that any suits. A region or a script that the game lacks is no bar. */
export function languageFor(wanted: readonly string[]): Language | undefined {
  const matches = wanted.flatMap((tag) => [
    ...PLAYERS_LANGUAGES.filter((language) => language === tag),
    ...PLAYERS_LANGUAGES.filter((language) => familyOf(language) === familyOf(tag)),
  ]);
  return matches.at(0);
}

/** Whose rules a language follows for plurals and numbers, for lists, and for dates. Undefined is the system's own. */
interface Locale {
  tag: string;
  lists: string;
  dates: string | undefined;
}

const UNUSUAL_LOCALES: Partial<Record<Language, Locale>> = {
  // English is written in many countries, which do not agree on dates.
  en: { tag: 'en-GB', lists: 'en-GB', dates: undefined },
  // These two formats have no words in them, which would look as if they had missed the catalogue.
  pseudo: { tag: 'en-XA', lists: 'ja', dates: 'de' },
};

export const localeOf = (language: Language): Locale =>
  UNUSUAL_LOCALES[language] ?? { tag: language, lists: language, dates: language };
