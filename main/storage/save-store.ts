import { randomUUID } from 'node:crypto';
import { join } from 'node:path';
import { dayAt } from '#shared/clock';
import {
  type DamagedSave,
  MAX_DATE_MS,
  type SaveEntry,
  type SaveHeader,
  type SaveKind,
  type SaveList,
} from '#shared/player/saves';
import { TEMPORARY_EXTENSION, writeAtomically } from './atomic-write';
import { decompress, MAX_FILE_BYTES } from './container';
import { BadFileError, causeOf } from './errors';
import type { Files, Stamp } from './files';
import { TaskQueue } from './queue';
import { createSaveFile, decodeSaveFile, encodeSaveFile, SAVE_EXTENSION, type SaveFile, worldIn } from './save-file';
import { decodeWorld } from './world-bytes';

/** How many saves of each kind one run keeps. Other runs' saves are never pruned to make room. */
const KEPT: Record<SaveKind, number> = { named: Infinity, quick: 1, auto: 3, beforeLoad: 1, morning: 3 };

export interface NewSave extends Omit<SaveHeader, 'savedAtMs' | 'order'> {
  thumbnail: Uint8Array;
  state: Uint8Array;
}

export interface OpenedSave {
  header: SaveHeader;
  formatVersion: number;
  state: Uint8Array;
}

/** What was found when a file was last read. It is trusted until the file's stamp changes. */
interface Known {
  stamp: Stamp;
  entry: SaveEntry | DamagedSave;
  /** The game inside has been loaded successfully, which a good checksum alone does not promise. */
  proven: boolean;
}

const isDamaged = (entry: SaveEntry | DamagedSave): entry is DamagedSave => 'problem' in entry;

const entryOf = (id: string, { header, thumbnail }: SaveFile): SaveEntry => ({ ...header, id, thumbnail });

/**
 * The saves folder. The folder is the only index, so files can be copied in and out of it.
 * A file is replaced or pruned only once it is known to load; anything else is left exactly as it is.
 */
export class SaveStore {
  private readonly known = new Map<string, Known>();
  /** All work on the folder takes turns, because writing one save can delete others. */
  private readonly queue = new TaskQueue();

  constructor(
    private readonly files: Files,
    readonly folder: string,
    private readonly nowMs: () => number = Date.now,
  ) {}

  list(): Promise<SaveList> {
    return this.queue.run(() => this.scan());
  }

  /** Resolves with the save's id once it is safely on disk. It takes the place of `replacing`, if that loads. */
  write({ thumbnail, state, ...header }: NewSave, replacing?: string): Promise<string> {
    return this.queue.run(async () => {
      const save = await createSaveFile(
        { ...header, savedAtMs: this.nowMs(), order: await this.nextOrder() },
        thumbnail,
        state,
      );
      const id = replacing !== undefined && (await this.loads(replacing)) ? replacing : randomUUID();
      await this.store(id, save);
      // The new save is safe, so an old one that will not go is no reason to report a failure.
      await this.prune(header.runId, header.kind).catch(() => undefined);
      return id;
    });
  }

  /** Reads a save and hands it to `take`. If either finds it bad, the list shows it as damaged from then on. */
  open<T>(id: string, take: (save: OpenedSave) => Promise<T> | T): Promise<T> {
    return this.queue.run(() => this.openNow(id, take));
  }

  /** Naming a quick-save or autosave makes it a named save, which is never pruned. */
  rename(id: string, title: string): Promise<void> {
    return this.queue.run(async () => {
      await this.prove(id);
      const save = await this.read(id);
      await this.store(id, { ...save, header: { ...save.header, title, kind: 'named' } });
    });
  }

  /** Makes a save the first in the list, if it is not already. */
  bringToFront(id: string): Promise<void> {
    return this.queue.run(async () => {
      if ((await this.scan()).saves.at(0)?.id === id || !(await this.loads(id))) return;
      const save = await this.read(id);
      await this.store(id, { ...save, header: { ...save.header, order: await this.nextOrder() } });
    });
  }

  /** Deletes a save. A file that does not load is moved to the `damaged` folder instead, in case it can be mended. */
  remove(id: string): Promise<void> {
    return this.queue.run(async () => {
      if (await this.loads(id)) return this.files.remove(this.pathOf(id));
      const aside = join(this.folder, 'damaged');
      await this.files.makeFolder(aside);
      await this.files.rename(
        this.pathOf(id),
        join(aside, `${id.slice(0, 60)} ${randomUUID().slice(0, 8)}${SAVE_EXTENSION}`),
      );
    });
  }

