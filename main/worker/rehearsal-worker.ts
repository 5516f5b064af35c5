/** The entry of the thread that runs one rehearsal. It is given a world as bytes, and so cannot touch the real one. */

import { parentPort, workerData } from 'node:worker_threads';
import { rehearse } from '#main/simulation/game/rehearsal';
import { nightPrint } from '#main/simulation/game/views/night-print';
import { decodeWorld } from '#main/storage/world-bytes';
import type { Rehearsal } from '#shared/protocol/notices';

const send = (rehearsal: Rehearsal): void => parentPort?.postMessage(rehearsal);

const copy = decodeWorld(workerData as Uint8Array);
const printAtStart = nightPrint(copy);
let percent = 0;
const report = rehearse(copy, (share) => {
  if (Math.floor(share * 100) > percent) send({ state: 'running', percent: (percent = Math.floor(share * 100)) });
});
send({ state: 'done', report, nightPrint: printAtStart });
