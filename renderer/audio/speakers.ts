import { Howl, Howler } from 'howler';
import { useStore } from '../link/store';
import { Band } from './band';
import { AMBIENCES, type Effect, EFFECTS, LOOPS, urlOf } from './files';
import { Loop } from './loop';
import { CLOSE_BY, type Level, type Mixer } from './mix';

/** Mixing runs on a timer rather than with the frames, which stop when the window is hidden. */
const MIX_EVERY_MS = 50;
const HUSHED_GAIN = 0.35;
/** An effect that is asked for again within this time plays once, so that many events in one update do not pile up. */
const LEAST_REPEAT_MS = 90;

/** Squared, so that half-way along a slider sounds about half as loud. */
const gainOf = (percent: number): number => (percent / 100) ** 2;

const mapOver = <Name, T>(names: readonly Name[], make: (name: Name) => T): Map<Name, T> =>
  new Map(names.map((name) => [name, make(name)]));

/** Plays the mix and the effects. With no audio device, it all goes on unheard. */
export class Speakers {
  /** By their music's id. */
  readonly bands = new Map<string, Band>();
  readonly ambience = mapOver(AMBIENCES, (name) => new Loop(urlOf('ambience', name), LOOPS.ambience[name].seconds));
  readonly effects = mapOver(EFFECTS, (name) => new Howl({ src: [urlOf('effects', name)] }));
  private readonly lastPlayedMs = new Map<Effect, number>();
  private heard: string | undefined;
  private mixedAtMs = performance.now();

  constructor(private readonly mixer: Mixer) {
    Howler.autoSuspend = false;
    setInterval(() => this.mix(), MIX_EVERY_MS);
  }

  /** How many beats into its set the music is, for the crowd to dance to. Null if there is none. */
  get beat(): number | null {
    return this.bands.get(this.heard ?? '')?.beat ?? null;
  }

  play(effect: Effect, { gain, pan }: Level = CLOSE_BY): void {
    const howl = this.effects.get(effect);
    const volume = gain * gainOf(useStore.getState().settings.effectsVolume);
    const isRepeat = performance.now() - (this.lastPlayedMs.get(effect) ?? -Infinity) < LEAST_REPEAT_MS;
    // An effect that cannot play now is dropped. Howler would queue it, and later play the whole queue at once.
    if (howl?.state() !== 'loaded' || Howler.ctx.state !== 'running' || volume === 0 || isRepeat) return;
    this.lastPlayedMs.set(effect, performance.now());
    howl.volume(volume);
    howl.stereo(pan);
    howl.play();
  }

  private mix(): void {
    const seconds = (performance.now() - this.mixedAtMs) / 1000;
    this.mixedAtMs = performance.now();
    const { shown, settings } = useStore.getState();
    if (!shown || !Howler.usingWebAudio) return;
    // The system suspends a context when it sleeps or its device changes.
    if (Howler.ctx.state !== 'running') return void Howler.ctx.resume().catch(() => {});

    const { music, ambience, isHushed } = this.mixer(shown, this.heard);
    const overall = document.hidden ? 0 : isHushed ? HUSHED_GAIN : 1;
    const musicGain = overall * gainOf(settings.musicVolume);
    const audible = musicGain > 0 ? music : [];
    this.heard = music.at(0)?.id;
    for (const { id, genre } of audible) if (!this.bands.has(id)) this.bands.set(id, new Band(genre));
    for (const [id, band] of this.bands) {
      const wanted = audible.find((each) => each.id === id);
      band.follow(wanted && { ...wanted, gain: wanted.gain * musicGain });
      if (!band.isOver) continue;
      band.stop();
      this.bands.delete(id);
    }

    for (const [name, loop] of this.ambience) {
      loop.follow((ambience[name] ?? 0) * overall * gainOf(settings.ambienceVolume), seconds);
    }
  }
}
