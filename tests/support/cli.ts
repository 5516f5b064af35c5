import { spawnSync } from 'node:child_process';
import { join } from 'node:path';

export const ROOT = join(import.meta.dirname, '..', '..');

/** Runs the built `encore-valley` command. */
export function cli(...args) {
  const { status, stdout, stderr } = spawnSync(process.execPath, [join(ROOT, 'build', 'encore-valley.js'), ...args], {
    encoding: 'utf8',
  });
  const lines = () =>
    stdout
      .split('\n')
      .filter(Boolean)
      .map((line) => JSON.parse(line));
  return { status, stdout, stderr, lines };
}
