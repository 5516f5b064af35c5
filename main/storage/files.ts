import * as fs from 'node:fs/promises';
import { message } from '#shared/text/message';
import { BadFileError, codeOf } from './errors';

export interface OpenFile {
  write(bytes: Uint8Array): Promise<void>;
  flush(): Promise<void>;
  close(): Promise<void>;
}

export interface Stamp {
  /** Changes whenever the file does. */
  signature: string;
  changedAtMs: number;
}

/** All that storage asks of a disk, in steps small enough for a test to fail or crash between any two. */
export interface Files {
  makeFolder(path: string): Promise<void>;
  /** The names in a folder; none if it does not exist. */
  list(folder: string): Promise<string[]>;
  stampOf(path: string): Promise<Stamp>;
  read(path: string, maxBytes: number): Promise<Uint8Array>;
  create(path: string): Promise<OpenFile>;
  rename(from: string, to: string): Promise<void>;
  remove(path: string): Promise<void>;
  flushFolder(path: string): Promise<void>;
}

export function checkSize(bytes: number, maxBytes: number): void {
  if (bytes > maxBytes)
    throw new BadFileError(message('cause.tooLarge', { megabytes: Math.round(maxBytes / 2 ** 20) }));
}

/** Windows cannot open a folder to flush it, and some network drives refuse to. */
const CANNOT_FLUSH_FOLDERS = new Set(['EISDIR', 'EPERM', 'EINVAL', 'ENOTSUP']);

export const diskFiles: Files = {
  async makeFolder(path) {
    await fs.mkdir(path, { recursive: true });
  },
  async list(folder) {
    try {
      return await fs.readdir(folder);
    } catch (error) {
      if (codeOf(error) === 'ENOENT') return [];
      throw error;
    }
  },
  async stampOf(path) {
    const { size, mtimeMs, ctimeMs, ino } = await fs.stat(path);
    return { signature: [size, mtimeMs, ctimeMs, ino].join(), changedAtMs: mtimeMs };
  },
  async read(path, maxBytes) {
    const stats = await fs.stat(path);
    if (!stats.isFile()) throw new BadFileError(message(stats.isDirectory() ? 'cause.isFolder' : 'cause.notOrdinary'));
    checkSize(stats.size, maxBytes);
    return fs.readFile(path);
  },
  async create(path) {
    const handle = await fs.open(path, 'wx');
    return { write: (bytes) => handle.writeFile(bytes), flush: () => handle.sync(), close: () => handle.close() };
  },
  rename: (from, to) => fs.rename(from, to),
  remove: (path) => fs.rm(path, { force: true }),
  async flushFolder(path) {
    let handle;
    try {
      handle = await fs.open(path, 'r');
      await handle.sync();
    } catch (error) {
      if (!CANNOT_FLUSH_FOLDERS.has(codeOf(error) ?? '')) throw error;
    } finally {
      await handle?.close();
    }
  },
};
