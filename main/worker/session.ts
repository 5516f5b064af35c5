import { randomInt } from 'node:crypto';
import { IllegalTransitionError } from '#main/simulation/campaign/acts/thresholds';
import type { RecordedCommand } from '#main/simulation/core/commands';
import { type Command, runCommand } from '#main/simulation/game/commands';
import { tick } from '#main/simulation/game/tick';
import type { World } from '#main/simulation/game/world';
import type { Table } from '#main/simulation/supply/table';
import { encodeWorld } from '#main/storage/world-bytes';
import type { Speed } from '#shared/clock';
import type { GameEvent } from '#shared/protocol/events';
import type { SkipTarget } from '#shared/protocol/skip-target';
import { type Refusal, refuse } from '#shared/text/refusals';
import type { Morning } from './footage';
import { endsSkip, isTrouble } from './stops';

export interface SessionWatcher {
  onChange?(): void;
  onEvent?(event: GameEvent): void;
}

/** A world being played: its speed, the commands given and the events not yet passed on. It knows nothing of threads. */
export class Session {
  /** Starts at random, so that a restarted worker's worlds are not taken for the last one's. */
  worldId = randomInt(2 ** 40);
  speed: Speed = 1;
  /** It runs as fast as it can until the next moment that is worth a look, and then at 1×. */
  isSkipping = false;
  /** The speed that the loop is managing, when that falls short. */
  laggingAt: number | null = null;
  slowOnAlert = true;
  /** Rises whenever anything that the player could see has changed. */
  revision = 0;
  /** Counts commands and events. Only those change a town, so its view is sent again only when this has risen. */
  happenings = 0;
  /** The state that this world began in, and the commands given since: together, a replay. */
  start: Uint8Array;
  record: RecordedCommand<Command>[] = [];
  /** The last two, for a time-lapse of today or of yesterday. */
  mornings: Morning[];
  /** The supply run that is open, which is no part of the world. */
  table: Table | null = null;
  /** The settlement whose board that is, or null for a level. */
  tableSettlementId: number | null = null;
  /** Why this world cannot go on. While there is a reason it stands still, and is never saved. */
  fault: string | null = null;
  private skipTarget: SkipTarget | undefined;
  private changes = 0;
  private events: GameEvent[] = [];

  constructor(
    public world: World,
    public isShowcase = false,
    private readonly watcher: SessionWatcher = {},
  ) {
    this.start = encodeWorld(world);
    this.mornings = [{ time: world.time, state: this.start, commandsBefore: 0 }];
  }

  /** A token that changes whenever the state may have. Autosave compares it with the last one saved. */
  get mark(): string {
    return `${this.worldId}:${this.changes}`;
  }

  get isRunning(): boolean {
    return this.speed > 0 && !this.fault && !this.world.festival.shutDown;
  }

  begin(world: World, speed: Speed, isShowcase = false): void {
    this.world = world;
    this.worldId++;
    this.speed = speed;
    this.isSkipping = false;
    this.isShowcase = isShowcase;
    this.start = encodeWorld(world);
    this.record = [];
    this.mornings = [{ time: world.time, state: this.start, commandsBefore: 0 }];
    this.fault = null;
    this.tableSettlementId = null;
    this.events = [];
    this.noteChange();
  }

  /** A loaded game waits, paused, until its player is ready. */
  load(world: World): void {
    this.begin(world, 0);
  }

  setSpeed(speed: Speed): void {
    this.speed = speed;
    this.isSkipping = false;
    this.revision++;
  }

  skipAhead(target?: SkipTarget): void {
    this.setSpeed(1);
    this.skipTarget = target;
    this.isSkipping = true;
  }

  command(command: Command): Refusal | null {
    const refusal = this.fault
      ? refuse('stuck')
      : (this.guarded(() => runCommand(this.world, command, this.record)) ?? null);
    if (!refusal) this.noteChange();
    return refusal;
  }

  tick(): void {
    const deathsBefore = this.world.festival.today.deaths;
    if (!this.fault) this.guarded(() => tick(this.world));
    if (this.isSkipping && endsSkip(this.world, this.skipTarget)) this.isSkipping = false;
    if (this.slowOnAlert) this.brake(deathsBefore);
    this.noteChange(this.world.events.length > 0);
  }

  /** A campaign whose state contradicts itself is stopped, and not crashed, so that the player can be told why. */
  private guarded<T>(change: () => T): T | undefined {
    try {
      return change();
    } catch (error) {
      if (!(error instanceof IllegalTransitionError)) throw error;
      this.fault = error.message;
      this.speed = 0;
      return undefined;
    }
  }

  /** Drops to 1× at a new alert or a warning. The day's first death pauses the game, since a crush can take ten lives in a few real seconds. */
  protected brake(deathsBefore: number): void {
    const { events, festival } = this.world;
    if (deathsBefore === 0 && festival.today.deaths > 0) this.speed = 0;
    else if (this.speed > 1 && events.some(isTrouble)) this.speed = 1;
  }

  /** To be called after anything has changed the world. */
  noteChange(isHappening = true): void {
    if (isHappening) this.happenings++;
    this.revision++;
    this.changes++;
    this.watcher.onChange?.();
    for (const event of this.world.events.splice(0)) {
      if (event.type === 'dayEnded') this.keepMorning();
      this.passOn(event);
      this.watcher.onEvent?.(event);
    }
  }

  private keepMorning(): void {
    const { world, record, mornings } = this;
    this.mornings = [
      ...mornings.slice(-1),
      { time: world.time, state: encodeWorld(world), commandsBefore: record.length },
    ];
  }

  protected passOn(event: GameEvent): void {
    this.events.push(event);
  }

  takeEvents(): GameEvent[] {
    return this.events.splice(0);
  }
}
