import { randomBytes } from 'node:crypto';
import { dirname } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { codeOf } from './errors';
import type { Files } from './files';

export const TEMPORARY_EXTENSION = '.partial';

/** On Windows, a virus scanner or indexer that has the file open makes a rename fail for a moment. */
const PASSING_CODES = new Set(['EPERM', 'EACCES', 'EBUSY']);
const RETRY_DELAYS_MS = [10, 20, 50, 100, 200, 400, 800];

async function renamePatiently(files: Files, from: string, to: string): Promise<void> {
  for (const delayMs of RETRY_DELAYS_MS) {
    try {
      return await files.rename(from, to);
    } catch (error) {
      if (!PASSING_CODES.has(codeOf(error) ?? '')) throw error;
      await sleep(delayMs);
    }
  }
  return files.rename(from, to);
}

/** Even if the power fails, `path` is left with all of the old bytes or all of the new. It has the new once this resolves. */
export async function writeAtomically(files: Files, path: string, bytes: Uint8Array): Promise<void> {
  const temporary = `${path}.${randomBytes(4).toString('hex')}${TEMPORARY_EXTENSION}`;
  try {
    const file = await files.create(temporary);
    try {
      await file.write(bytes);
      await file.flush();
    } finally {
      await file.close();
    }
    await renamePatiently(files, temporary, path);
  } catch (error) {
    // The first error is the one to report. A leftover is harmless, and is swept up at the next start.
    await files.remove(temporary).catch(() => undefined);
    throw error;
  }
  await files.flushFolder(dirname(path));
}
