import { Worker } from 'node:worker_threads';
import { type BirpcReturn, createBirpc } from 'birpc';
import type { Update } from '#shared/snapshot';
import type { GameApi, HostApi, TestApi, WorkerOptions } from './api';

const CALL_TIMEOUT_MS = 120_000;

export type Simulation = BirpcReturn<GameApi & TestApi, HostApi>;

export interface HostListener {
  onUpdate(update: Update): void;
  onFailure(error: Error): void;
}

/** Owns the simulation's thread, from the main process. */
export class SimulationHost {
  readonly simulation: Simulation;
  private readonly worker: Worker;

  constructor(script: string, options: WorkerOptions, listener: HostListener) {
    const worker = new Worker(script, { workerData: options });
    this.worker = worker;
    this.simulation = createBirpc<GameApi & TestApi, HostApi>(
      { update: (update) => listener.onUpdate(update) },
      {
        post: (message) => worker.postMessage(message),
        on: (receive) => void worker.on('message', receive),
        timeout: CALL_TIMEOUT_MS,
      },
    );
    worker.on('error', (error) => {
      this.simulation.$close(error);
      listener.onFailure(error);
    });
  }

  async stop(): Promise<void> {
    await this.worker.terminate();
  }
}
