/**
 * One step of everyone's motion: v′ = (v + dt·(s·e/τ + F)) / (1 + dt·(1/τ + friction·overlap)).
 * Drag is taken implicitly, which keeps a packed crowd stable at a step of 0.1 s. A step onto another tile is tried
 * one axis at a time, so that people slide along what stops them and can never cut a corner.
 */

import { forcesX, forcesZ, overlaps } from './contact';
import { BARRIER, columns, CONTACT, Exit, floor, Footing, MOTION, people, SIZES } from './host';
import {
  above,
  choose,
  Floats,
  floats,
  fractionOf,
  gather,
  Ints,
  lacks,
  LANES,
  lengthOf,
  minus,
  most,
  over,
  plus,
  read,
  rowsBefore,
  scaled,
  times,
  when,
  write,
} from './lanes';
import { TILES_PER_METRE, tilesUnder } from './places';

const DT = SIZES.TICK_SECONDS;
const RELAXATION_RATE: f32 = 1 / MOTION.relaxationSeconds;
/** Left to decay, a velocity would reach denormal numbers, which are slow. */
const STILL_METRES_PER_SECOND: f32 = 1e-4;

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

function stepAcrossTiles(me: i32): void {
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

/** Along one axis, how far people reach into the wall behind them, less how far into the one ahead. */
function intoWalls(metres: Floats, exits: Ints, behind: i32, ahead: i32): Floats {
  const within = scaled(fractionOf(scaled(metres, TILES_PER_METRE)), SIZES.TILE_METRES);
  const intoBehind = most(minus(floats(CONTACT.wallMetres), within), floats(0));
  const intoAhead = most(minus(within, floats(SIZES.TILE_METRES - CONTACT.wallMetres)), floats(0));
  return minus(when(lacks(exits, behind), intoBehind), when(lacks(exits, ahead), intoAhead));
}

export function move(count: i32): void {
  const allExits = Exit.west | Exit.east | Exit.north | Exit.south;
  for (let row = 0; row < count; row += LANES) {
    const x = read(columns.x, row);
    const z = read(columns.z, row);
    const tile = tilesUnder(x, z);

    const drive = scaled(read(columns.wantedSpeed, row), RELAXATION_RATE);
    let pushX = plus(times(drive, read(columns.headingX, row)), forcesX(row));
    let pushZ = plus(times(drive, read(columns.headingZ, row)), forcesZ(row));
    const exits = gather(floor.exits, tile);
    if (v128.any_true(i32x4.ne(exits, i32x4.splat(allExits)))) {
      pushX = plus(pushX, scaled(intoWalls(x, exits, Exit.west, Exit.east), CONTACT.wallStiffness));
      pushZ = plus(pushZ, scaled(intoWalls(z, exits, Exit.north, Exit.south), CONTACT.wallStiffness));
    }

    const undraggedX = plus(read(columns.velocityX, row), scaled(pushX, DT));
    const undraggedZ = plus(read(columns.velocityZ, row), scaled(pushZ, DT));
    const speed = lengthOf(undraggedX, undraggedZ);
    const drag = plus(floats(1 + DT * RELAXATION_RATE), scaled(overlaps(row), DT * MOTION.friction));
    const kept = when(
      above(speed, STILL_METRES_PER_SECOND),
      over(floats(1), most(drag, scaled(speed, 1 / MOTION.maxMetresPerSecond))),
    );
    const velocityX = times(undraggedX, kept);
    const velocityZ = times(undraggedZ, kept);
    write(columns.velocityX, row, velocityX);
    write(columns.velocityZ, row, velocityZ);

    const nextX = plus(x, scaled(velocityX, DT));
    const nextZ = plus(z, scaled(velocityZ, DT));
    const staysOnTile = i32x4.eq(tilesUnder(nextX, nextZ), tile);
    write(columns.x, row, choose(staysOnTile, nextX, x));
    write(columns.z, row, choose(staysOnTile, nextZ, z));
    for (let lanes = i32x4.bitmask(v128.andnot(rowsBefore(row, count), staysOnTile)); lanes; lanes &= lanes - 1) {
      stepAcrossTiles(row + ctz(lanes));
    }
  }
}
