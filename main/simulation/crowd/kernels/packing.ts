/** Writes the records of `shared/protocol/packed-crowd.ts`. */

import { columns, people, PEOPLE_PER_TILE, Pose, scratch, SIZES } from './host';
import {
  above,
  atLeast,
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
  plus,
  read,
  scaled,
  toInts,
  zipHigh,
  zipLow,
} from './lanes';
import { tilesOfPeople } from './places';

const WALKING_SQUARED: f32 = 0.2 * 0.2;
/** Four records, on their way to their handles. */
const STAGED = memory.data(LANES * sizeof<i64>(), 16);

/** Moving makes a walker of anyone but the hurt and those indoors, and a crush overrides everything. */
function posesOf(row: i32): Ints {
  const still = read(scratch.stillPoses, row);
  const velocityX = read(columns.velocityX, row);
  const velocityZ = read(columns.velocityZ, row);
  const isMoving = above(dot(velocityX, velocityZ, velocityX, velocityZ), WALKING_SQUARED);
  const keepsPose = either(is(still, Pose.hurt), is(still, Pose.indoors));
  const pose = choose(keepsPose, still, choose(isMoving, ints(Pose.walking), still));
  return choose(
    atLeast(gather(people.occupancy, tilesOfPeople(row)), PEOPLE_PER_TILE.dangerous),
    ints(Pose.struggling),
    pose,
  );
}

function steps(metres: Floats): Ints {
  return toInts(scaled(metres, SIZES.STEPS_PER_METRE));
}
function headingByte(heading: Floats): Ints {
  return toInts(plus(scaled(heading, 127), floats(128)));
}
function joined(low: Ints, high: Ints, bits: i32): Ints {
  return v128.or(low, i32x4.shl(high, bits));
}

export function packCrowd(count: i32, handles: i32): void {
  clear(scratch.records, 0, handles);
  for (let row = 0; row < count; row += LANES) {
    const position = joined(steps(read(columns.x, row)), steps(read(columns.z, row)), 16);
    const heading = joined(headingByte(read(columns.headingX, row)), headingByte(read(columns.headingZ, row)), 8);
    const rest = joined(joined(gather(people.generations, read(columns.handle, row)), posesOf(row), 8), heading, 16);
    v128.store(STAGED, zipLow(position, rest));
    v128.store(STAGED, zipHigh(position, rest), 16);
    for (let lane = 0; lane < min(LANES, count - row); lane++) {
      scratch.records[columns.handle[row + lane]] = load<i64>(STAGED + lane * sizeof<i64>());
    }
  }
}
