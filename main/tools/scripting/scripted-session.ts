import type { Command } from '#main/simulation/game/commands';
import type { World } from '#main/simulation/game/world';
import { Session } from '#main/worker/session';
import { type Speed, TICKS_PER_REAL_SECOND } from '#shared/clock';
import type { GameEvent } from '#shared/protocol/events';
import type { Phrase } from '#shared/text/message';
import type { Refusal } from '#shared/text/refusals';

export interface TimedEvent {
  event: GameEvent;
  /** On the script's clock. */
  atMs: number;
}

/** A session that a script can take over. From its first line, time passes only when the script says so. */
export class ScriptedSession extends Session {
  /** The script's clock, which stands in for real time. Null while the game runs by itself. */
  scriptMs: number | null = null;
  /** Why the last of the player's commands was refused, if it was. */
  lastRefusal: Phrase | null = null;
  /** The game pauses itself when it has run this many ticks. */
  pauseAtTicks = Infinity;
  /** Collects the events of the line that is running. Null between lines. */
  private held: TimedEvent[] | null = null;

  override get isRunning(): boolean {
    return this.scriptMs === null && super.isRunning;
  }

  override begin(world: World, speed: Speed, isShowcase = false): void {
    this.lastRefusal = null;
    super.begin(world, speed, isShowcase);
  }

  /** Loading pauses a player's game. A script keeps the speed that it set, so that its next `wait` still runs. */
  override load(world: World): void {
    if (this.scriptMs === null) super.load(world);
    else this.begin(world, this.speed);
  }

  override command(command: Command): Refusal | null {
    const refusal = super.command(command);
    this.lastRefusal = refusal?.message ?? null;
    return refusal;
  }

  override tick(): void {
    super.tick();
    if (this.world.ticks === this.pauseAtTicks) this.setSpeed(0);
  }

  /** Runs ticks as the loop would at the session's speed, and moves the script's clock with them. */
  wait(ticks: number): void {
    const startMs = this.scriptMs ?? 0;
    const msPerTick = 1000 / TICKS_PER_REAL_SECOND / Math.max(1, this.speed);
    for (let done = 1; done <= ticks && this.speed > 0; done++) {
      this.scriptMs = startMs + done * msPerTick;
      this.tick();
    }
    this.scriptMs = startMs + ticks * msPerTick;
  }

  /** One line can span minutes, so its events are returned with their times instead of being passed on. */
  runStep(step: () => void): TimedEvent[] {
    const held: TimedEvent[] = [];
    this.scriptMs ??= 0;
    this.held = held;
    try {
      step();
    } finally {
      this.noteChange();
      this.held = null;
    }
    return held;
  }

  /** Passes on events that `runStep` returned. */
  release(events: readonly GameEvent[]): void {
    for (const event of events) super.passOn(event);
    this.revision++;
  }

  protected override passOn(event: GameEvent): void {
    if (this.held) this.held.push({ event, atMs: this.scriptMs ?? 0 });
    else super.passOn(event);
  }

  /** Alerts leave a script's speed alone, so that it gives the same result every time. */
  protected override brake(deathsBefore: number): void {
    if (this.scriptMs === null) super.brake(deathsBefore);
  }
}

/** What a script's line does, once its words have been read. It may throw a `StepFailure`. */
export type GameStep = (session: ScriptedSession) => void;
