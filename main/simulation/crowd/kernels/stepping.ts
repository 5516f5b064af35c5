/**
 * Steps onto another tile, which depend on who is there already and so are taken in turn, on one thread. A step is tried
 * one axis at a time, so that people slide along what stops them and can never cut a corner.
 */

import { BARRIER, columns, Exit, floor, Footing, MOTION, people, scratch, SIZES } from './host';
import { LANES } from './lanes';
import { TILES_PER_METRE } from './places';

const DT = SIZES.TICK_SECONDS;

/** Moves one person's count to the next tile, if they may go there. */
function tryToEnter(from: i32, exit: i32, stride: i32): bool {
  const occupancy = people.occupancy;
  const to = from + stride;
  if (!(floor.exits[from] & exit) || occupancy[to] >= MOTION.fullTile) return false;
  if (<i32>floor.footing[to] === Footing.barrier && <i32>floor.footing[from] !== Footing.barrier) {
    const beyond = floor.exits[to] & exit ? occupancy[to + stride] : 0;
    if (occupancy[to] >= BARRIER.maxOnIt || beyond >= BARRIER.maxBeyond) return false;
  }
  occupancy[from]--;
  occupancy[to]++;
  return true;
}

function tilesAlong(metres: f32): i32 {
  return <i32>Mathf.floor(metres * TILES_PER_METRE);
}

function step(me: i32): void {
  const column = tilesAlong(columns.x[me]);
  const row = tilesAlong(columns.z[me]);
  let tile = row * SIZES.WORLD_TILES + column;

  const nextX = columns.x[me] + columns.velocityX[me] * DT;
  const stepX = tilesAlong(nextX) - column;
  if (stepX === 0 || tryToEnter(tile, stepX < 0 ? Exit.west : Exit.east, stepX)) {
    columns.x[me] = nextX;
    tile += stepX;
  } else {
    columns.velocityX[me] = 0;
  }
  const nextZ = columns.z[me] + columns.velocityZ[me] * DT;
  const stepZ = tilesAlong(nextZ) - row;
  if (stepZ === 0 || tryToEnter(tile, stepZ < 0 ? Exit.north : Exit.south, stepZ * SIZES.WORLD_TILES))
    columns.z[me] = nextZ;
  else columns.velocityZ[me] = 0;
}

/** Moves those whom `move` has marked in `crossing`. */
export function stepAcrossTiles(count: i32): void {
  for (let row = 0; row < count; row += LANES) {
    for (let lanes = <i32>scratch.crossing[row / LANES]; lanes; lanes &= lanes - 1) step(row + ctz(lanes));
  }
}
