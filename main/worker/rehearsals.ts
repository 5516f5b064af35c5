import { Worker } from 'node:worker_threads';
import type { Rehearsal } from '#shared/protocol/notices';
import { problemOf } from '#shared/text/errors';

/** Runs at most one rehearsal at a time, in a thread of its own. */
export class Rehearsals {
  latest: Rehearsal = { state: 'none' };
  private worker: Worker | null = null;

  constructor(
    private readonly script: string,
    private readonly onChange: (rehearsal: Rehearsal) => void,
  ) {}

  start(state: Uint8Array): void {
    this.cancel();
    const worker = new Worker(this.script, { workerData: state });
    this.worker = worker;
    // A cancelled thread may still have messages on their way.
    const report = (rehearsal: Rehearsal): void => {
      if (this.worker === worker) this.onChange((this.latest = rehearsal));
    };
    worker.on('message', report);
    worker.on('error', (error) => report({ state: 'failed', problem: problemOf(error) }));
    report({ state: 'running', percent: 0 });
  }

  /** Also forgets a finished one. */
  cancel(): void {
    void this.worker?.terminate();
    this.worker = null;
    this.onChange((this.latest = { state: 'none' }));
  }
}
