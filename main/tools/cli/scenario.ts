/** The `scenario` subcommand, which plays scenario files to their end. */

import { scoreOf } from '#main/simulation/festival/day';
import { createTour } from '#main/simulation/game/world';
import { BUILT_IN_SCENARIOS } from '#main/storage/built-in-scenarios';
import { decodePlan, MAX_SCENARIO_BYTES } from '#main/storage/scenario-file';
import { type Bot, type BotName, BOTS } from '#main/tools/bots/bots';
import { playTour } from '#main/tools/bots/play';
import { following } from '#main/tools/bots/solution';
import { ThreadPool } from '#main/worker/thread-pool';
import { dayAt, formatTime, TICKS_PER_HOUR } from '#shared/clock';
import type { Plan } from '#shared/scenario/plan';
import { inEnglish } from '#shared/text/translate';
import { BadInput, readInput } from './input';
import { ExitCode, printError, printJson, printTable, showProgress } from './output';

export interface ScenarioOptions {
  all?: boolean;
  bot?: BotName;
  seed?: number;
  threads: number;
  json?: boolean;
}

/** Every file is read before any is played, so that a bad one is not found only after a long wait. */
async function plansIn(files: readonly string[], isAll: boolean): Promise<{ file: string; plan: Plan }[]> {
  if (!isAll && files.length === 0) throw new BadInput('Name a scenario file, or give --all for the game’s own');
  const plans = isAll ? [...BUILT_IN_SCENARIOS.values()] : [];
  for (const file of files) plans.push({ file, plan: await readInput(file, decodePlan, MAX_SCENARIO_BYTES) });
  return plans;
}

function play(file: string, plan: Plan, { bot, seed }: ScenarioOptions, pool: ThreadPool) {
  const world = createTour(file, plan, seed);
  const act: Bot = bot
    ? BOTS[bot]
    : following(plan.solution, ({ day, time, command }, { message }) =>
        printError(`${file}: ${command.type} on day ${day} at ${time} was refused. ${inEnglish(message)}`),
      );
  const { stars, goals } = playTour(world, () => {
    pool.helpWith(world.crowd);
    if (world.time % TICKS_PER_HOUR === 0) showProgress(`${file}: day ${dayAt(world.time)}, ${formatTime(world.time)}`);
    act(world);
  });
  showProgress('');
  return {
    file,
    stars: stars.length,
    goals: goals.map(({ id, isMet }) => ({ id, met: isMet === true })),
    deaths: world.festival.deathCount,
    score: scoreOf(world.festival),
  };
}

export async function scenarioCommand(
  files: string[],
  options: ScenarioOptions,
  helperScript: string,
): Promise<number> {
  const plans = await plansIn(files, options.all === true);
  const pool = new ThreadPool(helperScript, options.threads);
  const rows = [['File', 'Stars', 'Deaths', 'Score', 'Goals missed']];
  for (const { file, plan } of plans) {
    const result = play(file, plan, options, pool);
    const missed = result.goals.filter(({ met }) => !met).map(({ id }) => id);
    rows.push([file, result.stars, result.deaths, result.score, missed.join(', ')].map(String));
    if (options.json) printJson(result);
  }
  pool.dismiss();
  if (!options.json) printTable(rows);
  return ExitCode.done;
}
