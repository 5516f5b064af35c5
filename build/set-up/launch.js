import { join } from 'node:path';
import { hasDisplay } from './display.js';
import { ensureRuntime } from './runtime.js';
import { ensureSandbox } from './sandbox.js';
import { ROOT, run, SetUpError } from './shell.js';

/** An editor's terminal may set this, and it would turn Electron into plain Node. */
export const ELECTRON_ENV = { ...process.env, ELECTRON_RUN_AS_NODE: undefined };

/** `npm run` moves to the package's folder, but paths on the command line are meant from where the user stood. */
const USER_FOLDER = process.cwd() === ROOT ? (process.env.INIT_CWD ?? ROOT) : process.cwd();

/** @param {string[]} args */
export function launchGame(args) {
  const { executable, flags } = ensureRuntime();
  if (!hasDisplay) throw new SetUpError('There is no display to open a window on. For a virtual one, use xvfb-run.');
  const commandLine = [executable, ROOT, ...flags, ...args];
  ensureSandbox(commandLine);
  return run(commandLine, { cwd: USER_FOLDER, env: ELECTRON_ENV });
}

/** The `encore-valley` command: a subcommand or a call for help runs headless, and anything else is the game's. @param {string[]} args */
export function launch(args) {
  const isHeadless = args.length > 0 && (!args[0].startsWith('-') || /^(-h|--help|-V|--version)$/.test(args[0]));
  if (!isHeadless) return launchGame(args);
  return run([process.execPath, join(ROOT, 'out', 'main', 'cli.cjs'), ...args], { cwd: USER_FOLDER });
}
