/** The `play` subcommand, in which a bot plays for some days and each is reported. */

import type { Campaign } from '#main/simulation/campaign/state';
import { runCommand } from '#main/simulation/game/commands';
import { createGame, type World } from '#main/simulation/game/world';
import { writeAtomically } from '#main/storage/atomic-write';
import { causeOf } from '#main/storage/errors';
import { diskFiles } from '#main/storage/files';
import { encodeHeadlessSave } from '#main/storage/save-file';
import { hashOf } from '#main/storage/world-bytes';
import { type AnyPart, type Bot, type BotName, BOTS, planner } from '#main/tools/bots/bots';
import type { StyleName } from '#main/tools/bots/festival/styles';
import { playDay } from '#main/tools/bots/play';
import { ThreadPool } from '#main/worker/thread-pool';
import { isWon } from '#shared/campaign/acts';
import { dayAt, formatTime, TICKS_PER_HOUR, TICKS_PER_REAL_SECOND } from '#shared/clock';
import type { Location } from '#shared/content/locations';
import { milestoneAt, milestoneName } from '#shared/content/milestones';
import type { Difficulty } from '#shared/content/twists';
import { meanJoyOf, scoreOfDay } from '#shared/festival/records';
import type { WorldSize } from '#shared/grounds/valley';
import type { OpenMode } from '#shared/player/set-up';
import { inEnglish } from '#shared/text/translate';
import { blankYear, deathsIn } from '#shared/town/records';
import { BadInput, readSave } from './input';
import { ExitCode, printJson, printLine, printRecord, printTable, showProgress } from './output';

export interface PlayOptions {
  mode: OpenMode;
  size: WorldSize;
  tickets?: number;
  bot: BotName;
  style?: StyleName;
  without?: AnyPart;
  difficulty?: Difficulty;
  seed: number;
  site: Location;
  days: number;
  threads: number;
  load?: string;
  save?: string;
  json?: boolean;
}

async function save(world: World, bot: BotName, file: string): Promise<void> {
  const about = { title: `Played by ${bot}`, runId: `${bot}-${world.seed}`, savedAtMs: Date.now() };
  try {
    await writeAtomically(diskFiles, file, await encodeHeadlessSave(world, about));
  } catch (cause) {
    throw new BadInput(`${file} could not be saved: ${inEnglish(causeOf(cause))}`, { cause });
  }
}

function botFor({ bot, style, without }: PlayOptions): Bot {
  if (bot === 'planner') return planner(style, without);
  if (style ?? without) throw new BadInput(`--${style ? 'style' : 'without'} is for --bot planner`);
  return BOTS[bot];
}

async function worldFor({ load, mode, seed, site, size, difficulty, tickets }: PlayOptions): Promise<World> {
  if (difficulty && (mode !== 'campaign' || load !== undefined))
    throw new BadInput('--difficulty is for a new campaign');
  const setUp = mode === 'campaign' ? { mode, size, difficulty } : { mode, location: site };
  const world = load === undefined ? createGame(seed, setUp) : (await readSave(load)).world;
  if (tickets === undefined) return world;
  if (!world.campaign) throw new BadInput('--tickets is for a campaign, and this game is Endless');
  if (tickets !== world.campaign.ticketCap) runCommand(world, { type: 'setTicketCap', tickets });
  return world;
}

/** The town's year passes at 06:00. If the festival was shut down before then there was no year, and the counts are 0. */
function campaignFigures({ town, actState, realm }: Campaign, day: number) {
  const year = town.pastYears.at(day) ?? blankYear(day);
  const { births, crimes, crimesResolved, illnesses, fires } = year.tally;
  const { isRerun, crewFromTown, crewHired } = year.festival;
  const population = town.residents.length;
  const milestone = milestoneAt(population);
  return {
    act: actState.currentAct,
    polityRank: realm.polityRank,
    population,
    milestone: inEnglish(milestoneName(milestone)),
    difficulty: milestone.multiplier,
    treasury: town.treasury.coins,
    births,
    residentDeaths: deathsIn(year),
    crimes,
    crimesResolved,
    illnesses,
    fires,
    rerun: isRerun,
    fromTown: Math.round((100 * crewFromTown) / Math.max(1, crewFromTown + crewHired)) / 100,
  };
}

export async function playCommand(options: PlayOptions, helperScript: string): Promise<number> {
  const { bot, days, tickets, json = false } = options;
  const act = botFor(options);
  const world = await worldFor(options);
  const pool = new ThreadPool(helperScript, options.threads);
  const player: Bot = () => {
    pool.helpWith(world.crowd);
    act(world, tickets !== undefined);
  };
  const { festival } = world;
  const showClock = (): void => {
    if (world.time % TICKS_PER_HOUR === 0) showProgress(`Day ${dayAt(world.time)}, ${formatTime(world.time)}`);
  };

  const rows = [];
  for (let played = 0; played < days && !festival.shutDown; played++) {
    const record = playDay(world, player, showClock);
    const { day, peak, deaths, headlinerCrowd } = record;
    const row = {
      day,
      peak,
      maxAttendeesEver: festival.maxAttendeesEver,
      deaths,
      headlinerCrowd,
      score: Math.round(scoreOfDay(record)),
      joy: Math.round(10 * meanJoyOf(record)) / 10,
      ...(world.campaign && campaignFigures(world.campaign, day)),
    };
    showProgress('');
    rows.push(row);
    if (json) printJson(row);
  }
  pool.dismiss();
  if (!json && rows.length > 0) {
    printTable([Object.keys(rows[0]), ...rows.map((row) => Object.values(row).map(String))]);
    printLine('');
  }
  if (options.save !== undefined) await save(world, bot, options.save);

  const firstUnlockSeconds =
    festival.firstUnlockTicks === null ? null : festival.firstUnlockTicks / TICKS_PER_REAL_SECOND;
  printRecord(
    {
      outcome: festival.shutDown ? 'shutDown' : world.campaign && isWon(world.campaign.actState) ? 'won' : 'running',
      day: dayAt(world.time),
      firstUnlockSeconds,
      hash: hashOf(world),
    },
    json,
  );
  return ExitCode.done;
}
