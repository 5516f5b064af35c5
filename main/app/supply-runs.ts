import { createHash } from 'node:crypto';
import { prospectOf, winningTurnOf } from '#main/simulation/supply/prospect';
import { BUILT_IN_LEVELS } from '#main/storage/built-in-levels';
import { causeOf } from '#main/storage/errors';
import type { LevelStore, Progress } from '#main/storage/level-store';
import { TaskQueue } from '#main/storage/queue';
import type { SimulationHost } from '#main/worker/host';
import { Board, keyOf, levelProblem, omissionOf, scoreOf } from '#shared/supply/board';
import { KINDS, type Level, type Piece, type Score } from '#shared/supply/level';
import {
  changesLayout,
  layoutIn,
  type LevelEntry,
  type LevelList,
  type PlayedCommand,
  type Prospect,
  type RunView,
  type SupplyCommand,
} from '#shared/supply/run';
import { PlayerError } from '#shared/text/errors';
import { message } from '#shared/text/message';

const bestOf = (a: Score, b: Score | null): Score => ({
  turns: Math.min(a.turns, b?.turns ?? Infinity),
  pieces: Math.min(a.pieces, b?.pieces ?? Infinity),
  cells: Math.min(a.cells, b?.cells ?? Infinity),
});

/** A level that states no par is measured against its own solution. */
function parOf(level: Level): Score | null {
  if (level.par) return level.par;
  const turn = winningTurnOf(level);
  return turn === null ? null : scoreOf(level.solution, turn);
}

/** A short name for the parts of a level that decide how it plays. */
function puzzleOf({ width, height, walls, productions, demands, stock }: Level): string {
  const cells = walls.map(keyOf).toSorted((a, b) => a - b);
  const counts = KINDS.map((kind) => stock[kind] ?? 0);
  return createHash('sha256')
    .update(JSON.stringify([width, height, cells, productions, demands, counts]))
    .digest('hex');
}

/** What playing has established about a puzzle. The editor changes none of it, and it holds only for that puzzle. */
type Achievements = Pick<Level, 'solution' | 'par'> & Pick<Progress, 'best'>;

/** What a changed puzzle inherits: only a solution, and only one that still wins. */
function inheritedBy(edited: Level, solution: Piece[]): Achievements {
  return { solution: winningTurnOf({ ...edited, solution }) === null ? [] : solution, par: undefined, best: null };
}

/** Joins the supply run in the worker to the levels and the progress on disk. */
export class SupplyRuns {
  /** Requests take turns, so that a level is never read while a change to it is half made. */
  private readonly queue = new TaskQueue();
  /** The board in play. A settlement's needs no id here, since its progress is saved with the campaign. */
  private open: { id: string; level: Level } | 'settlement' | null = null;
  /** Of each puzzle that the editor has left behind, by the level's id and the puzzle's name. */
  private readonly achievements = new Map<string, Achievements>();

  constructor(
    private readonly host: Pick<SimulationHost, 'simulation'>,
    private readonly store: LevelStore,
  ) {}

  list(): Promise<LevelList> {
    return this.queue.run(async () => {
      const { levels, problems } = await this.store.list();
      const listed = levels.map(async ([id, level]) => ({
        ...(await this.entryOf(id, level)),
        prospect: prospectOf(level),
      }));
      const progress = await Promise.all(levels.map(([id]) => this.store.progressOf(id)));
      return {
        levels: await Promise.all(listed),
        problems,
        unreadProgress: progress.flatMap(({ problem }) => problem ?? []),
      };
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
      const isChange = !reply.refusal && changesLayout(command);
      const saveProblem = isWin || isChange ? await this.keep(open, reply.view, isWin).then(() => null, causeOf) : null;
      return { ...reply, saveProblem, best: (await this.store.progressOf(open.id)).value.best };
    });
  }

  /** Saves the editor's level and resolves with its id. A puzzle that comes back, as by undo, regains its achievements. */
  save(id: string | null, edited: Level): Promise<string> {
    return this.queue.run(async () => {
      const before = id === null ? null : await this.setAchievementsAside(id);
      const { best, ...proof } =
        this.achievements.get(`${id} ${puzzleOf(edited)}`) ?? inheritedBy(edited, before?.solution ?? []);
      const level = { ...edited, ...proof };
      const problem = levelProblem(level);
      if (problem) throw new PlayerError(problem);
      const savedId = await this.store.write(level, id ?? undefined);
      const progress = await this.store.progressOf(savedId);
      if (best !== progress.value.best) await progress.set({ ...progress.value, best });
      return savedId;
    });
  }

  prospect(id: string): Promise<Prospect> {
    return this.queue.run(async () => prospectOf(await this.store.read(id)));
  }

  idle(): Promise<void> {
    return this.queue.idle().then(() => this.store.idle());
  }

  /** Null if the level's file cannot be read. */
  private async setAchievementsAside(id: string): Promise<Achievements | null> {
    const level = await this.store.read(id).catch(() => null);
    if (!level) return null;
    const { best } = (await this.store.progressOf(id)).value;
    const achievements = { solution: level.solution, par: level.par, best };
    this.achievements.set(`${id} ${puzzleOf(level)}`, achievements);
    return achievements;
  }

  private async keep({ id, level }: { id: string; level: Level }, view: RunView, isWin: boolean): Promise<void> {
    const progress = await this.store.progressOf(id);
    const pieces = layoutIn(view);
    await progress.set({ pieces, best: isWin ? bestOf(view.score, progress.value.best) : progress.value.best });
    // The first win of one's own level goes into its file, as the proof that it can be won.
    if (!isWin || BUILT_IN_LEVELS.has(id) || winningTurnOf(level) !== null) return;
    level.solution = pieces;
    await this.store.write(level, id);
  }

  private async entryOf(id: string, level: Level): Promise<LevelEntry> {
    const { pieces, best } = (await this.store.progressOf(id)).value;
    const piecesPlaced = new Board(level).keptOf(pieces).length;
    return { id, isOwn: !BUILT_IN_LEVELS.has(id), level, par: parOf(level), best, piecesPlaced };
  }
}
