import { Worker } from 'node:worker_threads';
import { type BirpcReturn, createBirpc } from 'birpc';
import { PlayerError } from '#shared/text/errors';
import { message } from '#shared/text/message';
import type { GameApi, HostApi, WorkerOptions } from './api';

/** The watchdog counts its own checks rather than the time, so a laptop's sleep does not look like a hang. */
const CHECK_EVERY_MS = 1000;
const SILENT_CHECKS_ALLOWED = 8;

export type Simulation = BirpcReturn<GameApi, HostApi>;

export interface HostListener extends HostApi {
  /** The thread threw, hung or ended. Its game is gone, and every call to it has failed. */
  failed(error: Error): void;
}

/** Owns the simulation's thread from the main process, and watches over it. */
export class SimulationHost {
  /** Replaced by `restart`, so do not keep it. */
  simulation: Simulation;

  constructor(
    private readonly scripts: { workerScript: string; helperScript: string },
    private readonly listener: HostListener,
  ) {
    this.simulation = this.spawn();
  }

  restart(): void {
    this.simulation = this.spawn();
  }

  private spawn(): Simulation {
    const heartbeat = new Int32Array(new SharedArrayBuffer(4));
    const workerData: WorkerOptions = { heartbeat, helperScript: this.scripts.helperScript };
    const worker = new Worker(this.scripts.workerScript, { workerData });
    const simulation = createBirpc<GameApi, HostApi>(this.listener, {
      post: (data) => worker.postMessage(data),
      on: (receive) => void worker.on('message', receive),
      // The watchdog is the timeout: it fails every open call at once.
      timeout: -1,
    });

    const fail = (error: Error): void => {
      if (simulation.$closed) return;
      clearInterval(watchdog);
      simulation.$close(new PlayerError(message('cause.simulationStopped')));
      void worker.terminate();
      this.listener.failed(error);
    };
    let silentChecks = 0;
    const watchdog = setInterval(() => {
      silentChecks = Atomics.exchange(heartbeat, 0, 0) === 0 ? silentChecks + 1 : 0;
      if (silentChecks > SILENT_CHECKS_ALLOWED) fail(new PlayerError(message('stoppage.hung')));
    }, CHECK_EVERY_MS);
    worker.on('error', fail);
    worker.on('exit', (code) => fail(new PlayerError(message('stoppage.ended', { code }))));
    return simulation;
  }
}
