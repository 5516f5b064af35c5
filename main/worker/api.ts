import type { Rules } from '#main/simulation/festival/scenario';
import type { Command } from '#main/simulation/game/commands';
import { summaryOf } from '#main/simulation/game/views/summary';
import { createGame, createShowcase, createTour } from '#main/simulation/game/world';
import { BadFileError } from '#main/storage/errors';
import type { Replay } from '#main/storage/replay-file';
import { decodeWorld, encodeWorld, hashOf } from '#main/storage/world-bytes';
import type { Speed } from '#shared/clock';
import type { RunResult } from '#shared/player/runs';
import type { SetUp } from '#shared/player/set-up';
import type { Selection } from '#shared/protocol/requests';
import type { SkipTarget } from '#shared/protocol/skip-target';
import type { Update } from '#shared/protocol/snapshot';
import type { TourResult } from '#shared/protocol/tour';
import type { Plan } from '#shared/scenario/plan';
import type { Level, Piece } from '#shared/supply/level';
import type { SupplyCommand } from '#shared/supply/run';
import type { Message } from '#shared/text/message';
import { refuse } from '#shared/text/refusals';
import { openLevel, openSettlementBoard, playOnBoard } from './boards';
import { footageOf } from './footage';
import type { Publisher } from './publisher';
import type { Session } from './session';

/** What the main process may ask of the worker. Every call runs between two ticks. */
export const createGameApi = (session: Session, publisher: Publisher) => ({
  attach: () => publisher.attach(),
  acknowledge: () => publisher.acknowledge(),
  select: (selection: Selection) => publisher.select(selection),
  setSpeed: (speed: Speed) => session.setSpeed(speed),
  skipAhead: (target?: SkipTarget) => session.skipAhead(target),
  setSlowOnAlert(isOn: boolean) {
    session.slowOnAlert = isOn;
  },
  command: (command: Command) => (session.isShowcase ? refuse('noGame') : session.command(command)),
  /** Returns the rules of the new game. */
  newGame(seed: number, setUp: SetUp): Rules {
    session.begin(createGame(seed, setUp, session.world), 1);
    return session.world.scenario.rules;
  },
  /** It waits, paused, while its brief is read. */
  newScenario(id: string, plan: Plan): Rules {
    session.begin(createTour(id, plan), 0);
    return session.world.scenario.rules;
  },
  showShowcase: () => session.begin(createShowcase(), 1, true),

  openSupplyRun: (level: Level, pieces: Piece[]) => openLevel(session, level, pieces),
  openSettlementBoard: (settlementId: number) => openSettlementBoard(session, settlementId),
  supplyCommand: (command: SupplyCommand) => playOnBoard(session, command),

  /**
   * Null when there is no game to save. A lost game is not saved, so that Continue goes back to before the loss. A
   * finished one is, so that Continue comes back to its result.
   */
  capture() {
    const { world, isShowcase, worldId, mark } = session;
    const isLost = world.festival.shutDown !== null && world.festival.shutDown !== 'finished';
    if (isShowcase || isLost || session.fault) return null;
    return { state: encodeWorld(world), summary: summaryOf(world), worldId, mark };
  },
  mark: () => session.mark,
  hasGame: () => !session.isShowcase,

  /** Null when there is no game. */
  replay(): Replay | null {
    const { world, isShowcase, start, record } = session;
    return isShowcase ? null : { start, commands: record, endTicks: world.ticks, hash: hashOf(world) };
  },

  footage: () => (session.isShowcase ? null : footageOf(session.mornings, session.record, session.world.time)),

  /** If the state is bad, the game in play goes on untouched. */
  load(state: Uint8Array, formatVersion: number): { mark: string } | { problem: Message } {
    try {
      session.load(decodeWorld(state, formatVersion));
      return { mark: session.mark };
    } catch (error) {
      if (error instanceof BadFileError) return { problem: error.said };
      throw error;
    }
  },
});

export type GameApi = ReturnType<typeof createGameApi>;

/** What the worker may tell the main process. */
export interface HostApi {
  update(update: Update): void;
  /** `canBeTriedAgain` asks for a save of this morning that later autosaves do not push out. */
  dayBegan(canBeTriedAgain: boolean): void;
  runEnded(result: RunResult): void;
  scenarioEnded(result: TourResult): void;
}

export interface WorkerOptions {
  /** What the threads of its pool run. */
  helperScript: string;
  /** One shared counter, which the worker raises to show that it is not stuck. */
  heartbeat: Int32Array;
}
