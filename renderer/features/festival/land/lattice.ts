import { type Area, type Point, TILE_METRES } from '#shared/grid';

/** Scenery is scattered over a lattice, which reaches so far past the area that it covers. */
export interface Lattice {
  spacingMetres: number;
  reachMetres: number;
}

/** Its columns and rows. They count from the world's corner, so nothing moves when the area grows. */
export function* latticeAround(bounds: Area, { spacingMetres, reachMetres }: Lattice): Generator<[number, number]> {
  const steps = (tiles: number, metres: number): number => Math.round((tiles * TILE_METRES + metres) / spacingMetres);
  for (let row = steps(bounds.z, -reachMetres); row <= steps(bounds.z + bounds.depth, reachMetres); row++) {
    for (let column = steps(bounds.x, -reachMetres); column <= steps(bounds.x + bounds.width, reachMetres); column++) {
      yield [column, row];
    }
  }
}

/** How far a point is outside an area, along whichever axis it is further. */
export function metresOutside({ x, z, width, depth }: Area, at: Point): number {
  const [east, south] = [at.x / TILE_METRES - x, at.z / TILE_METRES - z];
  return TILE_METRES * Math.max(-east, east - width, -south, south - depth);
}
