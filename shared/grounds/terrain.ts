/** The seeded land of each location. Distances are in tiles from the starting corner. */

import { LANDSCAPES, type Location } from '../content/locations';
import { LAND, Terrain } from '../content/terrain';
import { cellOf, PLOT_TILES, plotAt, STARTING_CORNER, TILE_COUNT } from '../grid';
import { clamp, lengthOf, scramble } from '../maths';
import type { Layout } from './grounds';
import { heightsFrom } from './heights';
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

/** Outcrops and thickets on the heights. */
function hillside(seed: number, x: number, z: number): number {
  const roughness = hills(seed + 2, x, z, 6);
  return roughness > 0.9 ? Terrain.rock : roughness < 0.09 ? Terrain.trees : Terrain.meadow;
}

/** A bowl that faces the first stage, among rolling hills. */
function hillsideMetres(seed: number, x: number, z: number): number {
  const fromStage = lengthOf(x - 32, z - 27);
  const rolling = clamp((fromStage - 26) / 30, 0, 1) * 14 * (hills(seed, x, z, 34) - 0.5);
  return Math.round(clamp(0.28 * (fromStage - 6), 0, 7) + rolling);
}

/** The sea lies to the south, and the tide takes a third of the starting grounds. */
function beach(seed: number, x: number, z: number): number {
  const seawards = z + (hills(seed, x, 0, 17) - 0.5) * 7;
  if (seawards > 38) return seawards > 54 ? Terrain.water : Terrain.shoal;
  return seawards + hills(seed + 1, x, z, 6) * 10 > 14 ? Terrain.sand : Terrain.meadow;
}

/** Whether a row or column is one of so many in the middle of its plot. */
const isMidPlot = (tiles: number, width: number): boolean =>
  Math.abs((((tiles % PLOT_TILES) + PLOT_TILES) % PLOT_TILES) - (PLOT_TILES - 1) / 2) < width / 2;

/** The ferry lands just west of the first gate. Two creeks cut the island up, with a bridge in each plot. */
function island(seed: number, x: number, z: number): number {
  const beyond = lengthOf(Math.max(0, 22 - x, x - 100), Math.max(0, -20 - z, z - 70));
  const seawards = beyond - 36 - hills(seed, x, z, 12) * 5;
  if (seawards > -3) return seawards > 0 ? Terrain.water : Terrain.sand;
  if (Math.abs(x - 40 - hills(seed + 1, 0, z, 14) * 5) < 1.6) return isMidPlot(z, 4) ? Terrain.bridge : Terrain.water;
  if (Math.abs(z - 7 - hills(seed + 2, x, 0, 14) * 5) < 1.6) return isMidPlot(x, 4) ? Terrain.bridge : Terrain.water;
  return hills(seed + 3, x, z, 7) > 0.88 ? Terrain.trees : Terrain.meadow;
}

/** Boggy fields with a barn here and there, and a railway with a crossing in each plot. */
function farm(seed: number, x: number, z: number): number {
  if (x === -19 || x === -18) return isMidPlot(z, 6) ? Terrain.road : Terrain.railway;
  const plot = scramble(seed + plotAt(x + STARTING_CORNER, z + STARTING_CORNER));
  if (plot % 3 === 0 && isMidPlot(x - (plot % 7), 6) && isMidPlot(z, 4)) return Terrain.house;
  return 0.8 * hills(seed, x, z, 9) + 0.2 * hills(seed + 1, x, z, 3) > 0.66 ? Terrain.mud : Terrain.meadow;
}

type Survey = (seed: number, x: number, z: number) => number;

const LAND_AT: Record<Location, Survey> = {
  meadow: () => Terrain.meadow,
  lakeside,
  woodland,
  hillside,
  beach,
  island,
  farm,
};
const METRES_AT: Partial<Record<Location, Survey>> = { hillside: hillsideMetres };

function surveyed(valueAt: (x: number, z: number) => number): Uint8Array {
  return Uint8Array.from({ length: TILE_COUNT }, (_, tile) => {
    const { x, z } = cellOf(tile);
    return valueAt(x - STARTING_CORNER, z - STARTING_CORNER);
  });
}

export function landOf(location: Location, seed: number): Pick<Layout, 'terrain' | 'heights'> {
  const metresAt = METRES_AT[location];
  return {
    terrain: surveyed((x, z) => {
      const terrain = LAND_AT[location](seed, x, z);
      const isOutOfTheWay = LAND[terrain].takes === 'anything' || tilesFromClearing(x, z) >= 2;
      // Far enough west, the strip would be a causeway across a sea or a gap in a railway.
      return isOutOfTheWay || (x < -12 && LANDSCAPES[location].arrivals.by !== 'coach') ? terrain : Terrain.meadow;
    }),
    heights: metresAt && heightsFrom(surveyed((x, z) => metresAt(seed, x, z))),
  };
}
