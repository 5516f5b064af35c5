import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';

/** A folder that lasts for one test, with a name as awkward as a player's can be. */
export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'Zoë 音楽祭 #1 100%25 '));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}
