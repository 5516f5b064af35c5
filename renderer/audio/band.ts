import { Howler } from 'howler';
import type { Genre } from '#shared/content/genres';
import { LOOPS, urlOf } from './files';
import type { Music } from './mix';
import { type Section, songOf } from './songs';

const GLIDE_SECONDS = 0.4;
/** A section is sent to the audio thread this long before it is due, so that a slow frame does not leave a gap. */
const AHEAD_SECONDS = 2;
const CROSSFADE_SECONDS = 0.012;
const PAUSE_SECONDS = 2.5;
const SILENT_AFTER_SECONDS = 3;
const MOST_SONGS = 1000;

/** The number of each genre's next song. It starts anywhere, so that each sitting opens differently. */
const nextSongs = new Map<Genre, number>();

function takeNextSong(genre: Genre): ReturnType<typeof songOf> {
  const number = nextSongs.get(genre) ?? Math.floor(MOST_SONGS * Math.random());
  nextSongs.set(genre, number + 1);
  return songOf(number, LOOPS.tunes);
}

/** One stage's music, song after song, as it is heard from some way off. It holds only the stems that its song needs. */
export class Band {
  private readonly volume = new GainNode(Howler.ctx, { gain: 0 });
  private readonly air = new BiquadFilterNode(Howler.ctx, { type: 'lowpass', Q: -3 });
  private readonly panner = new StereoPannerNode(Howler.ctx);
  private stems = new Map<string, AudioBuffer>();
  private waiting: Section[] = [];
  private rate = 1;
  private isLoading = false;
  private wantedAt = Howler.ctx.currentTime;
  /** By the audio clock: when the next section is due, and when each of the last two began and how long its beat is. */
  private dueAt = 0;
  private begun: { at: number; beatSeconds: number; firstBeat: number }[] = [];
  private beats = 0;

  constructor(readonly genre: Genre) {
    this.volume.connect(this.air).connect(this.panner).connect(Howler.masterGain);
  }

  get isOver(): boolean {
    return Howler.ctx.currentTime - this.wantedAt > SILENT_AFTER_SECONDS;
  }

  /** How many beats the player's ear has heard of it. Null until it starts. */
  get beat(): number | null {
    const now = Howler.ctx.currentTime - Howler.ctx.outputLatency;
    const section = this.begun.findLast(({ at }) => at <= now);
    return section ? section.firstBeat + (now - section.at) / section.beatSeconds : null;
  }

  /** Call it several times a second. With no music it fades away. */
  follow(music: Music | undefined): void {
    const now = Howler.ctx.currentTime;
    this.volume.gain.setTargetAtTime(music?.gain ?? 0, now, GLIDE_SECONDS);
    if (!music) return;
    this.wantedAt = now;
    this.air.frequency.setTargetAtTime(music.hertz, now, GLIDE_SECONDS);
    this.panner.pan.setTargetAtTime(music.pan, now, GLIDE_SECONDS);
    if (this.isLoading || this.dueAt - now > AHEAD_SECONDS) return;
    const section = this.waiting.shift();
    if (section) this.play(section, music.hasCrowd);
    else void this.loadSong();
  }

  stop(): void {
    this.panner.disconnect();
  }

  private async loadSong(): Promise<void> {
    const { semitones, sections } = takeNextSong(this.genre);
    const decoded = async (stem: string): Promise<AudioBuffer> =>
      Howler.ctx.decodeAudioData(await (await fetch(urlOf('music', `${this.genre}-${stem}`))).arrayBuffer());
    this.isLoading = true;
    const names = [...new Set(sections.flatMap(({ stems }) => stems))];
    this.stems = new Map(
      await Promise.all(names.map(async (stem) => [stem, this.stems.get(stem) ?? (await decoded(stem))] as const)),
    );
    [this.waiting, this.rate, this.isLoading] = [sections, 2 ** (semitones / 12), false];
  }

  /** With no crowd to sing, the band plays the crowd's chorus itself. */
  private play({ half, stems }: Section, hasCrowd: boolean): void {
    const { seconds: loopSeconds, beats } = LOOPS.music[this.genre];
    const at = Math.max(this.dueAt, Howler.ctx.currentTime + 0.05);
    if (stems.length === 0) return void (this.dueAt = at + PAUSE_SECONDS);
    const seconds = loopSeconds / 2 / this.rate;
    const fader = new GainNode(Howler.ctx, { gain: 0 });
    fader.gain.setValueAtTime(0, at - CROSSFADE_SECONDS).linearRampToValueAtTime(1, at);
    fader.gain.setValueAtTime(1, at + seconds - CROSSFADE_SECONDS).linearRampToValueAtTime(0, at + seconds);
    fader.connect(this.volume);
    for (const stem of new Set(stems.map((each) => (each === 'crowd' && !hasCrowd ? 'band' : each)))) {
      const source = new AudioBufferSourceNode(Howler.ctx, { buffer: this.stems.get(stem), playbackRate: this.rate });
      const start = LOOPS.marginSeconds + (half === 'chorus' ? loopSeconds / 2 : 0);
      source.connect(fader);
      source.start(at - CROSSFADE_SECONDS, start - CROSSFADE_SECONDS * this.rate);
      source.stop(at + seconds);
      source.addEventListener('ended', () => fader.disconnect());
    }
    this.begun = [...this.begun.slice(-1), { at, beatSeconds: (2 * seconds) / beats, firstBeat: this.beats }];
    this.beats += beats / 2;
    this.dueAt = at + seconds;
  }
}
