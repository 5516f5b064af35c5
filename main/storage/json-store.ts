import { dirname } from 'node:path';
import type { z } from 'zod';
import { writeAtomically } from './atomic-write';
import { codeOf } from './errors';
import type { Files } from './files';
import { TaskQueue } from './queue';
import { decodeText } from './text';

const MAX_JSON_FILE_BYTES = 2 ** 20;

/**
 * One small JSON file, held in memory. Its schema must accept `{}`, which gives the defaults.
 * A file that cannot be read is set aside under another name before the next write, and never overwritten.
 */
export class JsonStore<T extends object> {
  private readonly queue = new TaskQueue();
  /** The file as it was read, so that keys from another version of the game survive a write. */
  private found: object = {};
  private isBroken = false;
  value: T;

  constructor(
    private readonly files: Files,
    readonly path: string,
    private readonly schema: z.ZodType<T>,
  ) {
    this.value = schema.parse({});
  }

  /** Never rejects. If there is a file and it cannot be read, this resolves with the error. */
  async load(): Promise<unknown> {
    try {
      const found: unknown = JSON.parse(decodeText(await this.files.read(this.path, MAX_JSON_FILE_BYTES)));
      this.value = this.schema.parse(found);
      this.found = found as object;
      return undefined;
    } catch (error) {
      this.isBroken = codeOf(error) !== 'ENOENT';
      return this.isBroken ? error : undefined;
    }
  }

  set(value: T): Promise<void> {
    this.value = value;
    return this.queue.run(async () => {
      await this.files.makeFolder(dirname(this.path));
      if (this.isBroken) {
        await this.files.rename(this.path, `${this.path}.broken-${Date.now()}`).catch((error: unknown) => {
          if (codeOf(error) !== 'ENOENT') throw error;
        });
        this.isBroken = false;
      }
      const json = `${JSON.stringify({ ...this.found, ...value }, null, 2)}\n`;
      await writeAtomically(this.files, this.path, Buffer.from(json));
    });
  }

  idle(): Promise<void> {
    return this.queue.idle();
  }
}
