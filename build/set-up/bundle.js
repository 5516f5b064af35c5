/** Bundles the game into out/, if its sources have changed. */

import { join } from 'node:path';
import { gatherLicences } from './licences.js';
import { step, tool } from './shell.js';
import { forgetStamp, unlessBuilt } from './stamps.js';

export const VITE_CONFIG = join('build', 'electron.vite.config.ts');
const INPUTS = [
  'main',
  'renderer',
  'shared',
  'assets',
  join('build', 'text'),
  'package.json',
  'package-lock.json',
  VITE_CONFIG,
];
const STAMP = 'built-from';

export const forgetBundle = () => forgetStamp(STAMP);

export const ensureBundle = () =>
  unlessBuilt(STAMP, INPUTS, () => {
    const [node, ...electronVite] = tool('electron-vite');
    step(node, [...electronVite, 'build', '--config', VITE_CONFIG, '--logLevel', 'warn']);
    gatherLicences();
  });
