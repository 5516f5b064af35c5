/**
 * Walkers look ahead, and give way before they touch.
 *
 * For each person in sight, a walker works out when the two would be closest if neither changed course, and by how much
 * they would miss. If that is soon and too near, they add just the velocity that would open the gap in time. Head-on
 * that is a sidestep, and where paths cross it is also a wait or a hurry. People who move alike never meet, so a walker
 * ends up behind those who are going the same way, and lanes form.
 */

import { cellsAcross } from './cells';
import { columns, desk, Frame, GIVING_WAY, scratch, SIZES } from './host';
import {
  above,
  below,
  clamped,
  dot,
  floats,
  Floats,
  gather,
  ints,
  Ints,
  LANES,
  least,
  minus,
  most,
  nextInShift,
  over,
  plus,
  read,
  rowsBefore,
  scaled,
  SHIFT_ROWS,
  times,
  toInts,
  when,
  write,
} from './lanes';

/** Each person looks on one turn in this many. */
const TURNS = 3;
const CLEARANCE = GIVING_WAY.clearanceMetres;
const ELBOW_ROOM = GIVING_WAY.elbowRoomMetres;
/** Closeness times distance peaks at 0.38 of the elbow room. */
const EDGING_RATE = GIVING_WAY.edgingMetresPerSecond / (0.38 * ELBOW_ROOM);
/** Someone is coming the other way if the gap closes this many times as fast as one walks. */
const ONCOMING: f32 = 1.3;
const TINY: f32 = 1e-4;

function total(values: Floats): f32 {
  const halves = plus(values, v128.shuffle<f32>(values, values, 2, 3, 0, 1));
  return f32x4.extract_lane(halves, 0) + f32x4.extract_lane(halves, 1);
}

function cellsAlong(place: Floats, count: i32): Ints {
  return toInts(clamped(place, 0, <f32>(count - 1)));
}

/** Puts a box of cells round each one's line of sight, and notes it in their lane on the desk. */
function aimSights(row: i32): void {
  const left = scratch.frame[Frame.left];
  const top = scratch.frame[Frame.top];
  const width = scratch.frame[Frame.width];
  const depth = scratch.frame[Frame.depth];
  const sight = least(scaled(read(columns.wantedSpeed, row), GIVING_WAY.sightSeconds), floats(GIVING_WAY.sightMetres));
  const headingX = read(columns.headingX, row);
  const headingZ = read(columns.headingZ, row);
  const half = scaled(sight, 0.5);
  const middleX = plus(minus(read(columns.x, row), floats(<f32>left)), times(headingX, half));
  const middleZ = plus(minus(read(columns.z, row), floats(<f32>top)), times(headingZ, half));
  const reachX = dot(f32x4.abs(headingX), f32x4.abs(headingZ), half, floats(CLEARANCE));
  const reachZ = dot(f32x4.abs(headingZ), f32x4.abs(headingX), half, floats(CLEARANCE));
  const firstColumn = cellsAlong(minus(middleX, reachX), width);
  const lastColumn = cellsAlong(plus(middleX, reachX), width);
  const firstRow = cellsAlong(minus(middleZ, reachZ), depth);
  const lastRow = cellsAlong(plus(middleZ, reachZ), depth);
  // The border is one row, and one cell more.
  write(
    desk.firstCells,
    0,
    i32x4.add(i32x4.mul(firstRow, ints(cellsAcross())), i32x4.add(firstColumn, ints(cellsAcross() + 1))),
  );
  write(desk.cellsWide, 0, i32x4.add(i32x4.sub(lastColumn, firstColumn), ints(1)));
  write(desk.rowsDeep, 0, i32x4.add(i32x4.sub(lastRow, firstRow), ints(1)));
  write(desk.sights, 0, sight);
}

/** Lists everyone in one lane's box in `desk.seen`, so that the arithmetic that follows has no empty lanes. */
function listSeen(lane: i32, across: i32): i32 {
  let seen = 0;
  for (let rows = desk.rowsDeep[lane], cell = desk.firstCells[lane]; rows > 0; rows--, cell += across) {
    const start = scratch.cellStarts[cell];
    const count = min(scratch.cellStarts[cell + desk.cellsWide[lane]] - start, SIZES.MOST_SEEN - seen);
    let copied = 0;
    do write(desk.seen, seen + copied, read(scratch.sortedPerson, start + copied));
    while ((copied += LANES) < count);
    seen += count;
  }
  write(desk.seen, seen, ints(0));
  return seen;
}

