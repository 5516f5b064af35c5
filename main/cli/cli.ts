/** The headless subcommands of `encore-valley`. Nothing here needs Electron. */
import { Command, CommanderError } from 'commander';
import { codeOf } from '#main/storage/errors';
import { version } from '../../package.json';
import { BadInput } from './input';
import { inspectCommand } from './inspect';
import { ExitCode, printError } from './output';
import { replayCommand } from './replay';
import { scriptCommand } from './script';

interface OutputOptions {
  json?: boolean;
}

const program = new Command('encore-valley')
  .description('With no subcommand, starts the game. With one, runs the same simulation with no window.')
  .version(version)
  .configureOutput({ outputError: (text) => printError(text.trim()) })
  .exitOverride();

const subcommand = (usage: string, description: string): Command =>
  program.command(usage).description(description).option('--json', 'print JSON Lines and nothing else');

subcommand('script <files...>', 'run .e2e scripts').action(async (files: string[], { json = false }: OutputOptions) => {
  process.exitCode = await scriptCommand(files, json);
});

subcommand('inspect <save>', 'load a save and describe it').action(
  async (file: string, { json = false }: OutputOptions) => {
    process.exitCode = await inspectCommand(file, json);
  },
);

subcommand('replay <file>', 'play a replay, and check that it ends as it did when it was made').action(
  async (file: string, { json = false }: OutputOptions) => {
    process.exitCode = await replayCommand(file, json);
  },
);

// A reader such as `head` may stop listening early, which is no fault.
process.stdout.on('error', (error) => {
  if (codeOf(error) !== 'EPIPE') throw error;
});

program.parseAsync(process.argv.slice(2), { from: 'user' }).catch((error: unknown) => {
  if (error instanceof BadInput) printError(error.message);
  else if (!(error instanceof CommanderError)) throw error;
  process.exitCode = error instanceof CommanderError && error.exitCode === 0 ? ExitCode.done : ExitCode.badInput;
});
