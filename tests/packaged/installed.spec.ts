import { execFileSync } from 'node:child_process';
import { mkdirSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, runtime, test } from '../support/app';
import { ROOT } from '../support/cli';
import { npm, smokeTest } from './programs';

const SOURCES = {
  'its npm tarball'(folder) {
    npm(['pack', `--pack-destination=${folder}`], ROOT);
    return `./../${readdirSync(folder).find((name) => name.endsWith('.tgz'))}`;
  },
  'a local git URL': () => `git+${pathToFileURL(ROOT)}`,
};

for (const [source, prepare] of Object.entries(SOURCES)) {
  test(`installed from ${source}, encore-valley starts the game and runs subcommands`, async ({ folder }) => {
    const project = join(folder, 'another project');
    mkdirSync(project);
    writeFileSync(join(project, 'package.json'), '{ "private": true }');
    npm(['install', '--prefer-offline', prepare(folder)], project);

    const command = join(
      project,
      'node_modules',
      '.bin',
      process.platform === 'win32' ? 'encore-valley.cmd' : 'encore-valley',
    );
    const options = { cwd: project, encoding: 'utf8', shell: process.platform === 'win32' };
    writeFileSync(join(project, 'a.e2e'), 'wait 100\nassert_agent_count gt 0');
    expect(JSON.parse(execFileSync(command, ['script', '--json', 'a.e2e'], options))).toEqual({
      file: 'a.e2e',
      passed: true,
      failures: [],
    });
    const env = { ...process.env, ELECTRON_OVERRIDE_DIST_PATH: runtime().folder };
    expect(smokeTest(command, [], { ...options, env })).toEqual({ status: 0, verdict: 'Smoke test passed' });
  });
}
