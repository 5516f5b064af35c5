import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { ROOT, SetUpError } from './shell.js';

/** Throws, with the remedy, if Linux would not let this Electron start its sandbox. @param {string[]} commandLine */
export function ensureSandbox(commandLine) {
  if (process.platform !== 'linux') return;
  const check = join(ROOT, 'build', 'set-up', 'linux', 'check-sandbox');
  const { status, stderr } = spawnSync('sh', [check, ...commandLine], { encoding: 'utf8' });
  if (status === 1) throw new SetUpError(stderr.trimEnd());
}
