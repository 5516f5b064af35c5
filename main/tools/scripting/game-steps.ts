import type { Session } from '#main/worker/session';
import { StepFailure } from './errors';
import { GAME_ACTIONS } from './game-actions';
import { GAME_ASSERTIONS } from './game-assertions';
import { REALM_STEPS } from './realm-steps';
import { SUPPLY_STEPS } from './supply-steps';
import { TOWN_STEPS } from './town-steps';
import { readStep, tokenise } from './words';

export const GAME_STEPS = { ...GAME_ACTIONS, ...GAME_ASSERTIONS, ...SUPPLY_STEPS, ...TOWN_STEPS, ...REALM_STEPS };

/**
 * Runs one line beside the simulation, in whichever thread that is, and puts the session on the script's clock.
 * Returns why it failed, if it did.
 */
export function runGameLine(session: Session, line: string): string | null {
  const step = readStep(GAME_STEPS, tokenise(line));
  if (!step) return `"${line}" is not a command for the game`;
  session.scriptMs ??= 0;
  try {
    step(session);
    return null;
  } catch (error) {
    if (error instanceof StepFailure) return error.message;
    throw error;
  } finally {
    session.noteChange();
  }
}
