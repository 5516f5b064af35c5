import { Howl } from 'howler';
import { LOOPS } from './files';

const FADE_PER_SECOND = 2.5;
const SILENT = 0.002;
/** A decoded loop is several megabytes, so one that has been silent this long is let go. */
const UNLOAD_AFTER_SECONDS = 3;

/** A bed of ambience that glides to the gain asked of it, and is in memory only while it can be heard. */
export class Loop {
  gain = 0;
  private howl: Howl | null = null;
  private silentSeconds = 0;

  constructor(
    private readonly url: string,
    private readonly seconds: number,
  ) {}

  get isPlaying(): boolean {
    return this.howl?.playing() ?? false;
  }

  follow(wanted: number, seconds: number): void {
    if (wanted > SILENT) this.howl ??= this.load();
    this.silentSeconds = Math.max(wanted, this.gain) > SILENT ? 0 : this.silentSeconds + seconds;
    if (this.silentSeconds > UNLOAD_AFTER_SECONDS) {
      this.howl?.unload();
      this.howl = null;
    }
    // Until it has loaded, howler would queue every change.
    if (this.howl?.state() !== 'loaded') return;
    this.gain += (wanted - this.gain) * (1 - Math.exp(-FADE_PER_SECOND * seconds));
    this.howl.volume(this.gain);
  }

  /** The file has a margin at each end, which keeps the loop's seam clear of the codec's edges. */
  private load(): Howl {
    const sprite: Record<string, [number, number, boolean]> = {
      loop: [LOOPS.marginSeconds * 1000, this.seconds * 1000, true],
    };
    const howl: Howl = new Howl({ src: [this.url], sprite, volume: 0, onload: () => howl.play('loop') });
    return howl;
  }
}
