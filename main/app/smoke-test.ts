/** `--smoke-test`: shows that a shipped binary works, with no test tool's flags or hooks to hide a fault. */

import { setTimeout as sleep } from 'node:timers/promises';
import { app, type BrowserWindow } from 'electron';
import { messageOf } from '#shared/text/errors';
import type { Backstage } from './backstage';

const PATIENCE_MS = 60_000;
const POLL_MS = 200;
const PEOPLE_WANTED = 40;
/** A blank or broken canvas under the HUD has far fewer. */
const LEAST_COLOURS = 50;

async function coloursInTheMiddle({ webContents }: BrowserWindow): Promise<number> {
  const image = await webContents.capturePage();
  const { width, height } = image.getSize();
  const [x, y] = [Math.round(width / 3), Math.round(height / 3)];
  const pixels = new Uint8Array(image.crop({ x, y, width: x, height: y }).toBitmap());
  return new Set(new Uint32Array(pixels.buffer)).size;
}

async function play(window: BrowserWindow, { game, host }: Backstage, doing: (step: string) => void): Promise<void> {
  async function until(step: string, isDone: () => Promise<unknown>): Promise<void> {
    doing(step);
    while (!(await isDone())) await sleep(POLL_MS);
  }
  const inPage = (expression: string) => (): Promise<unknown> => window.webContents.executeJavaScript(expression);

  await until('waiting for the title screen', inPage(`document.querySelector('main') !== null`));
  if (await inPage(`document.querySelector('.no-graphics') !== null`)()) throw new Error('there is no WebGL 2');
  await game.start(1);
  await host.simulation.setSpeed(8);
  await until(
    'waiting for a crowd',
    inPage(`document.querySelector('.attendees strong')?.textContent >= ${PEOPLE_WANTED}`),
  );
  await until('waiting for the scene to be drawn', async () => (await coloursInTheMiddle(window)) >= LEAST_COLOURS);
  doing('saving and loading');
  await game.load(await game.save('named', 'Smoke test'));
}

export async function runSmokeTest(window: BrowserWindow, backstage: Backstage): Promise<void> {
  let step = 'starting';
  try {
    await Promise.race([
      play(window, backstage, (next) => (step = next)),
      sleep(PATIENCE_MS).then(() => Promise.reject(new Error('it took too long'))),
    ]);
    console.log('Smoke test passed');
    app.exit(0);
  } catch (error) {
    console.error(`Smoke test failed while ${step}: ${messageOf(error)}`);
    app.exit(1);
  }
}
