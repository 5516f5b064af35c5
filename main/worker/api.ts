import { summaryOf } from '#main/simulation/game/views/summary';
import { createCampaign, createWorld } from '#main/simulation/game/world';
import { BadFileError } from '#main/storage/errors';
import type { Replay } from '#main/storage/replay-file';
import { decodeWorld, encodeWorld, hashOf } from '#main/storage/world-bytes';
import { runGameLine } from '#main/tools/scripting/game-steps';
import type { Speed } from '#shared/clock';
import type { Location } from '#shared/content/locations';
import type { RunResult } from '#shared/player/runs';
import type { CampaignSetUp } from '#shared/protocol/campaign';
import type { Command } from '#shared/protocol/commands';
import type { Selection } from '#shared/protocol/requests';
import type { Update } from '#shared/protocol/snapshot';
import type { Level, Piece } from '#shared/supply/level';
import type { SupplyCommand } from '#shared/supply/run';
import { refuse } from '#shared/text/refusals';
import { openLevel, openSettlementBoard, playOnBoard } from './boards';
import type { Loop } from './loop';
import type { Publisher } from './publisher';
import type { Session } from './session';
import { createShowcase } from './showcase';

/** What the main process may ask of the worker. Every call runs between two ticks. */
export const createGameApi = (session: Session, publisher: Publisher) => ({
  attach: () => publisher.attach(),
  acknowledge: () => publisher.acknowledge(),
  select: (selection: Selection) => publisher.select(selection),
  setSpeed: (speed: Speed) => session.setSpeed(speed),
  setSlowOnAlert(isOn: boolean) {
    session.slowOnAlert = isOn;
  },
  command: (command: Command) => (session.isShowcase ? refuse('noGame') : session.command(command)),
  newGame: (seed: number, place: Location | CampaignSetUp) =>
    session.begin(typeof place === 'string' ? createWorld(seed, place) : createCampaign(seed, place), 1),
  showShowcase: () => session.begin(createShowcase(), 1, true),

  openSupplyRun: (level: Level, pieces: Piece[]) => openLevel(session, level, pieces),
  openSettlementBoard: (settlementId: number) => openSettlementBoard(session, settlementId),
  supplyCommand: (command: SupplyCommand) => playOnBoard(session, command),

  /** Null when there is no game to save. */
  capture() {
    const { world, isShowcase, worldId, mark } = session;
    if (isShowcase || world.festival.shutDown || session.fault) return null;
    return { state: encodeWorld(world), summary: summaryOf(world), worldId, mark };
  },
  mark: () => session.mark,
  hasGame: () => !session.isShowcase,

  /** Null when there is no game. */
  replay(): Replay | null {
    const { world, isShowcase, start, record } = session;
    return isShowcase ? null : { start, commands: record, endTicks: world.ticks, hash: hashOf(world) };
  },

  /** If the state is bad, the game in play goes on untouched. */
  load(state: Uint8Array, formatVersion: number): { mark: string } | { problem: string } {
    try {
      session.begin(decodeWorld(state, formatVersion), session.scriptMs === null ? 0 : session.speed);
      return { mark: session.mark };
    } catch (error) {
      if (error instanceof BadFileError) return { problem: error.message };
      throw error;
    }
  },
});

/** Offered only in test mode. */
export const createTestApi = (session: Session, loop: Loop) => ({
  runGameLine: (line: string) => runGameLine(session, line),
  useRealTime() {
    session.scriptMs = null;
    session.revision++;
  },
  pauseAt(ticks: number) {
    loop.pauseAtTicks = ticks;
  },
  status: () => ({ revision: session.revision, ticks: session.world.ticks, speed: session.speed }),
  hash: () => hashOf(session.world),
  recordedCommands: () => session.record,
  /** Leaves the next gate with an input that cannot be resolved. */
  loseConfig() {
    Object.assign(session.world.campaign ?? {}, { config: {} });
  },
  /** Makes the next tick throw, or never end. */
  sabotage(fault: 'throw' | 'hang') {
    session.tick = () => {
      if (fault === 'throw') throw new Error('Sabotaged by a test');
      for (;;);
    };
  },
});

export type GameApi = ReturnType<typeof createGameApi>;
export type TestApi = ReturnType<typeof createTestApi>;

/** What the worker may tell the main process. */
export interface HostApi {
  update(update: Update): void;
  dayBegan(isCampaign: boolean): void;
  runEnded(result: RunResult): void;
}

export interface WorkerOptions {
  testMode: boolean;
  /** One shared counter, which the worker raises to show that it is not stuck. */
  heartbeat: Int32Array;
}
