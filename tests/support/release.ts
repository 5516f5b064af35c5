/** The frozen release: files that it wrote and that were written against it. They are never edited. */

import { cpSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from './cli';

export const RELEASE = join(ROOT, 'tests', 'fixtures', 'release-bf57f41');

export const releasedText = (...path) => readFileSync(join(RELEASE, ...path), 'utf8');

export const RELEASED_SCRIPTS = readdirSync(join(RELEASE, 'scripts')).map((name) => join(RELEASE, 'scripts', name));

/** The game writes to a data folder, so tests work on a copy. */
export function copyOfReleasedData(folder) {
  cpSync(join(RELEASE, 'data'), folder, { recursive: true });
  return folder;
}
