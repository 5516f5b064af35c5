import { randomInt, randomUUID } from 'node:crypto';
import { MAX_SEED } from '#main/simulation/random';
import { BadFileError, causeOf } from '#main/storage/errors';
import type { SaveStore } from '#main/storage/save-store';
import type { Simulation } from '#main/worker/host';
import type { SaveKind } from '#shared/saves';

/** The game in play, as the main process sees it: what joins the simulation to the saves folder. */
export class Game {
  private runId: string = randomUUID();

  constructor(
    private readonly simulation: Simulation,
    private readonly saves: SaveStore,
  ) {}

  async start(seed: number | null): Promise<void> {
    this.runId = randomUUID();
    await this.simulation.newGame(seed ?? randomInt(MAX_SEED));
  }

  async save(kind: SaveKind, title: string): Promise<string> {
    const { runId } = this;
    const captured = await this.simulation.capture();
    if (!captured) throw new Error('There is no game to save');
    try {
      return await this.saves.write({ ...captured, kind, title, runId, thumbnail: new Uint8Array() });
    } catch (cause) {
      throw new Error(`The game was not saved: ${causeOf(cause)}`, { cause });
    }
  }

  load(id: string): Promise<void> {
    return this.saves.open(id, async ({ header, state, formatVersion }) => {
      const problem = await this.simulation.load(state, formatVersion);
      if (problem) throw new BadFileError(problem);
      this.runId = header.runId;
    });
  }

  /** Loads the newest save that will load. Resolves with a warning if that was not the newest of all. */
  async continue(): Promise<string | null> {
    let warning: string | null = null;
    for (const { id, title } of (await this.saves.list()).saves) {
      try {
        await this.load(id);
        return warning;
      } catch (error) {
        warning ??= `“${title}” could not be loaded: ${causeOf(error)}`;
      }
    }
    throw new Error(warning ?? 'There is no saved game');
  }
}
