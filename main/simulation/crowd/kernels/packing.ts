/** Writes the records of `shared/protocol/packed-crowd.ts`. */

import {
  columns,
  desk,
  PACKED_HEADING,
  PACKED_OUTFIT,
  PACKED_PRESSURE,
  people,
  Pose,
  PRESSURE_NEWTONS,
  scratch,
  SIZES,
  SWAYING,
} from './host';
import {
  above,
  addressOf,
  choose,
  clear,
  dot,
  either,
  Floats,
  floats,
  gather,
  Ints,
  ints,
  is,
  LANES,
  least,
  minus,
  plus,
  read,
  scaled,
  toInts,
  when,
  write,
  zipHigh,
  zipLow,
} from './lanes';

const WALKING_SQUARED: f32 = 0.2 * 0.2;

/** Moving makes a walker of anyone but the hurt and those indoors, unless they are being crushed or are down. */
function posesOf(row: i32): Ints {
  const still = read(scratch.stillPoses, row);
  const velocityX = read(columns.velocityX, row);
  const velocityZ = read(columns.velocityZ, row);
  const speedSquared = dot(velocityX, velocityZ, velocityX, velocityZ);
  const pressure = read(columns.pressure, row);
  // Swaying with the crowd is not walking.
  const isMoving = above(
    minus(speedSquared, when(above(pressure, SWAYING.toNewtons), floats(WALKING_SQUARED))),
    WALKING_SQUARED,
  );
  const keepsPose = either(is(still, Pose.hurt), is(still, Pose.indoors));
  const pose = choose(keepsPose, still, choose(isMoving, ints(Pose.walking), still));
  const upright = choose(above(pressure, PRESSURE_NEWTONS.dangerous), ints(Pose.struggling), pose);
  return choose(is(read(columns.isDown, row), 1), ints(Pose.down), upright);
}

function pressureSteps(row: i32): Ints {
  const count = scaled(read(columns.pressure, row), 1 / PACKED_PRESSURE.stepNewtons);
  return toInts(least(count, floats(PACKED_PRESSURE.mostSteps)));
}

function steps(metres: Floats): Ints {
  return toInts(scaled(metres, SIZES.STEPS_PER_METRE));
}
function headingSteps(heading: Floats): Ints {
  return toInts(plus(scaled(heading, PACKED_HEADING.steps), floats(PACKED_HEADING.steps + 0.5)));
}
function joined(low: Ints, high: Ints, bits: i32): Ints {
  return v128.or(low, i32x4.shl(high, bits));
}

/** Fills `stillPoses` from `poseByKey`. The key is made of three of the owner's columns, of 1, 2 and 8 bits. */
export function lookUpPoses(count: i32, high: StaticArray<u8>, middle: StaticArray<u8>, low: StaticArray<u8>): void {
  for (let row = 0; row < count; row += LANES) {
    const key = joined(joined(read(low, row), read(middle, row), 8), read(high, row), 10);
    write(scratch.stillPoses, row, gather(scratch.poseByKey, key));
  }
}

/** Fills `outfits` from three of the owner's columns. */
export function lookUpOutfits(count: i32, fan: StaticArray<u8>, genre: StaticArray<u8>, group: StaticArray<u32>): void {
  for (let row = 0; row < count; row += LANES) {
    const taste = joined(read(fan, row), read(genre, row), PACKED_OUTFIT.genreShift);
    write(scratch.outfits, row, v128.and(joined(taste, read(group, row), PACKED_OUTFIT.groupShift), ints(255)));
  }
}

/** Makes every handle absent, ahead of `packRows`. */
export function clearRecords(handles: i32): void {
  clear(scratch.records, 0, handles);
}

export function packRows(from: i32, to: i32): void {
  for (let row = from; row < to; row += LANES) {
    const position = joined(steps(read(columns.x, row)), steps(read(columns.z, row)), 16);
    const headingX = headingSteps(read(columns.headingX, row));
    const heading = joined(headingX, headingSteps(read(columns.headingZ, row)), PACKED_HEADING.shift);
    const figure = joined(heading, read(scratch.outfits, row), 8);
    const look = joined(posesOf(row), pressureSteps(row), PACKED_PRESSURE.shift);
    const rest = joined(joined(gather(people.generations, read(columns.handle, row)), look, 8), figure, 16);
    v128.store(addressOf(desk.staged, 0), zipLow(position, rest));
    v128.store(addressOf(desk.staged, 2), zipHigh(position, rest));
    for (let lane = 0; lane < min(LANES, to - row); lane++)
      scratch.records[columns.handle[row + lane]] = desk.staged[lane];
  }
}
