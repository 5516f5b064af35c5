/** What stands along the road and the river, and on the skyline. Each thing has its place for the whole game. */

import { areaOfPlot, type Point, STEPS } from '#shared/grid';
import { groundsPlots } from '#shared/grounds/plots';
import { facingOf, FESTIVE, noise, oneOf } from '../../../engine/palette';
import type { Placement } from '../../../engine/props';
import { HILL_GREENS } from '../land/sceneries';
import { VALLEY, ValleyPlan } from './valley-plan';

export const HILL = { spacingMetres: 52, radiusMetres: 40, kinds: 3 };
const ROOFS = ['#e0705c', '#c95f52', '#6a74a8'];
/** A farm, boat or coach is left out if the grounds come this near it. */
export const CLEARANCE_METRES = 7;

interface Hill extends Placement {
  kind: number;
  radiusMetres: number;
}

export interface Countryside {
  hills: Hill[];
  cottages: Placement[];
  windmills: Placement[];
  boats: Placement[];
}

/** Makes a test of whether a point is at least so many metres from all of the grounds. */
export function clearOfGrounds(owners: Uint8Array): (point: Point, metres: number) => boolean {
  const plots = groundsPlots(owners).map((plot) => new ValleyPlan(areaOfPlot(plot)));
  return (point, metres) => plots.every((plot) => plot.metresFromFence(point) >= metres);
}

/** Hills rise with their distance from the fence, and shrink to keep clear of the road and the river. */
function hillsOf(plan: ValleyPlan, seed: number): Hill[] {
  const hills = [];
  for (let z = plan.north - VALLEY.furthestMetres; z < plan.south + VALLEY.furthestMetres; z += HILL.spacingMetres) {
    for (let x = plan.west - VALLEY.furthestMetres; x < plan.east + VALLEY.furthestMetres; x += HILL.spacingMetres) {
      const roll = (what: number): number => noise(seed, x, z, what);
      const at = { x: x + roll(1) * 30, z: z + roll(2) * 30 };
      const rise = plan.metresFromFence(at) - VALLEY.hillsMetres;
      const scale = Math.min(0.55 + 0.4 * roll(3) + rise / 160, 1.7, plan.roomAt(at) / HILL.radiusMetres - 0.1);
      if (rise > 0 && scale > 0.4 && !plan.isInCarPark(at, 0.8 * scale * HILL.radiusMetres)) {
        hills.push({
          ...at,
          facing: facingOf(roll(4), scale),
          tint: oneOf(HILL_GREENS, roll(5)),
          kind: Math.floor(roll(6) * HILL.kinds),
          radiusMetres: scale * HILL.radiusMetres,
        });
      }
    }
  }
  return hills;
}

/** Whatever the grounds have grown over is left out, and the rest stays as it was. */
export function countrysideOf(plan: ValleyPlan, owners: Uint8Array, seed: number, hasRiver: boolean): Countryside {
  // Places along the road or the river, roughly this far apart.
  const every = (metres: number): number[] =>
    Array.from(
      { length: (plan.south - plan.north + 80) / metres },
      (_, step) => plan.north - 30 + metres * (step + 0.4 * noise(seed, step)),
    );
  const cottages = every(17)
    .filter((z) => noise(seed, z) < 0.7 && z < plan.stopZ - 8)
    .map((z) => ({ x: plan.roadX(z) - 11, z, facing: STEPS.east, tint: oneOf(ROOFS, noise(seed, z, 1)) }));
  const windmills = every(150).map((z) => ({ x: plan.riverX(z + 60) + 18, z: z + 60, facing: STEPS.west }));
  const boats = every(55).map((z) => ({
    x: plan.riverX(z),
    z,
    facing: facingOf(noise(z) * 0.2, 1),
    tint: oneOf(FESTIVE, noise(z, 1)),
  }));

  const isClear = clearOfGrounds(owners);
  const spared = (things: Placement[]): Placement[] => things.filter((thing) => isClear(thing, CLEARANCE_METRES));
  return {
    // A hill also leaves room for the track and the queue outside a gate.
    hills: hillsOf(plan, seed).filter((hill) => isClear(hill, hill.radiusMetres + VALLEY.roadMetres)),
    cottages: spared(cottages),
    windmills: hasRiver ? spared(windmills) : [],
    boats: hasRiver ? spared(boats) : [],
  };
}
