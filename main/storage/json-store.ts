import { basename, dirname } from 'node:path';
import { parse } from 'jsonc-parser';
import type { z } from 'zod';
import { message, type Message } from '#shared/text/message';
import { writeAtomically } from './atomic-write';
import { isRecord } from './document';
import { causeOf, codeOf } from './errors';
import type { Files } from './files';
import { describeFaults, salvage } from './json-reading';
import { type Change, changesBetween, editInPlace, keepCopy, setAside } from './json-writing';
import { TaskQueue } from './queue';
import { decodeText } from './text';

const MAX_JSON_FILE_BYTES = 2 ** 20;
const MOST_LINES_NAMED = 3;

/** A change to an object, such as the keys, is made field by field, which leaves the comments between them. */
function partsOf({ path, from, to }: Change): Change[] {
  if (!isRecord(from) || !isRecord(to)) return [{ path, from, to }];
  return Object.keys(to).map((key) => ({ path: [...path, key], from: from[key], to: to[key] }));
}

/**
 * One small JSON file, held in memory. Its schema must accept `{}`, which gives the defaults.
 * Whatever can be read of the file is used, and what cannot is kept under another name before the next write.
 */
export class JsonStore<T extends object> {
  private readonly queue = new TaskQueue();
  /** The value as last read or written. Only the fields that differ from it are written, so edits to others stand. */
  private stored: T;
  value: T;
  /** What could not be read, until the file has been written again. */
  problem: Message | undefined;

  constructor(
    private readonly files: Files,
    private readonly path: string,
    private readonly schema: z.ZodType<T>,
  ) {
    this.value = this.stored = schema.parse({});
  }

  /** Never rejects. Resolves with the `problem`, if there is one. */
  async load(): Promise<Message | undefined> {
    const file = basename(this.path);
    try {
      const { text, value, faults } = await this.read();
      this.value = this.stored = value;
      const lines = describeFaults(text, faults, MOST_LINES_NAMED + 1);
      const [causes, hasMore] = [lines.slice(0, MOST_LINES_NAMED), lines.length > MOST_LINES_NAMED];
      if (causes.length > 0) this.problem = message('failure.readInPart', { file, causes, hasMore });
    } catch (error) {
      const isMissing = codeOf(error) === 'ENOENT' || codeOf(error) === 'ENOTDIR';
      if (!isMissing) this.problem = message('failure.readDefaults', { file, cause: causeOf(error) });
    }
    return this.problem;
  }

  set(value: T): Promise<void> {
    this.value = value;
    return this.queue.run(async () => {
      await this.files.makeFolder(dirname(this.path));
      await this.write(value);
      this.stored = value;
      this.problem = undefined;
    });
  }

  idle(): Promise<void> {
    return this.queue.idle();
  }

  private async read() {
    const bytes = await this.files.read(this.path, MAX_JSON_FILE_BYTES);
    const text = decodeText(bytes);
    return { bytes, text, ...salvage(text, this.schema) };
  }

  /** Reads the file again first, since it may have been edited while the game was open. */
  private async write(value: T): Promise<void> {
    const { files, path } = this;
    const found = await this.read().catch(() => null);
    // Keys from another version of the game, and the player's own, are carried over.
    const written: Record<string, unknown> = found ? parse(found.text) : {};
    if (found?.faults.length === 0) {
      const changes = changesBetween(this.stored, value).flatMap(({ path: [key], to }) =>
        partsOf({ path: [key], from: Reflect.get(found.value, key), to }),
      );
      return editInPlace(files, path, found, changes);
    }
    await (found ? keepCopy(files, path, found.bytes, 'broken') : setAside(files, path));
    await writeAtomically(files, path, Buffer.from(`${JSON.stringify({ ...written, ...value }, null, 2)}\n`));
  }
}
