import assert from 'node:assert/strict';
import { createTour } from '#main/simulation/game/world';
import { decodePlan, encodePlan, MAX_SCENARIO_BYTES } from '#main/storage/scenario-file';
import { decodeWorld, encodeWorld } from '#main/storage/world-bytes';
import { following } from '#main/tools/bots/solution';
import { changedJson, filesIn, largestJson } from '../../support/fuzz/json';
import { play } from '../../support/fuzz/playing';

/** Enough of a solution to hold several kinds of command. */
const MOVES = 12;

const shortened = (plan) => JSON.stringify({ ...plan, solution: plan.solution.slice(0, MOVES) });

export const runs = 12;
export const samples = () =>
  Object.fromEntries(
    Object.entries({ ...filesIn('assets/scenarios', '.json'), ...filesIn('docs', 'scenario.json') }).map(
      ([name, bytes]) => [name, shortened(JSON.parse(bytes))],
    ),
  );
export const mutate = changedJson;
export const extremes = largestJson(MAX_SCENARIO_BYTES, 'things');
export const load = decodePlan;

export function exercise(plan) {
  assert.equal(decodePlan(encodePlan(plan)).name, plan.name);
  const world = createTour('fuzzed', plan);
  following(plan.solution)(world);
  // By way of a save, since a plan that starts is of no use if its saves are refused.
  play(decodeWorld(encodeWorld(world)));
}
