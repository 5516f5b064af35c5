/** The `inspect` subcommand, which loads a save and describes it. */

import { summaryOf } from '#main/simulation/game/views/summary';
import { hashOf } from '#main/storage/world-bytes';
import { dayAt } from '#shared/clock';
import { readSave } from './input';
import { ExitCode, printRecord } from './output';

export async function inspectCommand(file: string, json: boolean): Promise<number> {
  const { formatVersion, world } = await readSave(file);
  const { mode, time, attendees, maxAttendeesEver } = summaryOf(world);
  printRecord({ formatVersion, mode, day: dayAt(time), attendees, maxAttendeesEver, hash: hashOf(world) }, json);
  return ExitCode.done;
}
