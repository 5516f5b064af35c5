/** Reads the message catalogues in assets/locales. */

import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse, TYPE } from '@formatjs/icu-messageformat-parser';
import { ROOT, SetUpError } from '../set-up/shell.js';

/** @typedef {import('@formatjs/icu-messageformat-parser').MessageFormatElement} Element */
/** @typedef {'text' | 'number' | 'choice'} ParamKind */
/** @typedef {{ source: string, elements: Element[], file: string }} Written */
/** @typedef {Map<string, Written>} Catalogue */

const LOCALES = join('assets', 'locales');
const UTF_8 = new TextDecoder('utf-8', { fatal: true });

/** Every language but English. */
export const translatedLanguages = () =>
  readdirSync(join(ROOT, LOCALES), { withFileTypes: true })
    .filter((entry) => entry.isDirectory() && entry.name !== 'en')
    .map(({ name }) => name)
    .toSorted();

/** A language's messages by id, from every JSON file in its folder. @param {string} language */
export function readCatalogue(language) {
  const folder = join(LOCALES, language);
  const names = readdirSync(join(ROOT, folder)).filter((name) => name.endsWith('.json'));
  /** @type {Catalogue} */
  const messages = new Map();
  for (const file of names.toSorted()) {
    let id = '';
    try {
      const written = JSON.parse(UTF_8.decode(readFileSync(join(ROOT, folder, file))));
      for (id of Object.keys(written)) {
        if (messages.has(id)) throw new Error('it is in another file too');
        if (typeof written[id] !== 'string') throw new Error('it is not text in quotes');
        messages.set(id, { source: written[id], elements: parse(written[id]), file });
      }
    } catch (error) {
      throw new SetUpError(`${join(folder, file)}: ${id || 'the file'} cannot be read: ${String(error)}`);
    }
  }
  return messages;
}

/** The elements nested inside one: a tag's contents, or each branch of a plural or a select. @param {Element} element */
export function branchesOf(element) {
  if (element.type === TYPE.tag) return [element.children];
  return 'options' in element ? Object.values(element.options).map(({ value }) => value) : [];
}

/** @type {Partial<Record<TYPE, ParamKind>>} */
const PARAM_KINDS = {
  [TYPE.argument]: 'text',
  [TYPE.select]: 'choice',
  [TYPE.number]: 'number',
  [TYPE.plural]: 'number',
  [TYPE.date]: 'number',
  [TYPE.time]: 'number',
};

/** What a message has to be given. @param {Element[]} elements @returns {Record<string, ParamKind>} */
export function paramsOf(elements) {
  /** @type {Record<string, ParamKind>} */
  const params = {};
  for (const element of elements) {
    const kind = PARAM_KINDS[element.type];
    for (const branch of branchesOf(element)) Object.assign(params, paramsOf(branch));
    if (kind && 'value' in element) params[element.value] = kind;
  }
  return params;
}
