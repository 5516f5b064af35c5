import { resolve } from 'node:path';
import react from '@vitejs/plugin-react';
import { defineConfig } from 'electron-vite';

const at = (path: string): string => resolve(import.meta.dirname, '..', path);

/** Each bundle lists the packages in it, and `set-up/licences.js` joins the lists. */
const LICENCES = { fileName: 'licences.json' };

/** CommonJS, which a sandboxed preload and a worker inside app.asar both need. Every package is bundled in. */
const nodeBundle = (outDir: string, input: Record<string, string>) => ({
  build: {
    outDir: at(outDir),
    externalizeDeps: false,
    license: LICENCES,
    // The subcommands run on the oldest Node that the project supports, as well as on Electron's.
    target: 'node20',
    rolldownOptions: {
      input,
      // Turned into `var`, the simulation's constants would no longer be folded into its loops.
      output: {
        format: 'cjs',
        topLevelVar: false,
        entryFileNames: '[name].cjs',
        chunkFileNames: 'chunks/[name]-[hash].cjs',
      } as const,
    },
  },
});

export default defineConfig({
  main: nodeBundle('out/main', {
    app: at('main/app/app.ts'),
    worker: at('main/worker/worker.ts'),
    'test-worker': at('main/tools/scripting/test-worker.ts'),
    rehearsal: at('main/worker/rehearsal-worker.ts'),
    reel: at('main/worker/reel-worker.ts'),
    helper: at('main/worker/helper-worker.ts'),
    cli: at('main/tools/cli/cli.ts'),
  }),
  preload: nodeBundle('out/preload', { preload: at('main/app/preload.ts') }),
  renderer: {
    root: at('renderer'),
    plugins: [react()],
    build: {
      outDir: at('out/renderer'),
      target: 'chrome146',
      minify: true,
      license: LICENCES,
      // The content policy allows no fonts as data: URLs.
      assetsInlineLimit: 0,
      chunkSizeWarningLimit: 3000,
      rolldownOptions: { input: at('renderer/index.html') },
    },
  },
});
