/** The worker thread's entry: wiring only. */

import { parentPort, workerData } from 'node:worker_threads';
import { createBirpc } from 'birpc';
import { resultOf } from '#main/simulation/game/views/summary';
import { createGameApi, createTestApi, type HostApi, type WorkerOptions } from './api';
import { Loop } from './loop';
import { Publisher } from './publisher';
import { Session } from './session';
import { createShowcase } from './showcase';

const IDLE_BEAT_MS = 500;

const port = parentPort;
if (!port) throw new Error('The simulation must be started as a worker thread');
const { testMode, heartbeat } = workerData as WorkerOptions;

const beat = (): void => void Atomics.add(heartbeat, 0, 1);
setInterval(beat, IDLE_BEAT_MS);

const session: Session = new Session(createShowcase(), true, {
  onChange: beat,
  onEvent(event) {
    if (event.type === 'dayEnded') void host.dayBegan(event.isCampaign);
    if (event.type === 'shutDown' && !session.world.campaign) void host.runEnded(resultOf(session.world, event.cause));
  },
});
const publisher = new Publisher(session);
const loop: Loop = new Loop(session, publisher, (update) => void host.update(update));

const host = createBirpc<HostApi, object>(
  { ...createGameApi(session, publisher), ...(testMode && createTestApi(session, loop)) },
  {
    post: (message) => port.postMessage(message),
    on: (receive) => void port.on('message', receive),
    eventNames: ['update', 'dayBegan', 'runEnded'],
    onFunctionError(error) {
      // A call that throws may have left the world half changed, so the thread goes down and the host says so.
      setImmediate(() => {
        throw error;
      });
    },
  },
);
port.on('message', () => loop.wake());
