import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { ROOT, SetUpError } from './shell.js';
import { unlessBuilt } from './stamps.js';

const SOURCES = join('main', 'simulation', 'crowd', 'kernels');
const TRANSFORM = join('build', 'set-up', 'kernel-transform.js');
/** The file behind `#kernel-bytes`. The WebAssembly is wrapped in a module, so no bundler or test runner needs a loader. */
const OUTPUT = join(ROOT, 'out', 'kernels', 'bytes.ts');

const FLAGS = [
  ['-O3', '--enable', 'simd,threads', '--noAssert', '--uncheckedBehavior', 'always', '--use', 'abort='],
  ['--runtime', 'stub', '--importMemory', '--noExportMemory', '--sharedMemory', '--maximumMemory', '65536'],
  // Warning 112 is about vectors that cross into JavaScript, and none does. Names are kept for profilers.
  ['--disableWarning', '112', '--debug'],
  ['--baseDir', ROOT, '--outFile', 'kernels.wasm'],
].flat();

/** Compiles the simulation's AssemblyScript, which is also what checks its types. */
export const ensureKernels = () =>
  unlessBuilt(join('kernels', 'built-from'), [SOURCES, TRANSFORM, 'package-lock.json'], async () => {
    const { main } = await import('assemblyscript/asc');
    const { KernelTransform } = await import('./kernel-transform.js');
    const { error, stderr } = await main([join(SOURCES, 'index.ts'), ...FLAGS], {
      transforms: [new KernelTransform()],
      writeFile(_name, bytes) {
        mkdirSync(dirname(OUTPUT), { recursive: true });
        writeFileSync(OUTPUT, `export const KERNEL_BYTES = new Uint8Array([${bytes.toString()}]);\n`);
      },
    });
    if (error) throw new SetUpError(`The kernels do not compile.\n${stderr.toString()}`);
  });
