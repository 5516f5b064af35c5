/** Saves over and over until it is killed, and prints the number of each save once it has been reported safe. */

import { writeSync } from 'node:fs';
import { createWorld } from '#main/simulation/game/world';
import { diskFiles } from '#main/storage/files';
import { SaveStore } from '#main/storage/save-store';
import { newSave } from '../support/saves';

const [folder, first] = process.argv.slice(2);
const store = new SaveStore(diskFiles, folder);
const world = createWorld(1);
await store.sweep();
let namedId = (await store.list()).saves.find(({ kind }) => kind === 'named')?.id;
for (let number = Number(first); ; number++) {
  world.festival.maxAttendeesEver = number;
  if (number % 2 === 0) namedId = await store.write(newSave(world, 'Named'), namedId);
  else await store.write(newSave(world, 'Auto', 'auto'));
  writeSync(1, `${number}\n`);
}
