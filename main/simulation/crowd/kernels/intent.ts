/**
 * Each person's heading and wanted speed, every 0.4 s.
 *
 * They read the density a little way ahead, slow down as recorded people do, and veer to the thinner side.
 * Eager people keep walking slowly even where the curve says stop, and that is how they push. Someone who meets a person
 * coming the other way holds their line and their pace for a while: if they veered, lanes would keep dissolving.
 */

import { agreements } from './contact';
import {
  BARRIER,
  columns,
  Exit,
  floor,
  Footing,
  Frame,
  PUSHING,
  Pushing,
  scratch,
  SIZES,
  Steering,
  WALKING,
} from './host';
import {
  above,
  atLeast,
  below,
  choose,
  clamped,
  dot,
  either,
  floats,
  Floats,
  fractionOf,
  gather,
  Ints,
  ints,
  is,
  isAny,
  lacks,
  least,
  lengthOf,
  Mask,
  minus,
  most,
  nextInShift,
  over,
  plus,
  read,
  scaled,
  scrambled,
  SHIFT_ROWS,
  times,
  toFloats,
  toInts,
  unless,
  when,
  write,
} from './lanes';
import { nodesUnder, tilesUnder } from './places';

const FAR_EDGE = SIZES.WORLD_METRES - 0.001;
const FAR_AWAY: f32 = 1e9;
const NO_LENGTH: f32 = 1e-6;
/** Closer than this to a stage's front, what blocks the way ahead is the stage itself. */
const FRONT_ROW_METRES: f32 = 2;
/** Someone who is standing still, and is content to, looks about on only one turn in this many. */
const DOZING_TURNS = 2;
/** `fieldStarts` counts from here. */
const ALL_MEMORY = changetype<StaticArray<f32>>(0);

function isBlockedAt(x: Floats, z: Floats): Mask {
  const insideX = clamped(x, 0, FAR_EDGE);
  const insideZ = clamped(z, 0, FAR_EDGE);
  const isOffWorld = either(f32x4.ne(x, insideX), f32x4.ne(z, insideZ));
  return either(isOffWorld, is(gather(floor.footing, tilesUnder(insideX, insideZ)), Footing.blocked));
}

/** How steeply a field falls along one axis, towards the lower of the two neighbours. */
function downhill(here: Floats, at: Ints, stride: i32, isShutBehind: Mask, isShutAhead: Mask): Floats {
  const behind = choose(isShutBehind, here, gather(ALL_MEMORY, i32x4.sub(at, ints(stride))));
  const ahead = choose(isShutAhead, here, gather(ALL_MEMORY, i32x4.add(at, ints(stride))));
  const fall = most(minus(here, least(behind, ahead)), floats(0));
  return choose(f32x4.lt(behind, ahead), f32x4.neg(fall), fall);
}

function walkingSpeed(row: i32, tile: Ints, density: Floats, grassPace: f32): Floats {
  const footing = gather(floor.footing, tile);
  const offBarrier = choose(is(footing, Footing.soft), floats(WALKING.onSoftGround), floats(1));
  const offGrass = choose(is(footing, Footing.barrier), floats(WALKING.overBarrier), offBarrier);
  const underfoot = choose(is(footing, Footing.grass), floats(grassPace), offGrass);
  const pace = gather(scratch.paces, toInts(clamped(scaled(density, SIZES.PACES_PER_DENSITY), 0, SIZES.LAST_PACE)));
  return times(times(read(columns.freeSpeed, row), read(columns.haste, row)), times(underfoot, pace));
}

/** Stops watchers who have had enough, and keeps pushers going. */
function wantedSpeed(
  row: i32,
  tile: Ints,
  density: Floats,
  speed: Floats,
  isWatching: Mask,
  isShouldering: Mask,
): Floats {
  const pushing = read(columns.pushing, row);
  const isCalm = is(pushing, Pushing.no);
  const isBraced = is(gather(floor.braced, tile), 1);

  const bearable = choose(
    isCalm,
    read(columns.tolerance, row),
    choose(isBraced, floats(BARRIER.bracedDensity), floats(FAR_AWAY)),
  );
  const hasStopped = when(isWatching, f32x4.ge(density, bearable));
  const fervour = choose(
    is(pushing, Pushing.surging),
    floats(PUSHING.surgingMetresPerSecond),
    floats(PUSHING.watchingMetresPerSecond),
  );
  const watcherFloor = unless(either(isCalm, isBraced), fervour);

  const isAgainst = either(isShouldering, when(above(density, PUSHING.againstDensity), below(agreements(row), 0)));
  const hurry = choose(
    isAgainst,
    floats(PUSHING.againstMetresPerSecond),
    unless(isCalm, floats(PUSHING.travellingMetresPerSecond)),
  );
  // A barrier that is too full to cross gives no way, and pushing at it would only crush those who wait there.
  const walkerFloor = unless(when(isBraced, above(density, BARRIER.patientDensity)), hurry);

  const fade = scaled(
    minus(floats(PUSHING.fadeToDensity), density),
    1 / (PUSHING.fadeToDensity - PUSHING.fadeFromDensity),
  );
  return most(unless(hasStopped, speed), times(choose(isWatching, watcherFloor, walkerFloor), clamped(fade, 0, 1)));
}

