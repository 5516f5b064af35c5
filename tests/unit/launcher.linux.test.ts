/** The launcher and the tar.gz's script, on systems that are faked by the programs on their PATH. */

import { spawnSync } from 'node:child_process';
import { cpSync, mkdirSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { ROOT } from '../support/cli';
import { scratchFolder } from '../support/scratch';

const UBUNTU_24 = { id: 'echo 1000', unshare: 'exit 1', stat: 'echo 1000 755', grep: 'exit 1' };

/** A folder of fake programs, each a line of shell, and a way to run a command that finds them first. */
function systemWith(programs) {
  const folder = join(scratchFolder(), "Zoë's games");
  mkdirSync(folder);
  for (const [name, line] of Object.entries(programs))
    writeFileSync(join(folder, name), `#!/bin/sh\n${line}\n`, { mode: 0o755 });
  const run = ([command, ...args], env = {}) =>
    spawnSync(command, args, { cwd: ROOT, encoding: 'utf8', env: { PATH: `${folder}:${process.env.PATH}`, ...env } });
  return { folder, run };
}

const inNode = (source) => [process.execPath, '--input-type=module', '--eval', source];

const STARTERS = {
  'the tar.gz'(programs) {
    const { folder, run } = systemWith({ ...programs, 'encore-valley-bin': 'echo started "$@"' });
    cpSync(join(ROOT, 'build', 'set-up', 'linux'), folder, { recursive: true });
    const link = join(folder, '..', 'play');
    symlinkSync(join(folder, 'encore-valley'), link);
    return { folder, run, start: (...args) => run([link, ...args]) };
  },
  'npm start'(programs) {
    const { folder, run } = systemWith({ ...programs, electron: 'shift; echo started "$@"' });
    const asPlayer = ['--import', 'data:text/javascript,process.getuid = () => 1000'];
    const env = { DISPLAY: ':0', ELECTRON_OVERRIDE_DIST_PATH: folder };
    return {
      folder,
      run,
      start: (...args) => run([process.execPath, ...asPlayer, 'build/encore-valley.js', ...args], env),
    };
  },
};

describe.each(Object.entries(STARTERS))('%s', (_name, installOn) => {
  test('says why the sandbox cannot start, with a remedy that can be pasted', () => {
    const { folder, run, start } = installOn({ ...UBUNTU_24, sudo: 'printf "%s|" "$@"' });
    const { status, stdout, stderr } = start();
    expect([status, stdout]).toEqual([1, '']);
    expect(stderr).toContain('user namespaces');
    const helper = join(folder, 'chrome-sandbox');
    expect(run(['sh', '-c', stderr.match(/sudo .*/)[0]]).stdout).toBe(`chown|root|${helper}|chmod|4755|${helper}|`);
  });

  test.each([
    ['user namespaces', { unshare: 'exit 0' }],
    ['a setuid helper', { stat: 'echo 0 4755' }],
    ['an AppArmor profile', { grep: 'exit 0' }],
  ])('starts in the sandbox, given %s', (_means, change) => {
    const { start } = installOn({ ...UBUNTU_24, ...change });
    expect(start('--language=en')).toMatchObject({ status: 0, stdout: 'started --language=en\n', stderr: '' });
  });

  test('starts without it if asked to', () => {
    expect(installOn(UBUNTU_24).start('--no-sandbox')).toMatchObject({ status: 0, stdout: 'started --no-sandbox\n' });
  });
});

test('window tests get an X display of their own on a Wayland desktop', () => {
  const { run } = systemWith({ xauth: '', 'xvfb-run': 'echo "$XDG_SESSION_TYPE ${WAYLAND_DISPLAY-none} $3"' });
  const source = `
    import { runOnOwnDisplay } from './build/set-up/display.js';
    await runOnOwnDisplay(['true'], { env: process.env });`;
  const desktop = { DISPLAY: ':0', WAYLAND_DISPLAY: 'wayland-0', XDG_SESSION_TYPE: 'wayland' };
  expect(run(inNode(source), desktop).stdout).toBe('x11 none true\n');
});

test.each([
  ['is passed on to the game on Linux', 'linux', 100, 1],
  ['leaves the game to finish on Windows, where passing it on would kill it', 'win32', 0.5, 0],
])('Ctrl+C %s', (_what, platform, seconds, status) => {
  const source = `
    import { run } from './build/set-up/shell.js';
    Object.defineProperty(process, 'platform', { value: '${platform}' });
    const ended = run(['sleep', '${seconds}']);
    process.kill(process.pid, 'SIGINT');
    console.log(await ended);`;
  expect(systemWith({}).run(inNode(source)).stdout).toBe(`${status}\n`);
});
