import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';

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

/** A folder that lasts for one test. */
export function scratchFolder(name = 'scratch') {
  const folder = mkdtempSync(join(tmpdir(), `encore ${name} `));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}
