/** Finds the messages that no code asks for, so that nobody translates them for nothing. */

import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from '../set-up/shell.js';
import { readCatalogue } from './catalogue.js';

const SOURCE_FOLDERS = ['shared', 'main', 'renderer', join('build', 'set-up')];

/** A template that builds an id, such as `facility.${kind}.name`. */
const TEMPLATE = /`([a-z]\w*\.(?:[\w.]|\$\{[^}`]*\})*)`/g;
/** Whatever could fill a template's blank: a quoted word, the key of an object, or a number. */
const VALUE = /'([\w.]+)'|\b(\w+):|\b(\d+)\b/g;

/**
 * An id counts as used if the source quotes it, or if a template could build it from values that the source has.
 * @param {Iterable<string>} ids @param {string} source
 */
export function unusedAmong(ids, source) {
  const values = new Set(Array.from(source.matchAll(VALUE), ([, quoted, key, number]) => quoted ?? key ?? number));
  const patterns = Array.from(source.matchAll(TEMPLATE), ([, template]) => {
    const fixedParts = template.split(/\$\{[^}]*\}/).map((part) => part.replaceAll('.', '\\.'));
    return new RegExp(`^${fixedParts.join('([\\w.]+)')}$`);
  });
  /** @param {string} id */
  const isBuilt = (id) =>
    patterns.some((pattern) =>
      pattern
        .exec(id)
        ?.slice(1)
        .every((value) => values.has(value)),
    );
  return [...ids].filter((id) => !values.has(id) && !isBuilt(id));
}

/** Lists them, and returns the exit code for `npm run check`. */
export function checkForUnusedMessages() {
  const files = SOURCE_FOLDERS.flatMap((folder) =>
    readdirSync(join(ROOT, folder), { recursive: true, encoding: 'utf8' })
      .filter((name) => /\.(tsx?|js)$/.test(name))
      .map((name) => readFileSync(join(ROOT, folder, name), 'utf8')),
  );
  const unused = unusedAmong(readCatalogue('en').keys(), files.join('\n'));
  for (const id of unused) console.error(`assets/locales/en: nothing uses the message ${id}`);
  return unused.length > 0 ? 1 : 0;
}
