/** The checks that keep the player's text in the catalogue can each fail. */

import { spawnSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { tool } from '../../build/set-up/shell.js';
import { unusedAmong } from '../../build/text/unused.js';
import { ROOT } from '../support/cli';
import { scratchFolder } from '../support/scratch';

const PLAIN = [
  '<p>Hello</p>',
  "<p>{isOpen ? t('gate.open') : 'shut'}</p>",
  '<p>{`${count} fans`}</p>',
  '<input aria-label="Name" />',
  "<a title={isOpen && 'Close'} />",
  "showToast({ text: 'Saved' })",
  "say('Try again')",
];
const FINE = [
  '<p className="empty list">{t(\'load.empty\')}</p>',
  "<p>{kind === 'gate' && count} × {size}</p>",
  "list({ title: 'pause.title', label: `facility.${kind}.title` })",
  "fail(new RangeError('No tool has that key'))",
];

it('finds English in the interface’s code, and leaves ids and class names alone', () => {
  const folder = scratchFolder();
  const config = { jsPlugins: [join(ROOT, 'build/lint/plugin.js')], rules: { 'encore/no-plain-text': 'error' } };
  const lines = [...PLAIN, ...FINE];
  writeFileSync(join(folder, '.oxlintrc.json'), JSON.stringify(config));
  writeFileSync(join(folder, 'screen.tsx'), lines.map((line) => `use(${line});\n`).join(''));

  const [program, ...args] = tool('oxlint');
  const { stdout, status } = spawnSync(program, [...args, '--format=json'], { cwd: folder, encoding: 'utf8' });
  const found = JSON.parse(stdout).diagnostics.filter(({ code }) => code.includes('no-plain-text'));
  expect(found.map(({ labels }) => lines[labels[0].span.line - 1]).toSorted()).toEqual(PLAIN.toSorted());
  expect(status).toBe(1);
});

it('finds a message that is neither quoted nor built by a template', () => {
  const source =
    "t('pause.title'); const KINDS = { gate: 1 }; t(`facility.${kind}.name`); refuse('full'); `refusal.${code}`";
  const used = ['pause.title', 'facility.gate.name', 'refusal.full'];
  const unused = ['pause.resume', 'facility.gate.use', 'facility.moat.name', 'refusal.empty'];
  expect(unusedAmong([...used, ...unused], source)).toEqual(unused);
});
