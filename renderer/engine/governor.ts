import type { Preset } from './quality';

/** Slower than 25 a second. A display that runs at 30 Hz is not slow. */
const SLOW_FRAME_MS = 40;
/** Frames are judged in spells of at least this long and this many, so that a stall or a new shader counts for little. */
const SPELL = { ms: 3000, frames: 5 };
const NEXT_DOWN: Partial<Record<Preset, Preset>> = { high: 'medium', medium: 'low' };

/** Chooses the preset for the automatic setting. It only ever steps down, since a picture that came and went would be worse. */
export class Governor {
  private spell = { ms: 0, frames: 0, slowFrames: 0 };

  constructor(public preset: Preset) {}

  /** Returns whether it has just stepped down. */
  noteFrame(ms: number): boolean {
    const { spell } = this;
    spell.ms += ms;
    spell.frames++;
    if (ms > SLOW_FRAME_MS) spell.slowFrames++;
    if (spell.ms < SPELL.ms || spell.frames < SPELL.frames) return false;

    this.spell = { ms: 0, frames: 0, slowFrames: 0 };
    const lower = NEXT_DOWN[this.preset];
    if (!lower || spell.slowFrames <= spell.frames / 2) return false;
    this.preset = lower;
    return true;
  }
}
