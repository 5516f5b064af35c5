import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gatherLicences } from './licences.js';
import { ROOT, step, tool } from './shell.js';

export const VITE_CONFIG = join('build', 'electron.vite.config.ts');
const INPUTS = ['main', 'renderer', 'shared', 'assets', 'package.json', 'package-lock.json', VITE_CONFIG];
const STAMP = join(ROOT, 'out', 'built-from');

/** @param {string} path @returns {string[]} */
function filesUnder(path) {
  if (!existsSync(path)) return [];
  return statSync(path).isDirectory() ? readdirSync(path).flatMap((name) => filesUnder(join(path, name))) : [path];
}

export const forgetBundle = () => rmSync(STAMP, { force: true });

/** Builds into out/, unless that was built from these very sources. */
export function ensureBundle() {
  const hash = createHash('sha256');
  for (const file of INPUTS.flatMap((input) => filesUnder(join(ROOT, input)))) {
    hash.update(file.slice(ROOT.length)).update(readFileSync(file));
  }
  const sources = hash.digest('hex');
  if (existsSync(STAMP) && readFileSync(STAMP, 'utf8') === sources) return;

  forgetBundle();
  const [node, ...electronVite] = tool('electron-vite');
  step(node, [...electronVite, 'build', '--config', VITE_CONFIG, '--logLevel', 'warn']);
  gatherLicences();
  writeFileSync(STAMP, sources);
}
