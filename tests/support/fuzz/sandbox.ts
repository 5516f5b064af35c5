/** Tries inputs in another process, under caps on time and memory. */

import { fork } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { build } from 'vite';
import { ROOT } from '../cli';

/** Two folders below the root, as `cli.ts` is, so that the bundle finds the same `ROOT`. */
export const FUZZ_FOLDER = join(ROOT, 'out', 'fuzz');

/** Far more than any input needs, even on a busy machine. They catch hangs and blow-ups, and say nothing of speed. */
export const CAPS = { seconds: 20, heapMegabytes: 512, megabytes: 1024 };

export const buildSandbox = () =>
  build({
    logLevel: 'error',
    build: {
      ssr: join(import.meta.dirname, 'child.ts'),
      outDir: FUZZ_FOLDER,
      emptyOutDir: false,
      rolldownOptions: { output: { topLevelVar: false, chunkFileNames: 'part-[name].js' } },
    },
  });

export class Sandbox {
  child = null;

  constructor(caps = CAPS) {
    this.caps = caps;
  }

  /** Resolves with `loaded` or `refused`. Anything else is a fault, and the next input gets a new process. */
  async outcomeOf(parser, bytes) {
    const { seconds, heapMegabytes, megabytes } = this.caps;
    const child = (this.child ??= fork(join(FUZZ_FOLDER, 'child.js'), {
      execArgv: [`--max-old-space-size=${heapMegabytes}`],
      serialization: 'advanced',
      stdio: ['ignore', 'ignore', 'ignore', 'ipc'],
    }));
    let watchdog;
    const reply = await new Promise((resolve) => {
      watchdog = setTimeout(() => resolve({ fault: `It took over ${seconds} s` }), seconds * 1000);
      child.once('exit', (code, signal) =>
        resolve({
          fault: `The process ended (${signal ?? code}), as it does when its heap passes ${heapMegabytes} MB`,
        }),
      );
      child.once('message', resolve).send({ parser, bytes });
    });
    clearTimeout(watchdog);
    child.removeAllListeners('exit');
    // Typed arrays are outside the heap, so the process's peak is checked as well.
    const fault = reply.megabytes > megabytes ? `It took over ${megabytes} MB of memory` : reply.fault;
    if (!fault) return reply.outcome;
    await this.close();
    throw new Error(fault);
  }

  async close() {
    const { child } = this;
    this.child = null;
    if (child?.kill('SIGKILL')) await once(child, 'exit');
  }
}
