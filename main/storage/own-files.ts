import { randomUUID } from 'node:crypto';
import { basename, join } from 'node:path';
import { PlayerError } from '#shared/text/errors';
import { type Message, message } from '#shared/text/message';
import { writeAtomically } from './atomic-write';
import { causeOf } from './errors';
import { checkSize, type Files } from './files';
import { changesBetween, editInPlace, setAside } from './json-writing';
import { TaskQueue } from './queue';
import { decodeText } from './text';

const EXTENSION = '.json';

export interface FileKind<T> {
  /** What the names of new files begin with. */
  prefix: string;
  maxBytes: number;
  /** Its keys are read whatever their capitals. */
  areKeysLoose?: boolean;
  decode(bytes: Uint8Array): T;
  encode(value: T): Uint8Array;
}

/** A folder of what the player has made, such as levels, as files that they may also edit by hand. An id is a file's name. */
export class OwnFiles<T extends { name: string }> {
  private readonly queue = new TaskQueue();

  constructor(
    private readonly files: Files,
    private readonly folder: string,
    private readonly kind: FileKind<T>,
  ) {}

  /** In order of name. `problems` are the files that could not be read. */
  async list(): Promise<{ own: [string, T][]; problems: Message[] }> {
    const own: [string, T][] = [];
    const problems = [];
    for (const name of await this.queue.run(() => this.files.list(this.folder))) {
      if (!name.toLowerCase().endsWith(EXTENSION)) continue;
      try {
        own.push([name, await this.read(name)]);
      } catch (error) {
        problems.push(message('failure.unreadable', { file: name, cause: causeOf(error) }));
      }
    }
    return { own: own.toSorted((a, b) => a[1].name.localeCompare(b[1].name)), problems };
  }

  async read(id: string): Promise<T> {
    return this.kind.decode(await this.queue.run(() => this.files.read(this.pathOf(id), this.kind.maxBytes)));
  }

  /** Resolves with its id. */
  async write(value: T, id = `${this.kind.prefix}-${randomUUID().slice(0, 8)}${EXTENSION}`): Promise<string> {
    await this.queue.run(async () => {
      await this.files.makeFolder(this.folder);
      await this.writeOver(this.pathOf(id), value);
    });
    return id;
  }

  remove(id: string): Promise<void> {
    return this.queue.run(() => this.files.remove(this.pathOf(id)));
  }

  idle(): Promise<void> {
    return this.queue.idle();
  }

  /** A file that was laid out by hand keeps its layout and its comments. */
  private async writeOver(path: string, value: T): Promise<void> {
    const { files, kind } = this;
    const encoded = kind.encode(value);
    checkSize(encoded.length, kind.maxBytes);
    const found = await files
      .read(path, kind.maxBytes)
      .then((bytes) => ({ bytes, text: decodeText(bytes), value: kind.decode(bytes) }))
      .catch(() => null);
    if (!found) await setAside(files, path);
    else if (Buffer.compare(found.bytes, kind.encode(found.value)) !== 0)
      return editInPlace(files, path, found, changesBetween(found.value, value), kind.areKeysLoose);
    await writeAtomically(files, path, encoded);
  }

  private pathOf(id: string): string {
    if (id !== basename(id) || !id.toLowerCase().endsWith(EXTENSION)) throw new PlayerError(message('failure.notOwn'));
    return join(this.folder, id);
  }
}
