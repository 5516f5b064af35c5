import { TICKS_PER_REAL_SECOND } from '#shared/clock';
import type { Update } from '#shared/protocol/snapshot';
import { Pacer } from './pacer';
import type { Publisher } from './publisher';
import type { Session } from './session';

/** The loop stops ticking after this long, so that a command never waits behind a run of slow ticks. */
const SLICE_MS = 20;
/** The player is told that the game is lagging if it manages less than this share of its speed for `GAUGE_MS`. */
const KEEPING_UP = 0.9;
const GAUGE_MS = 1500;
/** A large crowd is slow to send, so it is sent less often. The window hides that by blending between updates. */
const UPDATE_GAP_MS = { least: 30, perPerson: 0.0009 };

/** Runs a session at a fixed rate and sends out its updates. It sleeps when there is nothing to do. */
export class Loop {
  private readonly pacer = new Pacer();
  private timer: NodeJS.Timeout | undefined;
  private pacedSpeed: Session['speed'] = 0;
  private gauge = { ticks: 0, sinceMs: 0 };
  private lastUpdateMs = -Infinity;

  constructor(
    private readonly session: Session,
    private readonly publisher: Publisher,
    private readonly send: (update: Update) => void,
    private readonly nowMs: () => number = () => performance.now(),
  ) {}

  /** To be called after anything from outside has changed the session. */
  wake(): void {
    this.sleepFor(0);
  }

  private sleepFor(ms: number): void {
    clearTimeout(this.timer);
    if (ms < Infinity) this.timer = setTimeout(() => this.turn(), ms);
  }

  private gaugeSpeed(hasChanged: boolean): void {
    const { session, gauge } = this;
    const elapsedMs = this.nowMs() - gauge.sinceMs;
    if (!hasChanged && elapsedMs < GAUGE_MS) return;
    const managed = (gauge.ticks * 1000) / elapsedMs / TICKS_PER_REAL_SECOND;
    const isLagging = !hasChanged && managed < KEEPING_UP * this.pacedSpeed;
    session.laggingAt = isLagging ? Math.round(managed * 10) / 10 : null;
    this.gauge = { ticks: 0, sinceMs: this.nowMs() };
  }

  private publish(): void {
    this.lastUpdateMs = this.nowMs();
    this.send(this.publisher.takeUpdate(this.lastUpdateMs));
  }

  private turn(): void {
    const { session, pacer, publisher } = this;
    // The answer to a command does not wait behind a tick.
    if (publisher.hasNewMap) this.publish();
    const startMs = this.nowMs();
    // Elapsed time earns ticks at the speed that was set while it passed, so a pause is not made up for afterwards.
    pacer.advanceTo(startMs, this.pacedSpeed);
    while (session.isRunning && this.nowMs() - startMs < SLICE_MS && (session.isSkipping || pacer.takeTick())) {
      session.tick();
      this.gauge.ticks++;
    }
    const speed = session.isRunning ? session.speed : 0;
    this.gaugeSpeed(speed !== this.pacedSpeed);
    this.pacedSpeed = speed;

    const gapMs = Math.max(UPDATE_GAP_MS.least, UPDATE_GAP_MS.perPerson * session.world.crowd.people.count);
    const untilUpdateMs = this.lastUpdateMs + gapMs - this.nowMs();
    if (publisher.hasUpdate && untilUpdateMs <= 0) this.publish();
    pacer.advanceTo(this.nowMs(), this.pacedSpeed);
    const untilTickMs = session.isSkipping && session.isRunning ? 0 : pacer.msUntilNextTick(this.pacedSpeed);
    this.sleepFor(Math.min(untilTickMs, publisher.hasUpdate ? untilUpdateMs : Infinity));
  }
}
