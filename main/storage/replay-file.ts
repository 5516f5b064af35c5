/** A replay: a start state, the commands given, and the hash that they led to. */

import { z } from 'zod';
import { commandSchema } from '#main/simulation/game/commands';
import { RULES_VERSION } from '#main/simulation/game/tick';
import { TICKS_PER_DAY } from '#shared/clock';
import { countSchema } from '#shared/festival/records';
import { longList } from '#shared/long-list';
import { message } from '#shared/text/message';
import { compress, decompress, openContainer, sealContainer } from './container';
import { decodeDocument, encodeDocument } from './document';
import { BadFileError } from './errors';
import { FORMAT_VERSION } from './migrations';
import { decodeWorld } from './world-bytes';

export const REPLAY_EXTENSION = '.evreplay';
const MAX_DAYS = 1000;

const headerSchema = z.object({ rulesVersion: z.int() });

const replaySchema = z.object({
  start: z.custom<Uint8Array>((value) => value instanceof Uint8Array),
  commands: longList(z.object({ ticks: countSchema, command: commandSchema })),
  endTicks: countSchema,
  hash: z.string(),
});
export type Replay = z.infer<typeof replaySchema>;

export async function encodeReplayFile(replay: Replay, rulesVersion = RULES_VERSION): Promise<Uint8Array> {
  const compressed = await compress(encodeDocument(replay));
  return sealContainer('replay', {
    formatVersion: FORMAT_VERSION,
    header: { rulesVersion },
    thumbnail: new Uint8Array(),
    compressed,
  });
}

/** Gives the start state as a world, ready to be played. A replay from other rules opens too, though it may end elsewhere. */
export async function decodeReplayFile(bytes: Uint8Array) {
  const { header, compressed, formatVersion } = openContainer('replay', bytes);
  const rulesVersion = headerSchema.safeParse(header).data?.rulesVersion;
  if (rulesVersion === undefined) throw new BadFileError(message('cause.garbledHeader'));
  const replay = replaySchema.safeParse(decodeDocument(await decompress(compressed))).data;
  if (!replay) throw new BadFileError(message('cause.garbledCommands'));

  const world = decodeWorld(replay.start, formatVersion);
  const moments = [world.ticks, ...replay.commands.map(({ ticks }) => ticks), replay.endTicks];
  if (moments.some((ticks, index) => ticks < moments[index - 1]))
    throw new BadFileError(message('cause.commandsOutOfOrder'));
  if (replay.endTicks - world.ticks > MAX_DAYS * TICKS_PER_DAY)
    throw new BadFileError(message('cause.replayTooLong', { days: MAX_DAYS }));
  return { ...replay, world, rulesVersion };
}
