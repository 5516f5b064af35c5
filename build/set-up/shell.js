/** Runs other programs for the set-up and the npm scripts. */

import { spawn, spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const ROOT = join(dirname(fileURLToPath(import.meta.url)), '..', '..');

export const isRoot = process.getuid?.() === 0;

/** Something that the person at the keyboard has to put right. It is shown without a stack trace. */
export class SetUpError extends Error {}

/** Progress goes to standard error, so that standard output holds nothing but what `--json` prints. @param {string} text */
export const say = (text) => void process.stderr.write(`${text}\n`);

/**
 * Runs a step of the set-up, and throws unless it succeeds.
 * @param {string} command @param {string[]} args @param {import('node:child_process').SpawnSyncOptions} [options]
 */
export function step(command, args, options) {
  const { status, error } = spawnSync(command, args, { cwd: ROOT, stdio: ['ignore', 2, 2], ...options });
  if (status !== 0) throw new SetUpError(`${[command, ...args].join(' ')} failed${error ? `: ${error.message}` : ''}`);
}

/** What a command prints, or null if it fails. @param {string} command @param {string[]} args */
export function outputOf(command, args) {
  const { status, stdout } = spawnSync(command, args, { encoding: 'utf8', maxBuffer: 2 ** 26 });
  return status === 0 ? stdout : null;
}

/** @param {string[]} args @param {string} [cwd] */
export function npm(args, cwd = ROOT) {
  const script = process.env.npm_execpath;
  if (script?.endsWith('npm-cli.js')) step(process.execPath, [script, ...args], { cwd });
  else step('npm', args, { cwd, shell: process.platform === 'win32' });
}

/** A package's command as an argument list, which needs no shell on any system. @param {string} name @param {string} [bin] */
export function tool(name, bin = name) {
  const folder = join(ROOT, 'node_modules', name);
  const manifest = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
  return [process.execPath, join(folder, typeof manifest.bin === 'string' ? manifest.bin : manifest.bin[bin])];
}

/**
 * Hands the terminal to a program, passes on requests to stop, and resolves with its exit code.
 * @param {string[]} commandLine @param {import('node:child_process').SpawnOptions} [options] @returns {Promise<number>}
 */
export function run([command, ...args], options) {
  const child = spawn(command, args, { cwd: ROOT, stdio: 'inherit', ...options });
  const signals = /** @type {const} */ (['SIGINT', 'SIGTERM', 'SIGHUP', 'SIGBREAK']);
  // On Windows `kill` ends a program before it can save. The console tells each of its programs of Ctrl+C, so there it
  // is enough to outlive the child, which would otherwise be ended with its parent.
  /** @param {NodeJS.Signals} signal */
  const forward = (signal) => void (process.platform !== 'win32' && child.kill(signal));
  for (const signal of signals) process.on(signal, forward);
  return new Promise((resolve, reject) => {
    child.on('error', (error) => reject(new SetUpError(`${command} could not be started: ${error.message}`)));
    child.on('exit', (code) => {
      for (const signal of signals) process.off(signal, forward);
      resolve(code ?? 1);
    });
  });
}

/** @param {() => Promise<number> | number} task */
export async function exitWith(task) {
  try {
    process.exitCode = await task();
  } catch (error) {
    if (!(error instanceof SetUpError)) throw error;
    say(error.message);
    process.exitCode = 1;
  }
}
