/**
 * One step of everyone's motion: v′ = (v + dt·(s·e/τ + F + γ·g·drift)) / (1 + dt·γ), where γ = 1/τ + friction·overlap.
 * Drag is taken implicitly, which keeps a packed crowd stable at a step of 0.1 s. For someone who is squeezed, g is
 * about 1: drag then damps their jitter, and no longer the way that the whole crowd is moving.
 */

import { forcesX, forcesZ, forgetTouches, overlaps } from './contact';
import { columns, CONTACT, Exit, floor, Frame, MOTION, scratch, SIZES, Steering, SWAYING } from './host';
import {
  above,
  choose,
  clamped,
  Floats,
  floats,
  fractionOf,
  gather,
  Ints,
  is,
  isAny,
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
  unless,
  when,
  write,
} from './lanes';
import { TILES_PER_METRE, tilesUnder } from './places';

const DT = SIZES.TICK_SECONDS;
const RELAXATION_RATE: f32 = 1 / MOTION.relaxationSeconds;
/** Left to decay, a velocity would reach denormal numbers, which are slow. */
const STILL_METRES_PER_SECOND: f32 = 1e-4;

const NEWTONS_PER_OVERLAP: f32 = 0.5 * CONTACT.kilograms * CONTACT.stiffness;

/** Moves an average a step towards its latest value. A tiny one becomes 0. */
function eased(average: Floats, latest: Floats, seconds: f32): Floats {
  const next = plus(average, scaled(minus(latest, average), DT / seconds));
  return when(above(f32x4.abs(next), STILL_METRES_PER_SECOND), next);
}

/** From 0 for someone who can plant their feet, to 1 for someone who cannot. */
function squeezeOf(pressure: Floats): Floats {
  const excess = minus(pressure, floats(SWAYING.fromNewtons));
  return clamped(scaled(excess, 1 / (SWAYING.toNewtons - SWAYING.fromNewtons)), 0, 1);
}

/** The g above. */
function goingAlong(row: i32, pressure: Floats, drift: Floats): Floats {
  const share = minus(floats(SWAYING.goingAlong), scaled(drift, SWAYING.lessPerMetrePerSecond));
  const isWalking = is(read(columns.steering, row), Steering.route);
  return unless(isWalking, times(squeezeOf(pressure), most(share, floats(SWAYING.leastGoingAlong))));
}

/** Along one axis, how far people reach into the wall behind them, less how far into the one ahead. */
function intoWalls(metres: Floats, exits: Ints, behind: i32, ahead: i32): Floats {
  const within = scaled(fractionOf(scaled(metres, TILES_PER_METRE)), SIZES.TILE_METRES);
  const intoBehind = most(minus(floats(CONTACT.wallMetres), within), floats(0));
  const intoAhead = most(minus(within, floats(SIZES.TILE_METRES - CONTACT.wallMetres)), floats(0));
  return minus(when(lacks(exits, behind), intoBehind), when(lacks(exits, ahead), intoAhead));
}

export function move(from: i32, to: i32): void {
  const allExits = Exit.west | Exit.east | Exit.north | Exit.south;
  const isSloped = scratch.frame[Frame.isSloped] !== 0;
  for (let row = from; row < to; row += LANES) {
    const x = read(columns.x, row);
    const z = read(columns.z, row);
    const tile = tilesUnder(x, z);

    const drive = scaled(read(columns.wantedSpeed, row), RELAXATION_RATE);
    const onwards = times(drive, plus(floats(1), read(columns.hurry, row)));
    const aside = times(drive, read(columns.sidestep, row));
    const headingX = read(columns.headingX, row);
    const headingZ = read(columns.headingZ, row);
    let pushX = plus(minus(times(onwards, headingX), times(aside, headingZ)), forcesX(row));
    let pushZ = plus(plus(times(onwards, headingZ), times(aside, headingX)), forcesZ(row));
    const overlap = overlaps(row);
    forgetTouches(row);
    let newtons = scaled(overlap, NEWTONS_PER_OVERLAP);
    const exits = gather(floor.exits, tile);
    if (v128.any_true(i32x4.ne(exits, i32x4.splat(allExits)))) {
      const wallX = scaled(intoWalls(x, exits, Exit.west, Exit.east), CONTACT.wallStiffness);
      const wallZ = scaled(intoWalls(z, exits, Exit.north, Exit.south), CONTACT.wallStiffness);
      pushX = plus(pushX, wallX);
      pushZ = plus(pushZ, wallZ);
      newtons = plus(newtons, scaled(plus(f32x4.abs(wallX), f32x4.abs(wallZ)), 0.5 * CONTACT.kilograms));
    }
    const pressure = eased(read(columns.pressure, row), newtons, CONTACT.pressureSeconds);
    write(columns.pressure, row, pressure);

    const isDown = is(read(columns.isDown, row), 1);
    const dragRate = plus(
      plus(floats(RELAXATION_RATE), scaled(overlap, MOTION.friction)),
      when(isDown, floats(SWAYING.downDrag)),
    );
    const driftX = read(columns.driftX, row);
    const driftZ = read(columns.driftZ, row);
    if (isAny(above(pressure, SWAYING.fromNewtons))) {
      const carried = unless(isDown, times(dragRate, goingAlong(row, pressure, lengthOf(driftX, driftZ))));
      pushX = plus(pushX, times(driftX, carried));
      pushZ = plus(pushZ, times(driftZ, carried));
      if (isSloped) {
        const pull = unless(is(gather(floor.braced, tile), 1), scaled(squeezeOf(pressure), SWAYING.downhillPull));
        pushX = plus(pushX, times(gather(floor.fallX, tile), pull));
        pushZ = plus(pushZ, times(gather(floor.fallZ, tile), pull));
      }
    }

    const undraggedX = plus(read(columns.velocityX, row), scaled(pushX, DT));
    const undraggedZ = plus(read(columns.velocityZ, row), scaled(pushZ, DT));
    const speed = lengthOf(undraggedX, undraggedZ);
    const drag = plus(floats(1), scaled(dragRate, DT));
    const kept = when(
      above(speed, STILL_METRES_PER_SECOND),
      over(floats(1), most(drag, scaled(speed, 1 / MOTION.maxMetresPerSecond))),
    );
    const velocityX = times(undraggedX, kept);
    const velocityZ = times(undraggedZ, kept);
    write(columns.velocityX, row, velocityX);
    write(columns.velocityZ, row, velocityZ);
    write(columns.driftX, row, eased(driftX, velocityX, SWAYING.driftSeconds));
    write(columns.driftZ, row, eased(driftZ, velocityZ, SWAYING.driftSeconds));

    const nextX = plus(x, scaled(velocityX, DT));
    const nextZ = plus(z, scaled(velocityZ, DT));
    const staysOnTile = i32x4.eq(tilesUnder(nextX, nextZ), tile);
    write(columns.x, row, choose(staysOnTile, nextX, x));
    write(columns.z, row, choose(staysOnTile, nextZ, z));
    scratch.crossing[row / LANES] = <u8>i32x4.bitmask(unless(staysOnTile, rowsBefore(row, to)));
  }
}