/** Counts down the intents for which people hold their line, and says who still does. */
function keepShouldering(row: i32, isDeciding: Mask): Mask {
  const before = read(columns.shouldering, row);
  const countedDown = i32x4.max_s(i32x4.sub(before, ints(1)), ints(0));
  const after = choose(is(read(scratch.metOncoming, row), 1), ints(PUSHING.shoulderIntents), countedDown);
  write(columns.shouldering, row, choose(isDeciding, after, before));
  return atLeast(after, 1);
}

/** Half of the rows take each turn. */
export function formIntents(from: i32, to: i32): void {
  const turn = scratch.frame[Frame.tick] >>> 1;
  const seed = ints(scratch.frame[Frame.seed]);
  const grassPace = scratch.grassPace[0];

  for (let row = from + (turn & 1) * SHIFT_ROWS; row < to; row = nextInShift(row, 2)) {
    const steering = read(columns.steering, row);
    const isOnRoute = is(steering, Steering.route);
    const isWatching = is(steering, Steering.watch);
    const speedBefore = read(columns.wantedSpeed, row);
    const isWakingTurn = (row / (2 * SHIFT_ROWS) + (turn >> 1)) % DOZING_TURNS === 0;
    const isAwake = either(ints(-(<i32>isWakingTurn)), either(isOnRoute, above(speedBefore, 0)));
    if (!isAny(isAwake)) continue;
    const x = read(columns.x, row);
    const z = read(columns.z, row);
    const tile = tilesUnder(x, z);

    // Which way: straight for the target, or down the field.
    let aheadX = minus(read(columns.targetX, row), x);
    let aheadZ = minus(read(columns.targetZ, row), z);
    const toTarget = choose(isOnRoute, floats(FAR_AWAY), most(lengthOf(aheadX, aheadZ), floats(NO_LENGTH)));
    let followsField = isOnRoute;
    const isFarBack = when(isWatching, above(toTarget, FRONT_ROW_METRES));
    if (isAny(isFarBack)) {
      const isBlocked = isBlockedAt(plus(x, over(aheadX, toTarget)), plus(z, over(aheadZ, toTarget)));
      followsField = either(followsField, when(isFarBack, isBlocked));
    }
    if (isAny(followsField)) {
      const at = i32x4.add(gather(scratch.fieldStarts, read(columns.route, row)), tile);
      const here = gather(ALL_MEMORY, at);
      const exits = gather(floor.exits, tile);
      aheadX = choose(followsField, downhill(here, at, 1, lacks(exits, Exit.west), lacks(exits, Exit.east)), aheadX);
      aheadZ = choose(
        followsField,
        downhill(here, at, SIZES.WORLD_TILES, lacks(exits, Exit.north), lacks(exits, Exit.south)),
        aheadZ,
      );
    }
    const length = lengthOf(aheadX, aheadZ);
    const isThere = either(below(length, NO_LENGTH), below(toTarget, WALKING.nearEnoughMetres));
    const isDeciding = unless(isThere, isAwake);
    const perLength = unless(isThere, over(floats(1), length));
    aheadX = times(aheadX, perLength);
    aheadZ = times(aheadZ, perLength);

    // How dense, and to which side. A wall ahead is not an empty space: they go by the crowd where they stand.
    let lookX = plus(x, scaled(aheadX, WALKING.lookAheadMetres));
    let lookZ = plus(z, scaled(aheadZ, WALKING.lookAheadMetres));
    const isWall = isBlockedAt(lookX, lookZ);
    lookX = choose(isWall, x, lookX);
    lookZ = choose(isWall, z, lookZ);
    const node = nodesUnder(lookX, lookZ);
    const farNode = i32x4.add(node, ints(SIZES.NODES_ACROSS));
    const nearCorner = gather(scratch.nodes, node);
    const farCorner = gather(scratch.nodes, farNode);
    const nearSlope = minus(gather(scratch.nodes, i32x4.add(node, ints(1))), nearCorner);
    const farSlope = minus(gather(scratch.nodes, i32x4.add(farNode, ints(1))), farCorner);
    const near = plus(nearCorner, times(nearSlope, fractionOf(lookX)));
    const slopeZ = minus(plus(farCorner, times(farSlope, fractionOf(lookX))), near);
    const slopeX = plus(nearSlope, times(minus(farSlope, nearSlope), fractionOf(lookZ)));
    const density = plus(near, times(slopeZ, fractionOf(lookZ)));

    // How fast.
    const isShouldering = when(isOnRoute, keepShouldering(row, isDeciding));
    const speed = wantedSpeed(
      row,
      tile,
      density,
      walkingSpeed(row, tile, density, grassPace),
      isWatching,
      isShouldering,
    );
    write(columns.wantedSpeed, row, when(when(isDeciding, is(read(columns.isDown, row), 0)), least(speed, toTarget)));

    // How far to one side.
    const noise = scrambled(i32x4.add(read(columns.handle, row), seed));
    const veer = scaled(dot(slopeX, f32x4.neg(slopeZ), aheadZ, aheadX), WALKING.veer);
    const wobble = scaled(toFloats(noise), WALKING.veerNoise / <f32>i32.MAX_VALUE);
    const bend = plus(unless(isShouldering, clamped(veer, -WALKING.maxVeer, WALKING.maxVeer)), wobble);
    const scale = over(floats(1), lengthOf(floats(1), bend));
    write(
      columns.headingX,
      row,
      choose(isDeciding, times(minus(aheadX, times(aheadZ, bend)), scale), read(columns.headingX, row)),
    );
    write(
      columns.headingZ,
      row,
      choose(isDeciding, times(plus(aheadZ, times(aheadX, bend)), scale), read(columns.headingZ, row)),
    );
  }
}
