import { execFileSync, spawnSync } from 'node:child_process';
import { runtime } from '../support/app';

export const npm = (args, cwd) =>
  execFileSync(process.execPath, [process.env.npm_execpath, ...args], { cwd, encoding: 'utf8', stdio: 'pipe' });

export function smokeTest(command, args, options = {}) {
  const { status, stdout, stderr } = spawnSync(command, [...args, ...runtime().flags, '--smoke-test'], {
    encoding: 'utf8',
    timeout: 120_000,
    ...options,
  });
  return { status, verdict: `${stdout}${stderr}`.match(/Smoke test .*/)?.[0] };
}
