import { existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT, SetUpError } from './shell.js';

/** @typedef {{ name: string, version: string, identifier?: string, text?: string }} Licence */

const RULE = '='.repeat(80);

/** Joins the bundler's lists of what it bundled into out/licences.txt, which every package carries. */
export function gatherLicences() {
  /** @type {Map<string, Licence>} */
  const byName = new Map();
  for (const bundle of ['main', 'preload', 'renderer']) {
    const list = join(ROOT, 'out', bundle, 'licences.json');
    if (!existsSync(list)) continue;
    for (const licence of JSON.parse(readFileSync(list, 'utf8'))) byName.set(licence.name, licence);
    rmSync(list);
  }
  const sections = [...byName.values()]
    .toSorted((a, b) => (a.name < b.name ? -1 : 1))
    .map(({ name, version, identifier, text }) => {
      if (!text) throw new SetUpError(`${name} is bundled, but has no licence text to ship with it.`);
      return `${RULE}\n${name} ${version} (${identifier})\n${RULE}\n\n${text}\n`;
    });
  const preface =
    'Encore Valley includes the work below. The licences of Electron and Chromium come with the program.\n';
  writeFileSync(join(ROOT, 'out', 'licences.txt'), [preface, ...sections].join('\n'));
}
