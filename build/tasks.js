/** What the npm scripts do. Plain JavaScript on Node alone, because it has to run before anything is installed. */

import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { ensureBundle, forgetBundle, VITE_CONFIG } from './set-up/bundle.js';
import { hasDisplay, runOnOwnDisplay } from './set-up/display.js';
import { ensureKernels } from './set-up/kernels.js';
import { ELECTRON_ENV, launch, launchGame } from './set-up/launch.js';
import { ensureMessages } from './set-up/messages.js';
import { ensureModules } from './set-up/modules.js';
import { ensurePackages } from './set-up/packages.js';
import { ensureRuntime } from './set-up/runtime.js';
import { ensureSandbox } from './set-up/sandbox.js';
import { exitWith, ROOT, run, tool } from './set-up/shell.js';

const TYPED_LAYERS = ['.', 'main/simulation', 'main', 'renderer', 'build'];

/** Runs every step even after one fails, so that one run shows everything. @param {(() => Promise<number>)[]} steps */
async function all(steps) {
  let worst = 0;
  for (const step of steps) worst = Math.max(worst, await step());
  return worst;
}

/** @param {string[]} args @param {NodeJS.ProcessEnv} [settings] */
async function vitest(args, settings) {
  const env = { ...process.env, ...settings, ENCORE_MODULES: await ensureModules() };
  return run([...tool('vitest'), 'run', '--config=tests/vitest.config.ts', ...args], { env });
}

/** Takes `--seed`, `--runs` and the names of parsers. @param {string[]} args */
function fuzz(args) {
  const { values, positionals } = parseArgs({
    args,
    options: { seed: { type: 'string' }, runs: { type: 'string' } },
    allowPositionals: true,
  });
  const only = positionals.length > 0 ? [`--testNamePattern=^(${positionals.join('|')})`] : [];
  return vitest(['--mode=fuzz', ...only], { FUZZ_SEED: values.seed, FUZZ_RUNS: values.runs });
}

/** @param {string} project @param {string[]} args */
function playwright(project, args) {
  const env = { ...ELECTRON_ENV, ENCORE_RUNTIME: JSON.stringify(ensureRuntime()) };
  const command = [...tool('@playwright/test', 'playwright'), 'test', '--config=tests/playwright.config.ts'];
  // A virtual display has no GPU, so frame times are measured on the real one if there is one.
  const start = project === 'bench' && hasDisplay ? run : runOnOwnDisplay;
  return start([...command, `--project=${project}`, ...args], { env });
}

/** Bundles one of tests/bench as the game is bundled, and runs it. @param {string} name @param {string[]} args */
async function measure(name, args) {
  const { build } = await import('vite');
  const outDir = join(ROOT, 'out', 'bench', name);
  await build({
    logLevel: 'silent',
    build: {
      ssr: join(ROOT, 'tests', 'bench', `${name}.ts`),
      outDir,
      rolldownOptions: { output: { topLevelVar: false } },
    },
  });
  return run([process.execPath, '--expose-gc', join(outDir, `${name}.js`), ...args]);
}

/** @type {Record<string, (args: string[]) => Promise<number>>} */
const ON_SOURCES = {
  dev(args) {
    const { executable, flags } = ensureRuntime();
    ensureSandbox([executable, ...flags, ...args]);
    forgetBundle();
    const command = [...tool('electron-vite'), 'dev', '--watch', '--config', VITE_CONFIG, '--', ...flags, ...args];
    return run(command, { env: { ...ELECTRON_ENV, ELECTRON_EXEC_PATH: executable } });
  },
  validate: (args) => measure('validate', args),
  bench: (args) => measure('bench', args),
  pacing: (args) => measure('pacing', args),
  levels: (args) => measure('levels', args),
  format: () => run(tool('oxfmt')),
  check: () =>
    all([
      () => run([...tool('oxfmt'), '--check']),
      () => run([...tool('oxlint'), '--deny-warnings']),
      () => run(tool('knip')),
      async () => (await import('./text/unused.js')).checkForUnusedMessages(),
      async () => (await import('./text/translations.js')).checkTranslations(),
      ...TYPED_LAYERS.map((layer) => () => run([...tool('typescript', 'tsc'), '--project', layer])),
    ]),
};

/** @type {typeof ON_SOURCES} */
const ON_BUNDLE = {
  build: () => Promise.resolve(0),
  start: launchGame,
  cli: launch,
  'test:unit': (args) => vitest(args),
  'test:long': (args) => vitest(['--mode=long', ...args]),
  'test:e2e': (args) => playwright('e2e', args),
  'test:packaged': (args) => playwright('packaged', args),
  'test:sitting': (args) => playwright('sitting', args),
  'bench:app': (args) => playwright('bench', args),
  screenshots: (args) => playwright('screenshots', args),
  'test:kills': (args) => vitest(['--mode=kills', ...args]),
  'test:fuzz': fuzz,
  dist: async (args) => (await import('./dist.js')).dist(args),
  test: () => all(['test:unit', 'test:long', 'test:e2e'].map((suite) => () => ON_BUNDLE[suite]([]))),
};

const [name, ...rest] = process.argv.slice(2);
await exitWith(async () => {
  ensurePackages();
  await ensureKernels();
  await ensureMessages();
  if (name in ON_SOURCES) return ON_SOURCES[name](rest);
  await ensureBundle();
  return ON_BUNDLE[name](rest);
});
