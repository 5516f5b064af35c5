import { readdirSync, readFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import { runScript } from '#main/tools/scripting/script';
import { expect, test } from '../support/app';
import { RELEASED_SCRIPTS } from '../support/release';

test.use({ fillsPixels: false });

const own = readdirSync(import.meta.dirname)
  .filter((name) => name.endsWith('.e2e'))
  .map((name) => join(import.meta.dirname, name));

// A released script that is still among our own, word for word, need not run twice.
const fileBySource = new Map([...RELEASED_SCRIPTS, ...own].map((file) => [readFileSync(file, 'utf8'), file]));

for (const [source, file] of fileBySource) {
  test(relative(import.meta.dirname, file), async ({ game }) => {
    expect(await runScript(source, game)).toEqual([]);
  });
}
