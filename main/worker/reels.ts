import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import { dayAt } from '#shared/clock';
import type { Reel } from '#shared/player/pictures';
import type { Snapshot } from '#shared/protocol/snapshot';
import { PlayerError } from '#shared/text/errors';
import { message } from '#shared/text/message';
import type { Footage } from './footage';

/** Plays at most one day again at a time, in a thread of its own. */
export class Reels {
  private reel: { worker: Worker; ending: AbortController } | null = null;

  constructor(private readonly script: string) {}

  open(footage: Footage | null): Reel {
    this.close();
    if (!footage) throw new PlayerError(message('failure.noDayToFilm'));
    const [worker, ending] = [new Worker(this.script, { workerData: footage }), new AbortController()];
    worker.on('error', (error) => ending.abort(error));
    this.reel = { worker, ending };
    return { day: dayAt(footage.times[0]), frames: footage.times.length };
  }

  /** Fails if the reel is closed meanwhile, or has no more frames. */
  async nextFrame(): Promise<Snapshot> {
    const { reel } = this;
    reel?.worker.postMessage(null);
    const [snapshot] = reel ? ((await once(reel.worker, 'message', { signal: reel.ending.signal })) as Snapshot[]) : [];
    if (!snapshot) throw new PlayerError(message('failure.noDayToFilm'));
    return snapshot;
  }

  close(): void {
    this.reel?.ending.abort();
    void this.reel?.worker.terminate();
    this.reel = null;
  }
}
