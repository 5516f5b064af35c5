import { playOut } from '#main/simulation/supply/run';
import { BUILT_IN_LEVELS } from '#main/storage/built-in-levels';
import { causeOf } from '#main/storage/errors';
import type { LevelStore } from '#main/storage/level-store';
import { TaskQueue } from '#main/storage/queue';
import type { SimulationHost } from '#main/worker/host';
import { Board, levelProblem, omissionOf, scoreOf } from '#shared/supply/board';
import type { Level, Score } from '#shared/supply/level';
import type { LevelEntry, LevelList, PlayedCommand, RunView, SupplyCommand } from '#shared/supply/run';
import { PlayerError } from '#shared/text/errors';
import { message } from '#shared/text/message';

const bestOf = (a: Score, b: Score | null): Score => ({
  turns: Math.min(a.turns, b?.turns ?? Infinity),
  pieces: Math.min(a.pieces, b?.pieces ?? Infinity),
  cells: Math.min(a.cells, b?.cells ?? Infinity),
});

/** A level that states no par is measured against its own solution. */
function parOf(level: Level): Score | null {
  if (level.par || level.solution.length === 0) return level.par ?? null;
  const { outcome, turn } = playOut(level, level.solution);
  return outcome === 'victory' ? scoreOf(level.solution, turn) : null;
}

/** The parts of a level that decide how it plays, as a string to compare. */
const puzzleOf = ({ width, height, walls, productions, demands, stock }: Level): string =>
  JSON.stringify([width, height, walls, productions, demands, stock]);

/** Joins the supply run in the worker to the levels and the progress on disk. */
export class SupplyRuns {
  /** Requests take turns, so that a level is never read while a change to it is half made. */
  private readonly queue = new TaskQueue();
  /** The board in play. A settlement's needs no id here, since its progress is saved with the campaign. */
  private open: { id: string; level: Level } | 'settlement' | null = null;

  constructor(
    private readonly host: Pick<SimulationHost, 'simulation'>,
    private readonly store: LevelStore,
  ) {}

  list(): Promise<LevelList> {
    return this.queue.run(async () => {
      const { levels, problems } = await this.store.list();
      return { levels: await Promise.all(levels.map(([id, level]) => this.entryOf(id, level))), problems };
    });
  }

  /** Opens a level, with the pieces where the player left them. */
  play(id: string): Promise<{ entry: LevelEntry; view: RunView }> {
    return this.queue.run(async () => {
      const level = await this.store.read(id);
      const omission = omissionOf(level);
      if (omission) throw new PlayerError(omission);
      const view = await this.host.simulation.openSupplyRun(level, (await this.store.progressOf(id)).value.pieces);
      this.open = { id, level };
      return { entry: await this.entryOf(id, level), view };
    });
  }

  playSettlement(settlementId: number): Promise<{ entry: LevelEntry; view: RunView }> {
    return this.queue.run(async () => {
      const opened = await this.host.simulation.openSettlementBoard(settlementId);
      if (!opened) throw new PlayerError(message('supply.failure.noSettlement'));
      this.open = 'settlement';
      return opened;
    });
  }

  /** If what it changed cannot be saved, the command still stands, and the reply says so. */
  command(command: SupplyCommand): Promise<PlayedCommand> {
    return this.queue.run(async () => {
      const { open } = this;
      const reply = await this.host.simulation.supplyCommand(command);
      if (!open || !reply) throw new PlayerError(message('supply.failure.noRun'));
      if (open === 'settlement') return { ...reply, saveProblem: null, best: null };
      const isWin = reply.events.some(({ type }) => type === 'victory');
      const isChange = !reply.refusal && command.type !== 'step' && command.type !== 'reset';
      const saveProblem = isWin || isChange ? await this.keep(open, reply.view, isWin).then(() => null, causeOf) : null;
      return { ...reply, saveProblem, best: (await this.store.progressOf(open.id)).value.best };
    });
  }

  /** Saves the editor's level and resolves with its id. A changed puzzle loses its solution, its par and the player's best. */
  save(id: string | null, edited: Level): Promise<string> {
    return this.queue.run(async () => {
      const before = id === null ? null : await this.store.read(id).catch(() => null);
      const kept = before && puzzleOf(before) === puzzleOf(edited) ? before : null;
      const level = { ...edited, solution: kept?.solution ?? [], par: kept?.par };
      const problem = levelProblem(level);
      if (problem) throw new PlayerError(problem);
      const savedId = await this.store.write(level, id ?? undefined);
      const progress = await this.store.progressOf(savedId);
      if (!kept && progress.value.best) await progress.set({ ...progress.value, best: null });
      return savedId;
    });
  }

  idle(): Promise<void> {
    return this.queue.idle().then(() => this.store.idle());
  }

  private async keep({ id, level }: { id: string; level: Level }, view: RunView, isWin: boolean): Promise<void> {
    const progress = await this.store.progressOf(id);
    const pieces = view.pieces.map(({ kind, start, end }) => ({ kind, start, end }));
    await progress.set({ pieces, best: isWin ? bestOf(view.score, progress.value.best) : progress.value.best });
    // The first win of one's own level goes into its file, as the proof that it can be won.
    if (!isWin || BUILT_IN_LEVELS.has(id) || parOf(level)) return;
    level.solution = pieces;
    await this.store.write(level, id);
  }

  private async entryOf(id: string, level: Level): Promise<LevelEntry> {
    const { pieces, best } = (await this.store.progressOf(id)).value;
    const piecesPlaced = new Board(level).keptOf(pieces).length;
    return { id, isOwn: !BUILT_IN_LEVELS.has(id), level, par: parOf(level), best, piecesPlaced };
  }
}
