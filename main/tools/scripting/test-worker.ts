/** The simulation thread's entry under `--test-mode`: the same worker, with what the window's tests ask of it. */

import { hashOf } from '#main/storage/world-bytes';
import { serve } from '#main/worker/serve';
import type { GameEvent } from '#shared/protocol/events';
import { runGameLine } from './game-steps';
import { ScriptedSession } from './scripted-session';

serve(ScriptedSession, (session) => ({
  runGameLine: (line: string) => runGameLine(session, line),
  release: (events: GameEvent[]) => session.release(events),
  useRealTime() {
    session.scriptMs = null;
    session.revision++;
  },
  pauseAt(ticks: number) {
    session.pauseAtTicks = ticks;
  },
  status: () => ({ revision: session.revision, ticks: session.world.ticks, speed: session.speed }),
  hash: () => hashOf(session.world),
  recordedCommands: () => session.record,
  /** Empties the campaign's config, so that a test can see how a threshold with a missing input is reported. */
  loseConfig() {
    Object.assign(session.world.campaign ?? {}, { config: {} });
  },
  /** Makes the next tick throw, or never end. */
  sabotage(fault: 'throw' | 'hang') {
    session.tick = () => {
      if (fault === 'throw') throw new Error('Sabotaged by a test');
      for (;;);
    };
  },
}));
