import type { Simulation } from '#main/worker/host';
import type { Game } from './game';

export interface TestHooks {
  simulation: Simulation;
  game: Game;
}

/** Lets Playwright, which evaluates code in the main process, reach the game. Called only in test mode. */
export function exposeTestHooks(hooks: TestHooks): void {
  Object.assign(globalThis, { encoreTest: hooks });
}
