/** Threads that help with a crowd's kernels. They make a tick sooner done, and change nothing about how it ends. */

import { availableParallelism } from 'node:os';
import { parentPort, Worker } from 'node:worker_threads';
import type { Crowd } from '#main/simulation/crowd/crowd';
import { type Brief, type Kernels, takeUp } from '#main/simulation/crowd/start-kernels';

/** A third of a tick cannot be shared, so more threads than this would gain next to nothing. */
const MOST_WORTH_HAVING = 8;

/** The simulation's threads, its own included. Where there are more than two cores, one is left to the renderer. */
export const threadsFor = (cores = availableParallelism()): number =>
  cores > 2 ? Math.min(cores - 1, MOST_WORTH_HAVING) : cores;

export class ThreadPool {
  private readonly helpers: Worker[];
  private helped: Kernels | undefined;

  /** `threads` counts the caller's own. `script` has to call `serveAsHelper`. */
  constructor(script: string | URL, threads: number) {
    this.helpers = Array.from({ length: threads - 1 }, () => new Worker(script, { workerData: 'helper' }));
    for (const helper of this.helpers) helper.unref();
  }

  /** Leaves the last crowd for this one. The helpers join in once they are ready, and nothing waits for that. */
  helpWith({ kernels }: Crowd): void {
    if (kernels === this.helped) return;
    this.helped?.board.dismissHelpers();
    this.helped = kernels;
    this.helpers.forEach((helper, index) => helper.postMessage(kernels.briefFor(index + 1)));
  }

  async stop(): Promise<void> {
    this.helped?.board.dismissHelpers();
    await Promise.all(this.helpers.map((helper) => helper.terminate()));
  }
}

export function serveAsHelper(): void {
  parentPort?.on('message', (brief: Brief) => takeUp(brief).board.help());
}
