import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { build } from 'vite';
import { expect, it } from 'vitest';
import { diskFiles } from '#main/storage/files';
import { SaveStore } from '#main/storage/save-store';
import { decodeWorld } from '#main/storage/world-bytes';
import { ROOT } from '../support/cli';
import { scratchFolder } from '../support/scratch';

const KILLS = 200;

it(`loses no reported save to ${KILLS} real kills`, { timeout: 900_000 }, async () => {
  const outDir = join(ROOT, 'out', 'kills');
  await build({ logLevel: 'warn', build: { ssr: join(import.meta.dirname, 'saver.ts'), outDir } });
  const folder = scratchFolder();
  let [next, midWrite] = [0, 0];

  for (let kill = 0; kill < KILLS; kill++) {
    const saver = spawn(process.execPath, [join(outDir, 'saver.js'), folder, String(next)], {
      stdio: ['ignore', 'pipe', 'inherit'],
    });
    let printed = '';
    saver.stdout.on('data', (text) => (printed += text));
    await once(saver.stdout, 'data');
    await sleep(Math.random() * 40);
    // Most of a save is compression, so every other kill waits for the moment that a file is being written.
    const isWriting = () => readdirSync(folder).some((name) => name.endsWith('.partial'));
    if (kill % 2 === 0) for (let tries = 0; tries < 50_000 && !isWriting(); tries++);
    saver.kill('SIGKILL');
    await once(saver, 'close');
    midWrite += isWriting();

    const reported = Number(printed.trim().split('\n').at(-1));
    const store = new SaveStore(diskFiles, folder);
    const { saves, damaged } = await store.list();
    const numbers = await Promise.all(
      saves.map(({ id }) => store.open(id, ({ state }) => decodeWorld(state).festival.maxAttendeesEver)),
    );
    expect(damaged).toEqual([]);
    expect([reported, reported + 1]).toContain(numbers[0]);
    next = reported + 2;
  }
  console.log(`${midWrite} of ${KILLS} kills left a partial file`);
  expect(midWrite).toBeGreaterThan(0);
});
