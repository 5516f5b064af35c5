/** Skips a build step whose inputs are the same as the last time that it ran. */

import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from './shell.js';

/** @param {string} path @returns {string[]} */
function filesUnder(path) {
  if (!existsSync(path)) return [];
  return statSync(path).isDirectory() ? readdirSync(path).flatMap((name) => filesUnder(join(path, name))) : [path];
}

/** @param {string} stamp */
export const forgetStamp = (stamp) => rmSync(join(ROOT, 'out', stamp), { force: true });

/**
 * Builds, unless the stamp under out/ says that it was done from these very sources.
 * @param {string} stamp @param {string[]} inputs @param {() => unknown} build
 */
export async function unlessBuilt(stamp, inputs, build) {
  const hash = createHash('sha256');
  for (const file of inputs.flatMap((input) => filesUnder(join(ROOT, input)))) {
    hash.update(file.slice(ROOT.length)).update(readFileSync(file));
  }
  const sources = hash.digest('hex');
  const path = join(ROOT, 'out', stamp);
  if (existsSync(path) && readFileSync(path, 'utf8') === sources) return;

  forgetStamp(stamp);
  await build();
  writeFileSync(path, sources);
}
