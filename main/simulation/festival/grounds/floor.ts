import { Exit, type Floor, floorFrom, Footing } from '#main/simulation/crowd/floor';
import { hasRole } from '#shared/content/facilities';
import { LAND } from '#shared/content/terrain';
import { cellsOf, tileAt, turned } from '#shared/grid';
import { footprintOf } from '#shared/grounds/buildings';
import type { Grounds } from '#shared/grounds/grounds';
import { fallOf } from '#shared/grounds/heights';

/** The grounds as the crowd model sees them, with their soft ground, their slopes and their one-way lanes. */
export function floorOf({ tiles, terrain, heights, bounds, buildings }: Grounds): Floor {
  const floor = floorFrom(tiles, bounds);
  floor.isSloped = heights !== undefined;
  for (let z = bounds.z; z < bounds.z + bounds.depth; z++) {
    for (let x = bounds.x; x < bounds.x + bounds.width; x++) {
      const tile = tileAt(x, z);
      if (floor.footing[tile] === Footing.grass && LAND[terrain[tile]].footing === 'soft')
        floor.footing[tile] = Footing.soft;
      if (!heights) continue;
      floor.fallX[tile] = fallOf(heights, x, z, 1, 0);
      floor.fallZ[tile] = fallOf(heights, x, z, 0, 1);
    }
  }
  for (const lane of buildings.filter(({ kind }) => hasRole('lane')(kind))) {
    for (const { x, z } of cellsOf(footprintOf(lane))) floor.wrongWay[tileAt(x, z)] = Exit[turned(lane.facing, 2)];
  }
  return floor;
}
