import { type BotName, BOTS } from '#main/bots/bots';
import { playDay } from '#main/bots/play';
import { summaryOf } from '#main/simulation/views/summary';
import { createWorld, type World } from '#main/simulation/world';
import { writeAtomically } from '#main/storage/atomic-write';
import { causeOf } from '#main/storage/errors';
import { diskFiles } from '#main/storage/files';
import { createSaveFile, encodeSaveFile } from '#main/storage/save-file';
import { encodeWorld, hashOf } from '#main/storage/world-bytes';
import { dayAt, formatTime, TICKS_PER_HOUR, TICKS_PER_REAL_SECOND } from '#shared/clock';
import type { Location } from '#shared/locations';
import { BadInput, readSave } from './input';
import { ExitCode, printJson, printLine, printRecord, printTable, showProgress } from './output';

export interface PlayOptions {
  bot: BotName;
  seed: number;
  site: Location;
  days: number;
  load?: string;
  save?: string;
  json?: boolean;
}

async function save(world: World, bot: BotName, file: string): Promise<void> {
  const [runId, savedAtMs] = [`${bot}-${world.seed}`, Date.now()];
  const header = {
    title: `Played by ${bot}`,
    kind: 'named',
    runId,
    savedAtMs,
    order: savedAtMs,
    summary: summaryOf(world),
  } as const;
  try {
    await writeAtomically(
      diskFiles,
      file,
      encodeSaveFile(await createSaveFile(header, new Uint8Array(), encodeWorld(world))),
    );
  } catch (cause) {
    throw new BadInput(`${file} could not be saved: ${causeOf(cause)}`, { cause });
  }
}

export async function playCommand(options: PlayOptions): Promise<number> {
  const { bot, days, json = false } = options;
  const world =
    options.load === undefined ? createWorld(options.seed, options.site) : (await readSave(options.load)).world;
  const { festival } = world;
  const showClock = (): void => {
    if (world.time % TICKS_PER_HOUR === 0) showProgress(`Day ${dayAt(world.time)}, ${formatTime(world.time)}`);
  };

  const rows = [];
  for (let played = 0; played < days && !festival.shutDown; played++) {
    const { day, peak, deaths, headlinerCrowd } = playDay(world, BOTS[bot], showClock);
    const row = { day, peak, maxAttendeesEver: festival.maxAttendeesEver, deaths, headlinerCrowd };
    showProgress('');
    rows.push(row);
    if (json) printJson(row);
  }
  if (!json && rows.length > 0) {
    printTable([Object.keys(rows[0]), ...rows.map((row) => Object.values(row).map(String))]);
    printLine('');
  }
  if (options.save !== undefined) await save(world, bot, options.save);

  const firstUnlockSeconds =
    festival.firstUnlockTicks === null ? null : festival.firstUnlockTicks / TICKS_PER_REAL_SECOND;
  printRecord(
    {
      outcome: festival.shutDown ? 'shutDown' : 'running',
      day: dayAt(world.time),
      firstUnlockSeconds,
      hash: hashOf(world),
    },
    json,
  );
  return ExitCode.done;
}
