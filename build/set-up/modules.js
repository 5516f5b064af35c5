/**
 * Compiles the simulation and what it shares to plain modules, file for file, for the tests. Vitest turns every use of an
 * import into a call to a getter, which the simulation's loops cannot afford. Node loads these as they are.
 */

import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from './shell.js';
import { unlessBuilt } from './stamps.js';

const SOURCES = ['shared', join('main', 'simulation')];
const GENERATED = [join('out', 'kernels'), join('out', 'text')];
const ASSEMBLY_SCRIPT = join(ROOT, 'main', 'simulation', 'crowd', 'kernels');
const OUTPUT = join(ROOT, 'out', 'modules');

async function compile() {
  const { build } = await import('vite');
  const input = SOURCES.flatMap((folder) =>
    readdirSync(join(ROOT, folder), { recursive: true, encoding: 'utf8' }).map((name) => join(ROOT, folder, name)),
  ).filter((file) => /(?<!\.d)\.ts$/.test(file) && !file.startsWith(ASSEMBLY_SCRIPT));
  await build({
    root: ROOT,
    logLevel: 'error',
    build: {
      ssr: true,
      outDir: OUTPUT,
      target: 'node20',
      sourcemap: true,
      rolldownOptions: {
        input,
        treeshake: false,
        output: { preserveModules: true, preserveModulesRoot: ROOT, entryFileNames: '[name].js', topLevelVar: false },
      },
    },
  });
}

/** Returns the folder that holds them. */
export async function ensureModules() {
  const inputs = [...SOURCES, ...GENERATED, join('build', 'set-up', 'modules.js'), 'package-lock.json'];
  await unlessBuilt(join('modules', 'built-from'), inputs, compile);
  return OUTPUT;
}
