import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { RULES_VERSION } from '#main/simulation/game/tick';
import { createWorld } from '#main/simulation/game/world';
import { openContainer } from '#main/storage/container';
import { encodeDocument } from '#main/storage/document';
import { FORMAT_VERSION } from '#main/storage/migrations';
import { decodeReplayFile } from '#main/storage/replay-file';
import { encodeWorld, hashOf } from '#main/storage/world-bytes';
import { Session } from '#main/worker/session';
import { bombs, changedContainer } from '../../support/fuzz/containers';
import { filesIn } from '../../support/fuzz/json';
import { show } from '../../support/fuzz/playing';
import { RELEASE } from '../../support/release';

/** One of each kind of command that the Tour's solutions give, as if they had been given in Endless. */
function fresh() {
  const moves = Object.values(filesIn('assets/scenarios', '.json')).flatMap((bytes) => JSON.parse(bytes).solution);
  const byType = new Map(moves.map(({ command }) => [command.type, command]));
  const commands = [...byType.values()].map((command, ticks) => ({ ticks, command }));
  const replay = { start: encodeWorld(createWorld(1)), commands, endTicks: commands.length, hash: '' };
  return { formatVersion: FORMAT_VERSION, header: { rulesVersion: RULES_VERSION }, contents: encodeDocument(replay) };
}

export const runs = 8;

export function samples() {
  const { formatVersion, header, compressed } = openContainer(
    'replay',
    readFileSync(join(RELEASE, 'evening.evreplay')),
  );
  return { fresh: fresh(), released: { formatVersion, header, contents: gunzipSync(compressed) } };
}

export const mutate = (sample, dice, story) => changedContainer('replay', sample, dice, story);
export const extremes = bombs('replay', 'commands');
export const load = decodeReplayFile;

/** A sound replay may be days long, so the ticks between its commands are cut to one. */
export function exercise({ world, commands }) {
  const session = new Session(world);
  for (const { command } of commands.slice(0, 40)) {
    session.command(command);
    session.tick();
  }
  show(session);
  hashOf(world);
}
