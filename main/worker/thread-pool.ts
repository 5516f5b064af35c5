/** Threads that help with a crowd's kernels. They make a tick sooner done, and change nothing about how it ends. */

import { availableParallelism } from 'node:os';
import { Worker, workerData } from 'node:worker_threads';
import type { Crowd } from '#main/simulation/crowd/crowd';
import { type Brief, type Kernels, takeUp } from '#main/simulation/crowd/start-kernels';
import { ROWS_IN_TASK } from '#main/simulation/crowd/task-board';

/** A third of a tick cannot be shared, so more threads than this would gain next to nothing. */
const MOST_WORTH_HAVING = 8;

/** The simulation's threads, its own included. Where there are more than two cores, one is left to the renderer. */
export const threadsFor = (cores = availableParallelism()): number =>
  cores > 2 ? Math.min(cores - 1, MOST_WORTH_HAVING) : cores;

export class ThreadPool {
  private helped: Kernels | undefined;

  /** `threads` counts the caller's own. `script` has to call `serveAsHelper`. */
  constructor(
    private readonly script: string | URL,
    private readonly threads: number,
  ) {}

  /**
   * To be called now and then. Helpers start once the crowd is big enough to share, and nothing waits for them. Each crowd
   * gets new ones, since a helper makes no garbage and so would never let go of the last crowd's memory.
   */
  helpWith({ kernels, people }: Crowd): void {
    if (kernels === this.helped) return;
    this.dismiss();
    if (people.count <= ROWS_IN_TASK) return;
    this.helped = kernels;
    for (let thread = 1; thread < this.threads; thread++) {
      new Worker(this.script, { workerData: kernels.briefFor(thread) }).unref();
    }
  }

  /** The helpers' threads end once they have finished the task in hand. */
  dismiss(): void {
    this.helped?.board.dismissHelpers();
    this.helped = undefined;
  }
}

export function serveAsHelper(): void {
  takeUp(workerData as Brief).board.help();
}
