import { isGate, standsInFence } from '#shared/content/facilities';
import { LAND } from '#shared/content/terrain';
import { cellsOf, isOnePiece, TILE_COUNT, tileAt } from '#shared/grid';
import { footprintOf } from '#shared/grounds/buildings';
import { type Layout, SURFACES } from '#shared/grounds/grounds';
import { gateFits, groundsPlots, inInterior, Owner } from '#shared/grounds/plots';

/** What makes a layout one that no sequence of commands could have built, if anything does. */
export function layoutProblem({ terrain, owners, surfaces, buildings }: Layout): string | null {
  if (terrain.some((kind) => kind >= LAND.length)) return 'it has unknown terrain';
  if (surfaces.some((kind) => kind >= SURFACES.length)) return 'it has an unknown surface';
  if (owners.some((owner) => owner > Owner.neighbour)) return 'a plot has an unknown owner';
  if (!isOnePiece(groundsPlots(owners))) return 'its grounds are in pieces';
  if (!buildings.some(({ kind }) => isGate(kind))) return 'it has no gate';

  const built = new Uint8Array(TILE_COUNT);
  let lastId = 0;
  for (const building of buildings) {
    if (building.id <= lastId) return 'its buildings are out of order';
    lastId = building.id;
    if (standsInFence(building.kind) && !gateFits(owners, building)) return 'a gate is not in the perimeter';
    for (const { x, z } of cellsOf(footprintOf(building))) {
      if (!standsInFence(building.kind) && !inInterior(owners, x, z)) return 'a building is outside the fence';
      if (built[tileAt(x, z)]++) return 'two buildings overlap';
    }
  }
  return null;
}