/** Sets someone's `sidestep` and `hurry`, in metres a second and without limits. */
function steerPast(me: i32, seen: i32, sight: f32): void {
  const headingX = floats(columns.headingX[me]);
  const headingZ = floats(columns.headingZ[me]);
  let sidestep = floats(0);
  let hurry = floats(0);
  for (let place = 0; place < seen; place += LANES) {
    // Everything is measured ahead of the walker and to their right.
    const others = read(desk.seen, place);
    const toX = minus(gather(columns.x, others), floats(columns.x[me]));
    const toZ = minus(gather(columns.z, others), floats(columns.z[me]));
    const ahead = dot(toX, toZ, headingX, headingZ);
    const aside = minus(times(toZ, headingX), times(toX, headingZ));
    const theirX = gather(columns.velocityX, others);
    const theirZ = gather(columns.velocityZ, others);
    const closingAhead = minus(floats(columns.wantedSpeed[me]), dot(theirX, theirZ, headingX, headingZ));
    const closingAside = minus(times(theirX, headingZ), times(theirZ, headingX));
    const isInSight = when(rowsBefore(place, seen), when(above(ahead, TINY), below(ahead, sight)));

    const leaning = minus(aside, floats(GIVING_WAY.keepRightMetres));
    const closingSquared = plus(dot(closingAhead, closingAside, closingAhead, closingAside), floats(TINY));
    const seconds = over(dot(ahead, leaning, closingAhead, closingAside), closingSquared);
    const missAhead = minus(ahead, times(closingAhead, seconds));
    const missAside = minus(leaning, times(closingAside, seconds));
    const miss = f32x4.sqrt(plus(dot(missAhead, missAside, missAhead, missAside), floats(TINY)));
    // The lean settles which side they pass on. How much room they need goes by where the other really is.
    const realMiss = plus(miss, over(scaled(missAside, GIVING_WAY.keepRightMetres), miss));
    const shortfall = scaled(most(minus(floats(CLEARANCE), realMiss), floats(0)), GIVING_WAY.share);
    const soon = most(minus(floats(1), scaled(seconds, 1 / GIVING_WAY.horizonSeconds)), floats(0));
    const rate = over(times(shortfall, soon), times(miss, plus(seconds, floats(GIVING_WAY.easeSeconds))));
    const dodging = when(when(isInSight, above(seconds, 0)), rate);

    const distanceSquared = dot(ahead, aside, ahead, aside);
    const closeness = most(minus(floats(1), scaled(distanceSquared, 1 / (ELBOW_ROOM * ELBOW_ROOM))), floats(0));
    const edging = when(isInSight, scaled(closeness, EDGING_RATE));
    const isOncoming = when(isInSight, above(closingAhead, columns.wantedSpeed[me] * ONCOMING));
    const inLine = most(minus(floats(1), times(aside, aside)), floats(0));
    const caution = when(isOncoming, scaled(inLine, GIVING_WAY.cautionMetresPerSecond));
    sidestep = minus(sidestep, dot(missAside, aside, dodging, edging));
    hurry = minus(hurry, plus(times(missAhead, dodging), caution));
  }
  columns.sidestep[me] = total(sidestep);
  columns.hurry[me] = total(hurry);
}

/** A third of the rows take each turn. */
export function giveWay(from: i32, to: i32): void {
  const turn = scratch.frame[Frame.tick] >>> 1;
  for (let row = from + (turn % TURNS) * SHIFT_ROWS; row < to; row = nextInShift(row, TURNS)) {
    const speed = read(columns.wantedSpeed, row);
    const looks = when(rowsBefore(row, to), above(speed, GIVING_WAY.leastMetresPerSecond));
    if (v128.any_true(looks)) aimSights(row);
    for (let lanes = i32x4.bitmask(looks); lanes; lanes &= lanes - 1) {
      const lane = ctz(lanes);
      steerPast(row + lane, listSeen(lane, cellsAcross()), desk.sights[lane]);
    }
    const sidestep = clamped(over(read(columns.sidestep, row), speed), -GIVING_WAY.mostAside, GIVING_WAY.mostAside);
    const hurry = clamped(over(read(columns.hurry, row), speed), -GIVING_WAY.mostSlowing, GIVING_WAY.mostHurrying);
    write(columns.sidestep, row, when(looks, sidestep));
    write(columns.hurry, row, when(looks, hurry));
  }
}
