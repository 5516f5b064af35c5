/** Fits the valley's countryside to another scenery, or to a map with terrain of its own. */

import { Terrain } from '#shared/content/terrain';
import type { Point } from '#shared/grid';
import { noise, oneOf } from '../../../engine/palette';
import type { Placement } from '../../../engine/props';
import { isOpenLand, valueUnder } from '../land/chart';
import type { Lie } from '../land/lie';
import { CLEARANCE_METRES, type Countryside } from './countryside';

/** Where the land under something is looked at, along each axis, in shares of its radius. */
const SOUNDINGS = Array.from({ length: 21 }, (_, step) => 0.09 * (step - 10));

/** `terrain` includes whatever has been made up. */
export function suitedTo(
  { look, isHomeValley }: Lie,
  terrain: Uint8Array,
  hasRoad: boolean,
  countryside: Countryside,
): Countryside {
  if (isHomeValley) return countryside;
  const coversNothing = ({ x, z }: Point, metres: number): boolean =>
    SOUNDINGS.every((east) =>
      SOUNDINGS.every((south) => {
        const kind = valueUnder(terrain, { x: x + east * metres, z: z + south * metres });
        return isOpenLand(kind) || kind === Terrain.trees;
      }),
    );
  const spared = (things: Placement[]): Placement[] => things.filter((thing) => coversNothing(thing, CLEARANCE_METRES));
  const [{ hills, cottages, windmills, boats }, { skyline }] = [countryside, look];
  return {
    hills: skyline
      ? hills
          .filter((hill) => coversNothing(hill, hill.radiusMetres))
          .map((hill) => ({ ...hill, tint: oneOf(skyline.colours, noise(hill.x, hill.z)) }))
      : [],
    cottages: hasRoad && look.keeps.includes('farms') ? spared(cottages) : [],
    windmills: spared(windmills),
    boats: spared(boats),
  };
}
