import { parse } from '@formatjs/icu-messageformat-parser';
import { afterEach, describe, expect, it } from 'vitest';
import { MESSAGE_PARAMS } from '#message-params';
import { settingsSchema } from '#shared/player/settings';
import { languageFor, PLAYERS_LANGUAGES } from '#shared/text/languages';
import { message } from '#shared/text/message';
import { formatCount } from '#shared/text/numbers';
import { inEnglish, setLanguage, t } from '#shared/text/translate';
import { faultsOfTranslation } from '../../build/text/translations.js';

afterEach(() => setLanguage('en'));

it.each([
  [['de-AT', 'en'], 'de'],
  [['nl', 'fr-CA', 'de'], 'fr'],
  [['pt-PT'], 'pt-BR'],
  [['zh-CN'], 'zh-Hans'],
  [['es_MX.UTF-8'], 'es'],
  [['C', 'pseudo'], undefined],
])('a system that wants %j gets %s', (wanted, language) => expect(languageFor(wanted)).toBe(language));

it.each([
  ['PT-br', 'pt-BR'],
  [' deutsch ', 'de'],
  ['简体中文', 'zh-Hans'],
  ['System', 'system'],
  [undefined, 'system'],
])('settings.json may give the language as %j', (written, language) =>
  expect(settingsSchema.parse({ language: written }).language).toBe(language),
);

it('writes numbers and lists as the language does, and leaves English for scripts', async () => {
  await setLanguage('de');
  expect([formatCount(12_345), t(['Ada', 'Ben', 'Cy'])]).toEqual(['12.345', 'Ada, Ben und Cy']);
  expect(inEnglish(message('stats.peak', { peak: 12_345 }))).toBe('Peak 12,345');
});

it('lets the last of two quick changes win', async () => {
  await Promise.all([setLanguage('fr'), setLanguage('en')]);
  expect(t('settings.title')).toBe('Settings');
});

it.each(PLAYERS_LANGUAGES)('can put every message into %s', async (language) => {
  await setLanguage(language);
  const samples = { text: message('town.building.inn.name'), number: 2, choice: 'other' };
  const unsaid = Object.entries(MESSAGE_PARAMS).filter(([id, blanks]) => {
    const params = Object.fromEntries(Object.entries(blanks).map(([name, kind]) => [name, samples[kind]]));
    return t({ id, params }).trim() === '';
  });
  expect(unsaid).toEqual([]);
});

describe('the check of a translation', () => {
  const catalogueOf = (messages) =>
    new Map(Object.entries(messages).map(([id, source]) => [id, { source, elements: parse(source), file: 'a.json' }]));
  const faultsOf = (english, translated, language = 'fr') =>
    faultsOfTranslation(catalogueOf(english), catalogueOf(translated), language).join('\n');

  it('allows another order, more plural forms and a gender', () => {
    const english = { it: '{count, number} of 1,000 by the {place} [{key}]', inn: 'inn' };
    const french = {
      it: '[{key}] {placeGender, select, f {la} other {le}} {place} : {count, plural, =0 {aucun} other {#}} sur 1\u00a0000',
      inn: 'auberge',
      'inn.gender': 'f',
    };
    expect(faultsOf(english, french)).toBe('');
  });

  it('finds a missing message, and a stray one', () =>
    expect(faultsOf({ yes: 'Yes' }, { ys: 'Oui' })).toBe(
      'a.json: yes: it is missing\na.json: ys: the English has no such message',
    ));

  it.each([
    ['By the {place}', "Près de l'{place}", 'it lacks {place}'],
    ['By the {place}', 'Près de {lieu}', 'it is given no text called lieu'],
    ['{count, number} fans', '{count} fans', 'it is given no text called count'],
    ['{share, number, percent}', '{share, number}', 'it lacks {share, number, percent}'],
    ['{isMet, select, true {Met} other {Missed}}', '{isMet, select, vrai {Oui} other {Non}}', 'lacks the case true'],
    ['<b>{name}</b>', '{name}', 'it lacks <b>'],
    ['It takes 25 minutes', 'Il faut 20 minutes', 'it lacks the figure 25'],
    ['Press [A]', 'Appuyez sur A', 'it should have 1 keys'],
    ['{n, plural, other {#}}', '{n, plural, few {#} other {#}}', 'no plural form “few”'],
    ['Yes', '', 'it is empty'],
  ])('refuses %j as %j', (english, french, fault) =>
    expect(faultsOf({ it: english }, { it: french })).toContain(fault),
  );
});
