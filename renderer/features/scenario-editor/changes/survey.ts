/** A plan's map, tile by tile. Tools and the picture ask on every frame, so each part is kept until its source changes. */

import { type Grounds, groundsFrom } from '#shared/grounds/grounds';
import { heightsFrom } from '#shared/grounds/heights';
import { LEGENDS, tilesOf } from '#shared/scenario/charts';
import { layoutOfPlan } from '#shared/scenario/layout';
import type { Chart, Plan } from '#shared/scenario/plan';
import { planProblems } from '#shared/scenario/problems';
import { Changes } from '../../../engine/changes';
import { cautionsFor } from './cautions';
import { FIRST_GROUNDS } from './defaults';

/** Gives the same answer again for as long as the `inputs` of its argument stay the same. */
export function remembering<From, Made>(inputs: (from: From) => unknown[], make: (from: From) => Made) {
  const changes = new Changes();
  let made: Made;
  return (from: From): Made => (changes.since('inputs', ...inputs(from)) ? (made = make(from)) : made);
}

const chartReader = (name: keyof typeof LEGENDS) =>
  remembering(
    (plan: Plan) => [plan[name]],
    (plan) => tilesOf(plan[name], LEGENDS[name]),
  );

export const terrainOf = chartReader('terrain');
export const metresOf = chartReader('heights');

const slopesOf = remembering((metres: Uint8Array) => [metres], heightsFrom);

const BLANK: Chart = { from: [0, 0], rows: [] };

export function surveyed(plan: Plan): Grounds {
  // A file that was written by hand may have no grounds yet, and there must be some to draw.
  const grounds = plan.grounds.length > 0 ? plan.grounds : FIRST_GROUNDS;
  return groundsFrom({
    ...layoutOfPlan({ ...plan, grounds, terrain: BLANK, heights: BLANK }),
    terrain: terrainOf(plan),
    heights: slopesOf(metresOf(plan)),
  });
}

/** The map that play would open on. */
export const groundsOf = remembering(
  ({ terrain, heights, grounds, things, parade }: Plan) => [terrain, heights, grounds, things, parade?.route],
  surveyed,
);

export const problemsOf = remembering(
  (plan: Plan) => [plan],
  (plan) => [...planProblems(plan)],
);

export const cautionsOf = remembering(
  (plan: Plan) => [groundsOf(plan)],
  (plan) => cautionsFor(groundsOf(plan)),
);
