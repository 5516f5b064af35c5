import { decodeWorld } from '#main/storage/world-bytes';
import type { Snapshot } from '#shared/protocol/snapshot';
import type { Footage } from './footage';
import { Publisher } from './publisher';
import { Session } from './session';

/** Plays the footage in a world of its own, and yields a snapshot for each frame. */
export function* playBack({ state, commands, times }: Footage): Generator<Snapshot, void> {
  const session = new Session(decodeWorld(state));
  const { world } = session;
  const publisher = new Publisher(session);
  session.slowOnAlert = false;
  publisher.attach();
  let given = 0;
  for (const [frame, time] of times.entries()) {
    while (world.time < time && session.isRunning) {
      if (commands.at(given)?.ticks === world.ticks) session.command(commands[given++].command);
      else session.tick();
    }
    // As if frames were a fifth of a second apart, so that the ground's wear is surveyed on every fifth.
    yield publisher.takeUpdate(200 * frame).snapshot;
  }
}
