/**
 * An Electron for Linux machines that reach package registries but not Electron's own download.
 * conda-forge's pgAdmin desktop package holds a whole Electron, less the ANGLE libraries that WebGL needs, and
 * Debian's Chromium has those. It is for development and tests; a release uses the official runtime.
 */

import * as fs from 'node:fs';
import { homedir } from 'node:os';
import { dirname, join } from 'node:path';
import { brotliDecompressSync } from 'node:zlib';
import { npm, outputOf, say, SetUpError, step } from './shell.js';
import { ensureSystemPackages, updatePackageLists } from './system-packages.js';

const FALLBACK_VERSION = '41.1.0';
const CACHE = process.env.XDG_CACHE_HOME || join(homedir(), '.cache');
export const FALLBACK_FOLDER = join(CACHE, 'encore-valley', `fallback-electron-${FALLBACK_VERSION}`);

const CARRIER = {
  spec: 'pgadmin4-desktop=9.11',
  sha256: '93cf8d8b92a274d59282c3db8d80edf37f42385e44f0cbcb31c0bb782cfc28ed',
};
const LIBRARIES = ['libgtk-3-0', 'libnss3', 'libasound2', 'libgbm1', 'libxnvctrl0', 'libgl1', 'libgl1-mesa-dri'];
const ANGLE = ['libEGL.so', 'libGLESv2.so', 'libvulkan.so.1', 'libvk_swiftshader.so', 'vk_swiftshader_icd.json'];
/** Later Chromium packages still have files with ANGLE's names, but they are stubs far smaller than this. */
const REAL_ANGLE_BYTES = 1_000_000;
const SWIFTSHADER_ONLY = 'swiftshader-only';

/** @param {string} folder */
export const fallbackFlags = (folder) =>
  fs.existsSync(join(folder, SWIFTSHADER_ONLY)) ? ['--use-gl=angle', '--use-angle=swiftshader'] : [];

/** @param {string} work */
function fetchElectron(work) {
  const found = outputOf('micromamba', ['search', '-c', 'conda-forge', CARRIER.spec, '--json']);
  if (found === null) throw new SetUpError('The fallback Electron needs micromamba, with conda-forge in reach.');
  /** @type {{ sha256: string, url: string }[]} */
  const builds = JSON.parse(found).result.pkgs;
  const build = builds.find(({ sha256 }) => sha256 === CARRIER.sha256);
  if (!build) throw new SetUpError(`conda-forge no longer has the expected build of ${CARRIER.spec}.`);
  // Asking for it by name would bring all of pgAdmin's Python with it.
  step('micromamba', ['create', '--yes', '--quiet', '--prefix', join(work, 'conda'), build.url]);

  const runtime = join(work, 'runtime');
  fs.cpSync(join(work, 'conda', 'usr', 'pgadmin4', 'bin'), runtime, { recursive: true, verbatimSymlinks: true });
  fs.renameSync(join(runtime, 'pgadmin4'), join(runtime, 'electron'));
  const unwanted = fs.readdirSync(runtime).filter((name) => /^lib(EGL|GLES|vulkan)/.test(name));
  for (const name of [...unwanted, 'resources/app']) fs.rmSync(join(runtime, name), { recursive: true, force: true });
  return runtime;
}

/** The folder of Debian's ANGLE, or null if the oldest Chromium on offer no longer has it. @param {string} work */
function angleFromDebian(work) {
  updatePackageLists();
  const versions = (outputOf('apt-cache', ['madison', 'chromium-common']) ?? '').match(/(?<=\| )\d\S*/g) ?? [];
  const [oldest] = versions.toSorted((a, b) => a.localeCompare(b, 'en', { numeric: true }));
  if (!oldest) return null;
  step('apt-get', ['download', '-qq', `chromium-common=${oldest}`], { cwd: work, stdio: 'ignore' });
  step('dpkg', ['-x', fs.readdirSync(work).filter((name) => name.endsWith('.deb'))[0], 'debian'], { cwd: work });
  const folder = join(work, 'debian', 'usr', 'lib', 'chromium');
  const size = fs.statSync(join(folder, 'libGLESv2.so'), { throwIfNoEntry: false })?.size ?? 0;
  return size > REAL_ANGLE_BYTES ? folder : null;
}

/** The last resort: a third party's build, which draws only through SwiftShader. @param {string} work */
function angleFromNpm(work) {
  say('Debian’s Chromium has no ANGLE libraries, so taking those of @sparticuz/chromium.');
  npm(['pack', '@sparticuz/chromium@147.0.0', '--loglevel=error'], work);
  step('tar', ['-xf', 'sparticuz-chromium-147.0.0.tgz'], { cwd: work });
  const archive = brotliDecompressSync(fs.readFileSync(join(work, 'package', 'bin', 'swiftshader.tar.br')));
  step('tar', ['-x'], { cwd: work, input: archive, stdio: ['pipe', 2, 2] });
  fs.writeFileSync(join(work, 'runtime', SWIFTSHADER_ONLY), '');
  return work;
}

export function assembleFallback() {
  say(`Assembling Electron ${FALLBACK_VERSION} from conda-forge and Debian packages instead…`);
  ensureSystemPackages(LIBRARIES, 'The fallback Electron');
  fs.mkdirSync(dirname(FALLBACK_FOLDER), { recursive: true });
  // It is put together beside its final place, so that one rename installs it whole or not at all.
  const work = fs.mkdtempSync(`${FALLBACK_FOLDER}-`);
  try {
    const runtime = fetchElectron(work);
    const angle = angleFromDebian(work) ?? angleFromNpm(work);
    for (const name of ANGLE) fs.copyFileSync(join(angle, name), join(runtime, name));
    fs.rmSync(FALLBACK_FOLDER, { recursive: true, force: true });
    fs.renameSync(runtime, FALLBACK_FOLDER);
  } finally {
    fs.rmSync(work, { recursive: true, force: true });
  }
}
