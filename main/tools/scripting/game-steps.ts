/** Every script word that needs only the simulation, and so runs the same with or without a window. */

import { COMMAND_WORDS } from './command-words';
import { StepFailure } from './errors';
import { GAME_ACTIONS } from './game-actions';
import { GAME_ASSERTIONS } from './game-assertions';
import { REALM_STEPS } from './realm-steps';
import { ScriptedSession, type TimedEvent } from './scripted-session';
import { SHORTHANDS } from './shorthands';
import { SUPPLY_STEPS } from './supply-steps';
import { TOWN_STEPS } from './town-steps';
import { readStep, tokenise } from './words';

export const GAME_STEPS = {
  ...COMMAND_WORDS,
  ...SHORTHANDS,
  ...GAME_ACTIONS,
  ...GAME_ASSERTIONS,
  ...SUPPLY_STEPS,
  ...TOWN_STEPS,
  ...REALM_STEPS,
};

export interface LineResult {
  /** Why the line failed, if it did. */
  failure: string | null;
  events: TimedEvent[];
  /** The script's clock at the line's end. */
  nowMs: number;
}

/** Runs one line beside the simulation, in whichever thread that is. */
export function runGameLine(session: ScriptedSession, line: string): LineResult {
  let failure: string | null = null;
  const step = readStep(GAME_STEPS, tokenise(line));
  const events = session.runStep(() => {
    try {
      if (!step) throw new StepFailure(`"${line}" is not a command for the game`);
      step(session);
    } catch (error) {
      if (!(error instanceof StepFailure)) throw error;
      failure = error.message;
    }
  });
  return { failure, events, nowMs: session.scriptMs ?? 0 };
}
