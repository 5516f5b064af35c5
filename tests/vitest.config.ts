import { existsSync } from 'node:fs';
import { join, relative } from 'node:path';
import { defineConfig } from 'vitest/config';

const ROOT = join(import.meta.dirname, '..');
/** Set by the npm scripts, once `build/set-up/modules.js` is up to date. Without it the sources are run, more slowly. */
const MODULES = process.env.ENCORE_MODULES;

/** Sends the import of a source file to its compiled twin, if it has one. */
const compiledTwins = {
  name: 'compiled-twins',
  enforce: 'pre',
  async resolveId(source, importer) {
    const resolved = await this.resolve(source, importer);
    if (!resolved?.id.endsWith('.ts')) return resolved;
    const twin = join(MODULES, relative(ROOT, resolved.id)).replace(/\.ts$/, '.js');
    return existsSync(twin) ? twin.replaceAll('\\', '/') : resolved;
  },
};

/** By mode. The long tests include the fuzzer's quick form. */
const FOLDERS = { kills: ['kills'], fuzz: ['fuzz'], long: ['long', 'fuzz'] };

export default defineConfig(({ mode }) => ({
  plugins: MODULES ? [compiledTwins] : [],
  test: {
    include: (FOLDERS[mode] ?? ['unit']).map((folder) => `tests/${folder}/**/*.test.ts`),
    // These run shell scripts that only Linux is given.
    exclude: process.platform === 'linux' ? [] : ['**/*.linux.test.ts'],
    setupFiles: ['tests/support/properties.ts'],
    server: { deps: { external: [/\/out\/modules\//] } },
    testTimeout: 180_000,
    maxWorkers: 2,
    isolate: false,
  },
}));
