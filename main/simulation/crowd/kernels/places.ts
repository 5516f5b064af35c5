import { columns, SIZES } from './host';
import { Floats, floats, Ints, plus, read, scaled, times, toInts } from './lanes';

export const TILES_PER_METRE: f32 = 1 / SIZES.TILE_METRES;
const TILES_ACROSS = floats(<f32>SIZES.WORLD_TILES);
const NODES_ACROSS = floats(<f32>SIZES.NODES_ACROSS);

export function tilesUnder(x: Floats, z: Floats): Ints {
  return toInts(
    plus(times(f32x4.floor(scaled(z, TILES_PER_METRE)), TILES_ACROSS), f32x4.floor(scaled(x, TILES_PER_METRE))),
  );
}

export function tilesOfPeople(row: i32): Ints {
  return tilesUnder(read(columns.x, row), read(columns.z, row));
}

/** The density node at the lowest corner of the square metre that each point is in. */
export function nodesUnder(x: Floats, z: Floats): Ints {
  return toInts(plus(times(f32x4.floor(z), NODES_ACROSS), f32x4.floor(x)));
}
