import { type Speed, TICKS_PER_REAL_SECOND } from '#shared/clock';

/** After a stall or a laptop's sleep, only this much lost time is made up. Beyond it the game slows instead. */
const MAX_CATCH_UP_MS = 200;

/** Works out how many ticks real time has earned. It reads no clock of its own. */
export class Pacer {
  private owedTicks = 0;
  private lastMs: number | null = null;

  advanceTo(nowMs: number, speed: Speed): void {
    const ticksPerMs = (speed * TICKS_PER_REAL_SECOND) / 1000;
    const elapsedMs = Math.max(0, nowMs - (this.lastMs ?? nowMs));
    this.lastMs = nowMs;
    this.owedTicks = Math.min(this.owedTicks + elapsedMs * ticksPerMs, MAX_CATCH_UP_MS * ticksPerMs);
  }

  /** Takes one tick off the debt, if a whole one is owed. */
  takeTick(): boolean {
    if (this.owedTicks < 1) return false;
    this.owedTicks--;
    return true;
  }

  msUntilNextTick(speed: Speed): number {
    return speed === 0 ? Infinity : (Math.max(0, 1 - this.owedTicks) * 1000) / (speed * TICKS_PER_REAL_SECOND);
  }
}
