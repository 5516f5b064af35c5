/** The entry of the thread that plays a day again for a time-lapse. It answers each message with the next frame. */

import { parentPort, workerData } from 'node:worker_threads';
import type { Footage } from './footage';
import { playBack } from './playback';

const frames = playBack(workerData as Footage);
parentPort?.on('message', () => parentPort?.postMessage(frames.next().value));
