import { randomUUID } from 'node:crypto';
import type { Rules } from '#main/simulation/festival/scenario';
import { BadFileError, causeOf, explained } from '#main/storage/errors';
import { TaskQueue } from '#main/storage/queue';
import type { SaveStore } from '#main/storage/save-store';
import type { Simulation } from '#main/worker/host';
import { dayAt } from '#shared/clock';
import { leastBy } from '#shared/maths';
import type { Loaded, SaveEntry, SaveKind } from '#shared/player/saves';
import type { SetUp } from '#shared/player/set-up';
import type { Plan } from '#shared/scenario/plan';
import { PlayerError } from '#shared/text/errors';
import { message, type Message } from '#shared/text/message';
import { t } from '#shared/text/translate';

const AUTOSAVE_EVERY_MS = 2 * 60 * 1000;

type GameSimulation = Pick<
  Simulation,
  'newGame' | 'newScenario' | 'showShowcase' | 'capture' | 'mark' | 'hasGame' | 'load'
>;

/**
 * The game in play, as the main process sees it: what joins the simulation to the saves folder.
 * Starting, saving, loading and leaving take turns, so a save is always filed under the run that it came from.
 */
export class Game {
  runId: string = randomUUID();
  /** The named save that Save writes over. */
  private currentId: string | null = null;
  /** `Session.mark` as it was at the last save or load. While it is the same, there is nothing new to save. */
  private savedMark: string | null = null;
  private thumbnail = { worldId: 0, jpeg: new Uint8Array() as Uint8Array };
  private readonly turns = new TaskQueue();

  /** `onAutosaveTrouble` is told why an autosave failed, and null once any save has succeeded. */
  constructor(
    private readonly host: { simulation: GameSimulation },
    private readonly saves: SaveStore,
    private readonly onAutosaveTrouble: (problem: Message | null) => void,
  ) {}

  setThumbnail(thumbnail: Game['thumbnail']): void {
    this.thumbnail = thumbnail;
  }

  start(seed: number, setUp: SetUp = { mode: 'endless', location: 'meadow' }): Promise<void> {
    return this.begin(() => this.host.simulation.newGame(seed, setUp));
  }

  startScenario(id: string, plan: Plan): Promise<void> {
    return this.begin(() => this.host.simulation.newScenario(id, plan));
  }

  /** Fails, and stays in the game, if that would lose progress. */
  leave(): Promise<void> {
    return this.turns.run(async () => {
      await this.keepProgress();
      await this.host.simulation.showShowcase();
    });
  }

  /** Resolves with the save's id. */
  save(kind: SaveKind, title: string, replacing?: string): Promise<string> {
    return this.turns.run(async () => {
      const id = await this.write(kind, title, replacing);
      if (!id) throw new PlayerError(message('failure.noGameToSave'));
      if (kind === 'named') this.currentId = id;
      return id;
    });
  }

  /** Saves if anything has changed. Resolves with why it could not, if it could not. */
  autosave(kind: 'auto' | 'morning' = 'auto'): Promise<Message | null> {
    return this.turns
      .run(() => this.keepProgress(kind))
      .then(
        () => null,
        (error: unknown) => {
          this.onAutosaveTrouble(causeOf(error));
          return causeOf(error);
        },
      );
  }

  autosaveRegularly(): NodeJS.Timeout {
    return setInterval(() => void this.autosave(), AUTOSAVE_EVERY_MS);
  }

  async currentSave(): Promise<SaveEntry | null> {
    return (await this.saves.list()).saves.find(({ id }) => id === this.currentId) ?? null;
  }

  load(id: string): Promise<void> {
    return this.turns.run(async () => {
      const entry = (await this.saves.list()).saves.find((save) => save.id === id);
      await this.loadNow(id, entry);
    });
  }

