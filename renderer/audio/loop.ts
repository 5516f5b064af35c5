import { Howl, Howler } from 'howler';
import { LOOPS } from './files';

const FADE_PER_SECOND = 2.5;
const SILENT = 0.002;
/** A decoded track is about 12 MB, so one that has been silent this long is let go. */
const UNLOAD_AFTER_SECONDS = 3;

export interface Level {
  gain: number;
  /** From −1 on the left to 1 on the right. */
  pan: number;
}

/** A track that glides to the level asked of it, and is in memory only while it can be heard. */
export class Loop {
  readonly level: Level = { gain: 0, pan: 0 };
  private howl: Howl | null = null;
  private silentSeconds = 0;
  /** When it began to play, by the audio clock. */
  private startedAt: number | null = null;

  constructor(
    private readonly url: string,
    private readonly seconds: number,
  ) {}

  get isPlaying(): boolean {
    return this.howl?.playing() ?? false;
  }

  /**
   * How far through it the player's ear is, from 0 to 1. Null while it is not playing.
   * This goes by the audio clock. Howler's `seek` starts each lap from a timer, and so is later with every one.
   */
  get progress(): number | null {
    if (this.startedAt === null) return null;
    const { currentTime, outputLatency } = Howler.ctx;
    return (Math.max(0, currentTime - outputLatency - this.startedAt) / this.seconds) % 1;
  }

  follow(wanted: Level, seconds: number): void {
    const { level } = this;
    if (wanted.gain > SILENT) this.howl ??= this.load();
    this.silentSeconds = Math.max(wanted.gain, level.gain) > SILENT ? 0 : this.silentSeconds + seconds;
    if (this.silentSeconds > UNLOAD_AFTER_SECONDS) {
      this.howl?.unload();
      this.howl = this.startedAt = null;
    }
    // Until it has loaded, howler would queue every change.
    if (this.howl?.state() !== 'loaded') return;
    const share = 1 - Math.exp(-FADE_PER_SECOND * seconds);
    level.gain += (wanted.gain - level.gain) * share;
    level.pan += (wanted.pan - level.pan) * share;
    this.howl.volume(level.gain);
    this.howl.stereo(level.pan);
  }

  /** The file has a margin at each end, which keeps the loop's seam clear of the codec's edges. */
  private load(): Howl {
    const sprite: Record<string, [number, number, boolean]> = {
      loop: [LOOPS.marginSeconds * 1000, this.seconds * 1000, true],
    };
    const howl: Howl = new Howl({ src: [this.url], sprite, volume: 0, onload: () => howl.play('loop') });
    // The event comes a little late, but on the first lap `seek` is still exact, and says by how much.
    howl.once('play', () => (this.startedAt = Howler.ctx.currentTime - (howl.seek() - LOOPS.marginSeconds)));
    // Panning a sound for the first time restarts it, so that is done before it starts.
    howl.stereo(0);
    return howl;
  }
}
