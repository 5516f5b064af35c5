import { randomUUID } from 'node:crypto';
import { basename, join } from 'node:path';
import { z } from 'zod';
import { type Level, piecesSchema, scoreSchema } from '#shared/supply/level';
import { PlayerError } from '#shared/text/errors';
import { message, type Message } from '#shared/text/message';
import { writeAtomically } from './atomic-write';
import { BUILT_IN_LEVELS } from './built-in-levels';
import { causeOf } from './errors';
import type { Files } from './files';
import { JsonStore } from './json-store';
import { changesBetween, editInPlace, setAside } from './json-writing';
import { decodeDraft, encodeLevel, LEVEL_EXTENSION, MAX_LEVEL_BYTES } from './level-file';
import { TaskQueue } from './queue';
import { decodeText } from './text';

const progressSchema = z.object({ pieces: piecesSchema, best: scoreSchema.nullable().default(null) });
export type Progress = z.infer<typeof progressSchema>;

/** The player's levels, as ordinary level files, and beside them a file of progress for each level played. */
export class LevelStore {
  private readonly queue = new TaskQueue();
  private readonly progress = new Map<string, Promise<JsonStore<Progress>>>();

  constructor(
    private readonly files: Files,
    readonly folder: string,
  ) {}

  /** Each level with its id: the game's own, and then the player's in order of name. `problems` are unreadable files. */
  async list(): Promise<{ levels: [string, Level][]; problems: Message[] }> {
    const own: [string, Level][] = [];
    const problems = [];
    for (const name of await this.queue.run(() => this.files.list(this.folder))) {
      if (!name.toLowerCase().endsWith(LEVEL_EXTENSION)) continue;
      try {
        own.push([name, await this.read(name)]);
      } catch (error) {
        problems.push(message('supply.failure.unreadable', { file: name, cause: causeOf(error) }));
      }
    }
    return { levels: [...BUILT_IN_LEVELS, ...own.toSorted((a, b) => a[1].name.localeCompare(b[1].name))], problems };
  }

  async read(id: string): Promise<Level> {
    return (
      BUILT_IN_LEVELS.get(id) ??
      decodeDraft(await this.queue.run(() => this.files.read(this.pathOf(id), MAX_LEVEL_BYTES)))
    );
  }

  /** Resolves with its id, which is its file's name. */
  async write(level: Level, id = `level-${randomUUID().slice(0, 8)}${LEVEL_EXTENSION}`): Promise<string> {
    await this.queue.run(async () => {
      await this.files.makeFolder(this.folder);
      await this.writeOver(this.pathOf(id), level);
    });
    return id;
  }

  async remove(id: string): Promise<void> {
    await this.queue.run(() => this.files.remove(this.pathOf(id)));
    await (await this.progressOf(id)).idle();
    this.progress.delete(id);
    await this.files.remove(this.progressPathOf(id));
  }

  progressOf(id: string): Promise<JsonStore<Progress>> {
    const open = async (): Promise<JsonStore<Progress>> => {
      const store = new JsonStore(this.files, this.progressPathOf(id), progressSchema);
      await store.load();
      return store;
    };
    const store = this.progress.get(id) ?? open();
    this.progress.set(id, store);
    return store;
  }

  async idle(): Promise<void> {
    await this.queue.idle();
    for (const store of this.progress.values()) await (await store).idle();
  }

  /** A file that was laid out by hand keeps its layout and its comments. */
  private async writeOver(path: string, level: Level): Promise<void> {
    const found = await this.files
      .read(path, MAX_LEVEL_BYTES)
      .then((bytes) => ({ bytes, text: decodeText(bytes), level: decodeDraft(bytes) }))
      .catch(() => null);
    if (!found) await setAside(this.files, path);
    else if (Buffer.compare(found.bytes, encodeLevel(found.level)) !== 0)
      return editInPlace(this.files, path, found, changesBetween(found.level, level));
    await writeAtomically(this.files, path, encodeLevel(level));
  }

  private pathOf(id: string): string {
    if (id !== basename(id) || !id.toLowerCase().endsWith(LEVEL_EXTENSION))
      throw new PlayerError(message('supply.failure.notOwn'));
    return join(this.folder, id);
  }

  private progressPathOf(id: string): string {
    return join(this.folder, 'progress', `${basename(id)}.progress`);
  }
}
