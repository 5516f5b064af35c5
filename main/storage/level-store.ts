import { basename, join } from 'node:path';
import { z } from 'zod';
import { type Level, piecesSchema, scoreSchema } from '#shared/supply/level';
import type { Message } from '#shared/text/message';
import { BUILT_IN_LEVELS } from './built-in-levels';
import type { Files } from './files';
import { JsonStore } from './json-store';
import { decodeDraft, encodeLevel, MAX_LEVEL_BYTES } from './level-file';
import { OwnFiles } from './own-files';

const progressSchema = z.object({ pieces: piecesSchema, best: scoreSchema.nullable().default(null) });
export type Progress = z.infer<typeof progressSchema>;

const LEVEL_FILES = { prefix: 'level', maxBytes: MAX_LEVEL_BYTES, decode: decodeDraft, encode: encodeLevel };

/** The player's levels, as ordinary level files, and beside them a file of progress for each level played. */
export class LevelStore {
  private readonly own: OwnFiles<Level>;
  private readonly progress = new Map<string, Promise<JsonStore<Progress>>>();

  constructor(
    private readonly files: Files,
    private readonly folder: string,
  ) {
    this.own = new OwnFiles(files, folder, LEVEL_FILES);
  }

  /** Each level with its id: the game's own, and then the player's in order of name. `problems` are unreadable files. */
  async list(): Promise<{ levels: [string, Level][]; problems: Message[] }> {
    const { own, problems } = await this.own.list();
    return { levels: [...BUILT_IN_LEVELS, ...own], problems };
  }

  async read(id: string): Promise<Level> {
    return BUILT_IN_LEVELS.get(id) ?? this.own.read(id);
  }

  /** Resolves with its id, which is its file's name. */
  write(level: Level, id?: string): Promise<string> {
    return this.own.write(level, id);
  }

  async remove(id: string): Promise<void> {
    await this.own.remove(id);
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
    await this.own.idle();
    for (const store of this.progress.values()) await (await store).idle();
  }

  private progressPathOf(id: string): string {
    return join(this.folder, 'progress', `${basename(id)}.progress`);
  }
}
