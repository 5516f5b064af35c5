import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { npm, ROOT, say } from './shell.js';

/** @param {string} path @returns {Record<string, { version?: string, optional?: boolean, devOptional?: boolean }>} */
const packagesIn = (path) => (existsSync(path) ? JSON.parse(readFileSync(path, 'utf8')).packages : {});

/** Installs the locked packages, unless npm's own record shows that they are there. */
export function ensurePackages() {
  const installed = packagesIn(join(ROOT, 'node_modules', '.package-lock.json'));
  const isComplete = Object.entries(packagesIn(join(ROOT, 'package-lock.json'))).every(
    ([path, { version, optional, devOptional }]) =>
      path === '' || optional || devOptional || installed[path]?.version === version,
  );
  if (isComplete) return;
  say('Installing packages…');
  npm(['ci', '--include=dev', '--ignore-scripts', '--loglevel=error']);
}
