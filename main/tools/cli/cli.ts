/** The headless subcommands of `encore-valley`. Nothing here needs Electron. */

import { join } from 'node:path';
import { Command, CommanderError, InvalidArgumentError, Option } from 'commander';
import { MAX_SEED } from '#main/simulation/core/random';
import { MOST_THREADS } from '#main/simulation/crowd/start-kernels';
import { codeOf } from '#main/storage/errors';
import { ALL_PARTS, BOT_NAMES } from '#main/tools/bots/bots';
import { STYLE_NAMES } from '#main/tools/bots/festival/styles';
import { LOCATIONS } from '#shared/content/locations';
import { DIFFICULTY_IDS } from '#shared/content/twists';
import { WORLD_SIZES } from '#shared/grounds/valley';
import { OPEN_MODES } from '#shared/player/set-up';
import { POLICY_LIMITS } from '#shared/town/town';
import { version } from '../../../package.json';
import { BadInput } from './input';
import { inspectCommand } from './inspect';
import { ExitCode, printError } from './output';
import { playCommand, type PlayOptions } from './play';
import { puzzleCommand } from './puzzle';
import { replayCommand } from './replay';
import { scenarioCommand, type ScenarioOptions } from './scenario';
import { scriptCommand } from './script';
import { walkCommand, type WalkOptions } from './walk';

interface OutputOptions {
  json?: boolean;
}

const HELPER_SCRIPT = join(__dirname, 'helper.cjs');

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

const wholeNumber =
  (most: number, least = 0) =>
  (text: string): number => {
    if (!/^\d+$/.test(text) || Number(text) > most || Number(text) < least)
      throw new InvalidArgumentError(`Expected a whole number from ${least} to ${most}.`);
    return Number(text);
  };

const threadsOption = (): Option =>
  new Option('--threads <number>', 'how many move the crowd; the result is the same')
    .argParser(wholeNumber(MOST_THREADS, 1))
    .default(1);

subcommand('play', 'have a bot play, from 10:00 to 10:00')
  .addOption(new Option('--mode <mode>', 'the game to play').choices(OPEN_MODES).default('endless'))
  .addOption(new Option('--bot <bot>', 'who plays').choices(BOT_NAMES).default('idle'))
  .addOption(new Option('--style <style>', 'how the planner plays').choices(STYLE_NAMES))
  .addOption(new Option('--without <part>', 'a part that the planner leaves at its default').choices(ALL_PARTS))
  .addOption(new Option('--site <site>', 'where a new Endless game is held').choices(LOCATIONS).default('meadow'))
  .addOption(new Option('--size <size>', 'a new campaign’s valley').choices(WORLD_SIZES).default('medium'))
  .addOption(new Option('--difficulty <level>', 'a new campaign’s difficulty').choices(DIFFICULTY_IDS))
  .option('--tickets <number>', 'fix the campaign’s ticket cap', wholeNumber(POLICY_LIMITS.ticketCap))
  .option('--seed <number>', 'a new game’s seed', wholeNumber(MAX_SEED), 1)
  .option('--days <number>', 'how many more days to play', wholeNumber(10_000), 1)
  .addOption(threadsOption())
  .option('--load <file>', 'go on from this save, instead of starting a new game')
  .option('--save <file>', 'save the game here at the end')
  .action(async (options: PlayOptions) => {
    process.exitCode = await playCommand(options, HELPER_SCRIPT);
  });

subcommand('scenario [files...]', 'play the solutions stored in scenario files, or have a bot play them')
  .option('--all', 'the game’s own twelve')
  .addOption(new Option('--bot <bot>', 'who plays, in place of the solution').choices(BOT_NAMES))
  .option('--seed <number>', 'another crowd than the file’s', wholeNumber(MAX_SEED))
  .addOption(threadsOption())
  .action(async (files: string[], options: ScenarioOptions) => {
    process.exitCode = await scenarioCommand(files, options, HELPER_SCRIPT);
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

subcommand('puzzle <levels...>', 'play the solutions stored in supply-run levels').action(
  async (files: string[], { json = false }: OutputOptions) => {
    process.exitCode = await puzzleCommand(files, json);
  },
);

subcommand('walk <scene>', 'run the crowd model on a scene, and write its trajectories')
  .option('--seed <number>', 'varies the people', wholeNumber(MAX_SEED), 1)
  .requiredOption('--out <file>', 'where to write them')
  .action(async (file: string, options: WalkOptions) => {
    process.exitCode = await walkCommand(file, options);
  });

// A reader such as `head` may stop listening early, which is no fault.
process.stdout.on('error', (error) => {
  if (codeOf(error) !== 'EPIPE') throw error;
});

program.parseAsync(process.argv.slice(2), { from: 'user' }).catch((error: unknown) => {
  if (error instanceof BadInput) printError(error.message);
  else if (!(error instanceof CommanderError)) throw error;
  process.exitCode = error instanceof CommanderError && error.exitCode === 0 ? ExitCode.done : ExitCode.badInput;
});