  exportTo(id: string, path: string): Promise<void> {
    return this.queue.run(async () => writeAtomically(this.files, path, encodeSaveFile(await this.read(id))));
  }

  /** Copies a file in as a new named save, once it is known to load. */
  importFrom(path: string): Promise<string> {
    return this.queue.run(async () => {
      const save = decodeSaveFile(await this.files.read(path, MAX_FILE_BYTES));
      await worldIn(save);
      const id = randomUUID();
      await this.store(id, { ...save, header: { ...save.header, kind: 'named', order: await this.nextOrder() } });
      return id;
    });
  }

  /** Removes the temporary files left by writes that were interrupted. */
  sweep(): Promise<void> {
    return this.queue.run(async () => {
      for (const name of await this.files.list(this.folder)) {
        if (name.endsWith(TEMPORARY_EXTENSION)) await this.files.remove(join(this.folder, name));
      }
    });
  }

  idle(): Promise<void> {
    return this.queue.idle();
  }

  private pathOf(id: string): string {
    return join(this.folder, id + SAVE_EXTENSION);
  }

  private async read(id: string): Promise<SaveFile> {
    return decodeSaveFile(await this.files.read(this.pathOf(id), MAX_FILE_BYTES));
  }

  private async learn(id: string): Promise<Known> {
    let stamp: Stamp = { signature: '', changedAtMs: 0 };
    try {
      stamp = await this.files.stampOf(this.pathOf(id));
      const cached = this.known.get(id);
      const known =
        cached?.stamp.signature === stamp.signature
          ? cached
          : { stamp, entry: entryOf(id, await this.read(id)), proven: false };
      this.known.set(id, known);
      return known;
    } catch (error) {
      const known = { stamp, entry: { id, problem: causeOf(error), changedAtMs: stamp.changedAtMs }, proven: false };
      // A file that is only locked for the moment gets another try next time.
      if (error instanceof BadFileError) this.known.set(id, known);
      return known;
    }
  }

  private async scan(): Promise<SaveList> {
    const list: SaveList = { saves: [], damaged: [] };
    for (const name of await this.files.list(this.folder)) {
      if (!name.endsWith(SAVE_EXTENSION)) continue;
      const { entry } = await this.learn(name.slice(0, -SAVE_EXTENSION.length));
      if (isDamaged(entry)) list.damaged.push(entry);
      else list.saves.push(entry);
    }
    list.saves.sort((a, b) => b.order - a.order);
    return list;
  }

  private async nextOrder(): Promise<number> {
    const { saves } = await this.scan();
    return Math.min(MAX_DATE_MS, Math.max(this.nowMs(), (saves.at(0)?.order ?? 0) + 1));
  }

  private async openNow<T>(id: string, take: (save: OpenedSave) => Promise<T> | T): Promise<T> {
    const known = await this.learn(id);
    try {
      const { header, formatVersion, compressed } = await this.read(id);
      const result = await take({ header, formatVersion, state: await decompress(compressed) });
      known.proven = true;
      return result;
    } catch (error) {
      if (error instanceof BadFileError)
        known.entry = { id, problem: error.said, changedAtMs: known.stamp.changedAtMs };
      throw error;
    }
  }

  private async loads(id: string): Promise<boolean> {
    const { entry, proven } = await this.learn(id);
    if (isDamaged(entry) || proven) return !isDamaged(entry);
    return this.prove(id).then(
      () => true,
      () => false,
    );
  }

  private prove(id: string): Promise<void> {
    return this.openNow(id, ({ state, formatVersion }) => void decodeWorld(state, formatVersion));
  }

  private async store(id: string, save: SaveFile): Promise<void> {
    await this.files.makeFolder(this.folder);
    await writeAtomically(this.files, this.pathOf(id), encodeSaveFile(save));
    this.known.set(id, { stamp: await this.files.stampOf(this.pathOf(id)), entry: entryOf(id, save), proven: true });
  }

  private async prune(runId: string, kind: SaveKind): Promise<void> {
    if (kind === 'named') return;
    const { saves } = await this.scan();
    const keptDays: number[] = [];
    for (const { id, summary } of saves.filter((save) => save.runId === runId && save.kind === kind)) {
      if (!(await this.loads(id))) continue;
      // Every day of a scenario can be tried again, so it keeps one morning for each, however often it is played.
      const isScenarioMorning = kind === 'morning' && summary.scenario !== undefined;
      const isSpare = isScenarioMorning ? keptDays.includes(dayAt(summary.time)) : keptDays.length >= KEPT[kind];
      if (isSpare) await this.files.remove(this.pathOf(id));
      else keptDays.push(dayAt(summary.time));
    }
  }
}
