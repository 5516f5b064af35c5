import { Howl, Howler } from 'howler';
import { type Genre, GENRES } from '#shared/content/genres';
import { useStore } from '../link/store';
import { AMBIENCES, type Effect, EFFECTS, LOOPS, urlOf } from './files';
import { type Level, Loop } from './loop';
import type { Mixer } from './mix';

/** Mixing runs on a timer rather than with the frames, which stop when the window is hidden. */
const MIX_EVERY_MS = 50;
const HUSHED_GAIN = 0.35;
/** An effect that is asked for again within this time plays once, so that many events in one update do not pile up. */
const LEAST_REPEAT_MS = 90;
const SILENCE: Level = { gain: 0, pan: 0 };

/** Squared, so that half-way along a slider sounds about half as loud. */
const gainOf = (percent: number): number => (percent / 100) ** 2;

const mapOver = <Name, T>(names: readonly Name[], make: (name: Name) => T): Map<Name, T> =>
  new Map(names.map((name) => [name, make(name)]));

/** Plays the mix and the effects. With no audio device, it all goes on unheard. */
export class Speakers {
  readonly music = mapOver(GENRES, (genre) => new Loop(urlOf('music', genre), LOOPS.music[genre].seconds));
  readonly ambience = mapOver(AMBIENCES, (name) => new Loop(urlOf('ambience', name), LOOPS.ambience[name].seconds));
  readonly effects = mapOver(EFFECTS, (name) => new Howl({ src: [urlOf('effects', name)] }));
  private readonly lastPlayedMs = new Map<Effect, number>();
  private heard: Genre | undefined;
  private mixedAtMs = performance.now();

  constructor(private readonly mixer: Mixer) {
    Howler.autoSuspend = false;
    setInterval(() => this.mix(), MIX_EVERY_MS);
  }

  /** How many beats into its track the music is, for the crowd to dance to. Null if there is none. */
  get beat(): number | null {
    const progress = this.heard && this.music.get(this.heard)?.progress;
    return this.heard && typeof progress === 'number' ? progress * LOOPS.music[this.heard].beats : null;
  }

  play(effect: Effect, { gain, pan }: Level = { gain: 1, pan: 0 }): void {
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
    this.heard = music?.genre;
    for (const [genre, loop] of this.music) {
      const { gain, pan } = genre === music?.genre ? music : SILENCE;
      loop.follow({ gain: gain * overall * gainOf(settings.musicVolume), pan }, seconds);
    }

    for (const [name, loop] of this.ambience) {
      loop.follow({ gain: (ambience[name] ?? 0) * overall * gainOf(settings.ambienceVolume), pan: 0 }, seconds);
    }
  }
}
