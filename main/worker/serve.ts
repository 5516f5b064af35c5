import { parentPort, workerData } from 'node:worker_threads';
import { createBirpc } from 'birpc';
import { resultOf } from '#main/simulation/game/views/summary';
import { createShowcase } from '#main/simulation/game/world';
import { createGameApi, type HostApi, type WorkerOptions } from './api';
import { Loop } from './loop';
import { Publisher } from './publisher';
import { Session } from './session';
import { ThreadPool, threadsFor } from './thread-pool';
import { tourResultOf } from './tour-result';

const IDLE_BEAT_MS = 500;

/** Wires a session to this thread's port, and runs it. `moreApi` adds to what the main process may ask. */
export function serve<Served extends Session>(
  Kind: new (...parts: ConstructorParameters<typeof Session>) => Served,
  moreApi?: (session: Served) => object,
): void {
  const port = parentPort;
  if (!port) throw new Error('The simulation must be started as a worker thread');

  const { heartbeat, helperScript } = workerData as WorkerOptions;
  const beat = (): void => void Atomics.add(heartbeat, 0, 1);
  setInterval(beat, IDLE_BEAT_MS);

  const pool = new ThreadPool(helperScript, threadsFor());
  const session: Served = new Kind(createShowcase(), true, {
    onChange() {
      beat();
      pool.helpWith(session.world.crowd);
    },
    onEvent(event) {
      const { scenario, festival, tour } = session.world;
      if (event.type === 'dayEnded') void host.dayBegan(scenario.rules.keepsMornings && !festival.shutDown);
      if (event.type !== 'shutDown') return;
      if (scenario.rules.isRanked) void host.runEnded(resultOf(session.world, event.cause));
      if (event.cause === 'finished' && tour) void host.scenarioEnded(tourResultOf(session, tour));
    },
  });
  const publisher = new Publisher(session);
  const loop: Loop = new Loop(session, publisher, (update) => void host.update(update));

  const host = createBirpc<HostApi, object>(
    { ...createGameApi(session, publisher), ...moreApi?.(session) },
    {
      post: (message) => port.postMessage(message),
      on: (receive) => void port.on('message', receive),
      eventNames: ['update', 'dayBegan', 'runEnded', 'scenarioEnded'],
      onFunctionError(error) {
        // A call that throws may have left the world half changed, so the thread goes down and the host says so.
        setImmediate(() => {
          throw error;
        });
      },
    },
  );
  port.on('message', () => loop.wake());
}
