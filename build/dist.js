/** `npm run dist`: builds each target that this machine can, and says why it could not build the others. */

import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ensureRuntime } from './set-up/runtime.js';
import { outputOf, ROOT, say, SetUpError, tool } from './set-up/shell.js';
import { ensureSystemPackages } from './set-up/system-packages.js';

const SYSTEMS = /** @type {Record<string, { name: string, flag: string }>} */ ({
  win32: { name: 'Windows', flag: '--win' },
  darwin: { name: 'macOS', flag: '--mac' },
  linux: { name: 'Linux', flag: '--linux' },
});

/** Puts a script that checks the sandbox where the program would be, and the program beside it. */
const BEHIND_A_SCRIPT = [
  '--config.linux.executableName=encore-valley-bin',
  '--config.linux.extraFiles.from=build/set-up/linux',
  '--config.linux.extraFiles.to=.',
];

const TARGETS = [
  { name: 'nsis', platform: 'win32', options: ['--x64'] },
  { name: 'dmg', platform: 'darwin', options: ['--arm64', '--x64'] },
  { name: 'tar.gz', platform: 'linux', options: BEHIND_A_SCRIPT },
  { name: 'AppImage', platform: 'linux', options: [] },
  { name: 'deb', platform: 'linux', options: [] },
];
/** The unpacked app, for tests. It is built only when asked for. */
const UNPACKED = { name: 'dir', platform: process.platform, options: [] };

/** A package on anything but the official runtime says so in its name. @param {import('./set-up/runtime.js').Runtime} runtime */
function optionsFor({ isOfficial, folder, executable }) {
  if (isOfficial) return [];
  const env = { ...process.env, ELECTRON_RUN_AS_NODE: '1' };
  const version = spawnSync(executable, ['-p', 'process.versions.electron'], { env, encoding: 'utf8' }).stdout.trim();
  return [
    `--config.electronDist=${folder}`,
    `--config.electronVersion=${version}`,
    '--config.artifactName=encore-valley-${version}-${os}-${arch}-fallback-runtime.${ext}',
  ];
}

/** A deb must name a home page. Until the project has one of its own, that is where its source is kept. */
function homePageOptions() {
  const { homepage } = JSON.parse(readFileSync(join(ROOT, 'package.json'), 'utf8'));
  const { GITHUB_SERVER_URL: server, GITHUB_REPOSITORY: repository } = process.env;
  return homepage
    ? []
    : [`--config.extraMetadata.homepage=${server ? `${server}/${repository}` : 'https://localhost/'}`];
}

/** Offline, electron-builder cannot download its own archiver, so it is pointed at the one installed on the system. */
function archiverEnv() {
  if (outputOf('sh', ['-c', 'command -v 7za']) === null) ensureSystemPackages(['p7zip-full'], 'A tar.gz');
  return { ELECTRON_BUILDER_7ZIP_PATH: outputOf('sh', ['-c', 'command -v 7za'])?.trim() };
}

/** Returns why it failed, or null. @param {typeof TARGETS[0]} target @param {import('./set-up/runtime.js').Runtime} runtime */
function build({ name, platform, options }, runtime) {
  if (platform !== process.platform) return `it has to be built on ${SYSTEMS[platform].name}`;
  say(`Building ${name}…`);
  const [node, ...builder] = tool('electron-builder');
  const args = [
    SYSTEMS[platform].flag,
    name,
    ...options,
    ...optionsFor(runtime),
    ...homePageOptions(),
    '--publish=never',
  ];
  const env = { ...process.env, ...(name === 'tar.gz' && !runtime.isOfficial && archiverEnv()) };
  const { status, stdout, stderr } = spawnSync(node, [...builder, ...args], { cwd: ROOT, env, encoding: 'utf8' });
  if (status === 0) return null;
  const log = stdout + stderr;
  if (/ENOTFOUND|EAI_AGAIN|ECONNREFUSED|fetch failed|no such host/.test(log))
    return 'its tools could not be downloaded';
  say(log);
  return 'electron-builder failed, as shown above';
}

/** Fails if nothing was built, or if a target that was asked for by name was not. @param {string[]} names */
export function dist(names) {
  const known = [...TARGETS, UNPACKED];
  const unknown = names.find((name) => !known.some((target) => target.name === name));
  if (unknown)
    throw new SetUpError(`Unknown target ${unknown}. There are: ${known.map(({ name }) => name).join(', ')}`);

  const runtime = ensureRuntime();
  const wanted = names.length > 0 ? known.filter(({ name }) => names.includes(name)) : TARGETS;
  const results = wanted.map((target) => ({ name: target.name, problem: build(target, runtime) }));
  for (const { name, problem } of results)
    console.log(`${name.padEnd(10)}${problem ? `not built: ${problem}` : 'built, in dist/'}`);
  const built = results.filter(({ problem }) => !problem).length;
  return built > 0 && (names.length === 0 || built === results.length) ? 0 : 1;
}
