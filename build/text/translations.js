/** Holds each translation to the English: it has every message, and each message takes and shows the same things. */

import { TYPE } from '@formatjs/icu-messageformat-parser';
import { branchesOf, paramsOf, readCatalogue, translatedLanguages } from './catalogue.js';

/** @typedef {import('./catalogue.js').Element} Element */
/** @typedef {import('./catalogue.js').Catalogue} Catalogue */

/**
 * What a message must have in every language, however its words are ordered: the blanks that it shows, the cases that
 * it tells apart and its markup.
 * @param {Element[]} elements @param {string} [counted] What `#` stands for here. @returns {string[]}
 */
function partsOf(elements, counted) {
  return elements.flatMap((element) => {
    const inner = branchesOf(element).flatMap((branch) =>
      partsOf(branch, element.type === TYPE.plural ? element.value : counted),
    );
    if (element.type === TYPE.pound) return [`{${counted}, number}`];
    if (element.type === TYPE.argument) return [`{${element.value}}`];
    if (element.type === TYPE.tag) return [`<${element.value}>`, ...inner];
    if (element.type === TYPE.number) return [`{${element.value}, number${styleOf(element.style)}}`];
    if (!('options' in element) || element.value.endsWith('Gender')) return inner;
    const cases = Object.keys(element.options).filter((name) =>
      element.type === TYPE.select ? name !== 'other' : name === '=0',
    );
    return [...cases.map((name) => `the case ${name} of ${element.value}`), ...inner];
  });
}

/** @param {string | { tokens: { stem: string }[] } | null} [style] */
function styleOf(style) {
  if (!style) return '';
  return `, ${typeof style === 'string' ? style : `::${style.tokens.map(({ stem }) => stem).join(' ')}`}`;
}

/** @param {Element[]} elements @returns {Element[]} */
const flattened = (elements) => elements.flatMap((element) => [element, ...branchesOf(element).flatMap(flattened)]);

/** @param {Element[]} elements */
const wordsOf = (elements) =>
  flattened(elements)
    .map((element) => (element.type === TYPE.literal ? element.value : '|'))
    .join('|');

/** The numbers that are written into the words, however their thousands are grouped. @param {Element[]} elements */
const figuresOf = (elements) => wordsOf(elements).match(/\d+(?:[,.\u00a0\u202f]\d{3})*/g) ?? [];

/** @param {string} figure */
const digitsOf = (figure) => figure.replace(/\D/g, '');

/** Square brackets stand for a key cap. @param {Element[]} elements */
const keyCapsIn = (elements) => wordsOf(elements).match(/\[.+?\]/g)?.length ?? 0;

/** @param {Element[]} english @param {Element[]} translated @param {string} language */
function faultsOfMessage(english, translated, language) {
  const [wanted, found] = [new Set(partsOf(english)), new Set(partsOf(translated))];
  const given = paramsOf(english);
  for (const [name, kind] of Object.entries(given)) if (kind === 'text') given[`${name}Gender`] = 'choice';
  const plurals = /** @type {string[]} */ (new Intl.PluralRules(language).resolvedOptions().pluralCategories);
  const figures = figuresOf(translated).map(digitsOf);
  return [
    ...[...wanted].filter((part) => !found.has(part)).map((part) => `it lacks ${part}`),
    ...[...found]
      .filter((part) => !wanted.has(part) && !part.includes('case =0') && !part.startsWith('{'))
      .map((part) => `the English has no ${part.replace(/^the /, '')}`),
    ...Object.entries(paramsOf(translated))
      .filter(([name, kind]) => given[name] !== kind)
      .map(([name, kind]) => `it is given no ${kind} called ${name}`),
    ...flattened(translated)
      .flatMap((element) => (element.type === TYPE.plural ? Object.keys(element.options) : []))
      .filter((name) => !name.startsWith('=') && !plurals.includes(name))
      .map((name) => `this language has no plural form “${name}”`),
    // When the game is rebalanced, this is what finds the old figure in each translation.
    ...figuresOf(english)
      .filter((figure) => !figures.includes(digitsOf(figure)))
      .map((figure) => `it lacks the figure ${figure}`),
    ...(keyCapsIn(english) === keyCapsIn(translated) ? [] : [`it should have ${keyCapsIn(english)} keys in [ ]`]),
    ...(translated.length === 0 ? ['it is empty'] : []),
  ];
}

/** @param {Catalogue} english @param {Catalogue} translated @param {string} language */
export function faultsOfTranslation(english, translated, language) {
  const ofEnglish = Array.from(english, ([id, { elements, file }]) => {
    const own = translated.get(id);
    const faults = own ? faultsOfMessage(elements, own.elements, language) : ['it is missing'];
    return [...new Set(faults)].map((fault) => `${own?.file ?? file}: ${id}: ${fault}`);
  });
  const strays = [...translated].filter(([id]) => !english.has(id) && !english.has(id.replace(/\.gender$/, '')));
  return [...ofEnglish.flat(), ...strays.map(([id, { file }]) => `${file}: ${id}: the English has no such message`)];
}

/** Lists the faults, and returns the exit code for `npm run check`. */
export function checkTranslations() {
  const english = readCatalogue('en');
  const faults = translatedLanguages().flatMap((language) =>
    faultsOfTranslation(english, readCatalogue(language), language).map((fault) => `${language}/${fault}`),
  );
  for (const fault of faults) console.error(`assets/locales/${fault}`);
  return faults.length > 0 ? 1 : 0;
}
