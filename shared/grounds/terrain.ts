/** The seeded water and trees of each location. Distances are in tiles from the starting corner. */

import type { Location } from '../content/locations';
import { cellOf, STARTING_CORNER, TILE_COUNT } from '../grid';
import { lengthOf } from '../maths';
import { Terrain } from './grounds';
import { hills } from './noise';

/**
 * How far a tile is from the land that is kept clear for every seed: the field with the starting buildings, and a strip
 * to the west, so that the first gate has somewhere to move when the grounds grow.
 */
function tilesFromClearing(x: number, z: number): number {
  const fromField = lengthOf(Math.max(0, 13 - x, x - 35), Math.max(0, 19 - z, z - 33));
  return Math.min(fromField, lengthOf(Math.max(0, x - 13), Math.max(0, 24 - z, z - 29)));
}

/** A lake wraps round the north and east of the starting grounds, with ponds beyond. */
function lakeside(seed: number, x: number, z: number): number {
  const shore = (hills(seed, x, z, 11) - 0.5) * 13;
  const isLake = [lengthOf((x - 22) * 0.55, z + 7) - 19, lengthOf(x - 58, (z - 20) * 0.6) - 16].some(
    (tiles) => tiles + shore < 0,
  );
  return isLake || hills(seed + 1, x, z, 15) > 0.8 ? Terrain.water : Terrain.meadow;
}

/** Copses, which thicken along the starting perimeter. */
function woodland(seed: number, x: number, z: number): number {
  const fromPerimeter = Math.abs(Math.max(Math.abs(x - 25.5), Math.abs(z - 25.5)) - 25.5);
  const thickness =
    0.75 * hills(seed, x, z, 8) + 0.25 * hills(seed + 1, x, z, 3) + Math.max(0, 0.2 - fromPerimeter * 0.04);
  return thickness > 0.6 ? Terrain.trees : Terrain.meadow;
}

const LAND_AT: Record<Location, (seed: number, x: number, z: number) => number> = {
  meadow: () => Terrain.meadow,
  lakeside,
  woodland,
};

export function terrainOf(location: Location, seed: number): Uint8Array {
  const landAt = LAND_AT[location];
  return Uint8Array.from({ length: TILE_COUNT }, (_, tile) => {
    const cell = cellOf(tile);
    const [x, z] = [cell.x - STARTING_CORNER, cell.z - STARTING_CORNER];
    return tilesFromClearing(x, z) < 2 ? Terrain.meadow : landAt(seed, x, z);
  });
}