  /** Loads the newest save that will load. */
  continue(): Promise<Loaded> {
    return this.turns.run(async () => {
      const { saves, damaged } = await this.saves.list();
      let warning: Message | null = null;
      for (const save of saves) {
        try {
          await this.loadNow(save.id, save);
        } catch (error) {
          warning ??= causeOf(error);
          continue;
        }
        const newer = damaged.find(({ changedAtMs }) => changedAtMs >= save.savedAtMs);
        return { warning: warning ?? (newer ? message('failure.loadNewer', { cause: newer.problem }) : null) };
      }
      throw new PlayerError(warning ?? message('failure.noSave'));
    });
  }

  /** This run's quick-save; or, with no game in play, the newest of any run. */
  async quickLoad(): Promise<void> {
    const isInGame = await this.host.simulation.hasGame();
    const { saves } = await this.saves.list();
    const quick = saves.find(({ kind, runId }) => kind === 'quick' && (!isInGame || runId === this.runId));
    if (!quick) throw new PlayerError(message(isInGame ? 'failure.noQuickSaveYet' : 'failure.noQuickSave'));
    await this.load(quick.id);
  }

  /** This run's morning save of that day; failing that, its earliest of the day, or its latest from before. */
  async backToMorning(day: number): Promise<void> {
    const { saves } = await this.saves.list();
    const earlier = saves.filter(({ runId, summary }) => runId === this.runId && dayAt(summary.time) <= day);
    const thatDay = earlier.filter(({ summary }) => dayAt(summary.time) === day);
    const save =
      thatDay.find(({ kind }) => kind === 'morning') ??
      leastBy(thatDay, ({ summary }) => summary.time) ??
      leastBy(earlier, ({ summary }) => -summary.time);
    if (!save) throw new PlayerError(message('failure.noMorningSave'));
    await this.load(save.id);
  }

  /** Resolves once all that has been asked of it is on disk. */
  async idle(): Promise<void> {
    await this.turns.idle();
    await this.saves.idle();
  }

  private begin(newWorld: () => Promise<Rules>): Promise<void> {
    return this.turns.run(async () => {
      await this.keepProgress();
      this.runId = randomUUID();
      this.currentId = null;
      if ((await newWorld()).keepsMornings) void this.autosave('morning');
    });
  }

  /** Saves the game in play first. Within one run that is a `beforeLoad` save, as an autosave could prune the one wanted. */
  private async loadNow(id: string, entry: SaveEntry | undefined): Promise<void> {
    if (entry && entry.runId !== this.runId) await this.keepProgress();
    else if (entry && entry.kind !== 'beforeLoad') await this.keepProgress('beforeLoad');
    try {
      await this.saves.open(id, async ({ header, state, formatVersion }) => {
        const result = await this.host.simulation.load(state, formatVersion);
        if ('problem' in result) throw new BadFileError(result.problem);
        this.savedMark = result.mark;
        this.currentId = header.kind === 'named' ? id : null;
        this.runId = header.runId;
      });
    } catch (error) {
      const cause = causeOf(error);
      const said = entry
        ? message('failure.load', { title: entry.title, cause })
        : message('failure.loadUnlisted', { cause });
      throw new PlayerError(said, { cause: error });
    }
    // Continue should come back to this game. If the folder is read-only it will not, which is no reason to fail.
    await this.saves.bringToFront(id).catch(() => undefined);
  }

  /** Saves, unless nothing has changed since the last save or load. */
  private async keepProgress(kind: Exclude<SaveKind, 'named'> = 'auto'): Promise<void> {
    if ((await this.host.simulation.mark()) !== this.savedMark) await this.write(kind, t(`saveKind.${kind}`));
  }

  /** Resolves with null if there is no game. */
  private async write(kind: SaveKind, title: string, replacing?: string): Promise<string | null> {
    const captured = await this.host.simulation.capture();
    if (!captured) return null;
    const { state, summary, worldId, mark } = captured;
    const thumbnail = this.thumbnail.worldId === worldId ? this.thumbnail.jpeg : new Uint8Array();
    const save = { state, summary, kind, title, runId: this.runId, thumbnail };
    const id = await explained('failure.save', () => this.saves.write(save, replacing));
    this.savedMark = mark;
    this.onAutosaveTrouble(null);
    return id;
  }
}
