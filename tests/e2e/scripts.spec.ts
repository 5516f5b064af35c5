import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { runScript } from '#main/scripting/script';
import { expect, test } from '../support/app';

for (const name of readdirSync(import.meta.dirname).filter((file) => file.endsWith('.e2e'))) {
  test(name, async ({ game }) => {
    expect(await runScript(readFileSync(join(import.meta.dirname, name), 'utf8'), game)).toEqual([]);
  });
}
