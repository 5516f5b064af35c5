import { Exit, type Floor, floorFrom } from '#main/simulation/crowd/floor';
import { hasRole } from '#shared/content/facilities';
import { cellsOf, tileAt, turned } from '#shared/grid';
import { footprintOf } from '#shared/grounds/buildings';
import type { Grounds } from '#shared/grounds/grounds';

/** The grounds as the crowd model sees them, with their one-way lanes. */
export function floorOf({ tiles, bounds, buildings }: Grounds): Floor {
  const floor = floorFrom(tiles, bounds);
  for (const lane of buildings.filter(({ kind }) => hasRole('lane')(kind))) {
    for (const { x, z } of cellsOf(footprintOf(lane))) floor.wrongWay[tileAt(x, z)] = Exit[turned(lane.facing, 2)];
  }
  return floor;
}
