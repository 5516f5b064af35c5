/**
 * Each person's heading and wanted speed, five times a second.
 *
 * They read the density a little way ahead, slow down by Weidmann's curve, and veer to the thinner side.
 * Eager people never want less than a floor speed, and that floor is all that pushing is.
 */
import { tileUnder, WORLD_TILES } from '#shared/grid';
import { clamp, lengthOf } from '#shared/maths';
import { fraction } from '../random';
import type { Crowd } from './crowd';
import { densityAt } from './density';
import { Exit, Footing, isOpenGround } from './floor';
import { UNREACHED } from './marching';
import { Pushing, Steering } from './people';
import { BARRIER, PUSHING, WALKING } from './tuning';
import { paceAtDensity } from './weidmann';

const { west, east, north, south } = Exit;
const { lookAheadMetres, veer, maxVeer, veerNoise, nearEnoughMetres, overBarrier } = WALKING;
const SIDE_METRES = 0.5;
/** Closer than this to a stage's front, what blocks the way ahead is the stage itself. */
const FRONT_ROW_METRES = 2;

/** The slope of a field along one axis, towards whichever neighbour is lower. */
function downhill(here: number, before: number, after: number): number {
  return before < after ? -Math.max(0, here - before) : Math.max(0, here - after);
}

function pushingSpeed(least: number, density: number): number {
  return least * clamp((PUSHING.fadeToDensity - density) / (PUSHING.fadeToDensity - PUSHING.fadeFromDensity), 0, 1);
}

export function formIntents(crowd: Crowd, tick: number): void {
  const { people, floor, nodes, random, grassPace } = crowd;
  const { agreement } = crowd.contacts;
  const { fields } = crowd.routes;
  const { x, z, headingX, headingZ, wantedSpeed, freeSpeed, tolerance } = people.columns;
  const { steering, route, targetX, targetZ, pushing } = people.columns;

  for (let me = tick & 1; me < people.count; me += 2) {
    const myX = x[me];
    const myZ = z[me];
    const tile = tileUnder(myX, myZ);
    const mode = steering[me];

    let towardsX = targetX[me] - myX;
    let towardsZ = targetZ[me] - myZ;
    const toTarget = mode === Steering.route ? Infinity : lengthOf(towardsX, towardsZ);
    const mustGoRound =
      mode === Steering.watch &&
      toTarget > FRONT_ROW_METRES &&
      !isOpenGround(floor, myX + towardsX / toTarget, myZ + towardsZ / toTarget);
    if (mode === Steering.route || mustGoRound) {
      towardsX = 0;
      towardsZ = 0;
      if (route[me] < fields.length) {
        const field = fields[route[me]];
        const exits = floor.exits[tile];
        towardsX = downhill(
          field[tile],
          exits & west ? field[tile - 1] : UNREACHED,
          exits & east ? field[tile + 1] : UNREACHED,
        );
        towardsZ = downhill(
          field[tile],
          exits & north ? field[tile - WORLD_TILES] : UNREACHED,
          exits & south ? field[tile + WORLD_TILES] : UNREACHED,
        );
      }
    }
    const length = lengthOf(towardsX, towardsZ);
    if (length === 0 || toTarget < nearEnoughMetres) {
      wantedSpeed[me] = 0;
      continue;
    }
    const aheadX = towardsX / length;
    const aheadZ = towardsZ / length;

    // A wall ahead is not an empty space: someone facing one goes by the crowd where they stand.
    const reach = isOpenGround(floor, myX + aheadX * lookAheadMetres, myZ + aheadZ * lookAheadMetres)
      ? lookAheadMetres
      : 0;
    const lookX = myX + aheadX * reach;
    const lookZ = myZ + aheadZ * reach;
    const density = densityAt(nodes, lookX, lookZ);

    const footing = floor.footing[tile];
    const underfoot = footing === Footing.grass ? grassPace : footing === Footing.barrier ? overBarrier : 1;
    let speed = freeSpeed[me] * underfoot * paceAtDensity(density);
    if (mode !== Steering.watch) {
      if (pushing[me]) speed = Math.max(speed, pushingSpeed(PUSHING.travellingMetresPerSecond, density));
      if (agreement[me] < 0 && density > PUSHING.againstDensity) {
        speed = Math.max(speed, PUSHING.againstMetresPerSecond);
      }
    } else if (!pushing[me]) {
      if (density >= tolerance[me]) speed = 0;
    } else if (floor.braced[tile]) {
      if (density >= BARRIER.bracedDensity) speed = 0;
    } else {
      const least = pushing[me] === Pushing.surging ? PUSHING.surgingMetresPerSecond : PUSHING.watchingMetresPerSecond;
      speed = Math.max(speed, pushingSpeed(least, density));
    }
    wantedSpeed[me] = Math.min(speed, toTarget);

    const sideX = -aheadZ * SIDE_METRES;
    const sideZ = aheadX * SIDE_METRES;
    const right = isOpenGround(floor, lookX + sideX, lookZ + sideZ)
      ? densityAt(nodes, lookX + sideX, lookZ + sideZ)
      : density;
    const left = isOpenGround(floor, lookX - sideX, lookZ - sideZ)
      ? densityAt(nodes, lookX - sideX, lookZ - sideZ)
      : density;
    const gradient = (right - left) / (2 * SIDE_METRES);
    const turn = clamp(-veer * gradient, -maxVeer, maxVeer) + (fraction(random) * 2 - 1) * veerNoise;
    const scale = 1 / Math.sqrt(1 + turn * turn);
    headingX[me] = (aheadX - aheadZ * turn) * scale;
    headingZ[me] = (aheadZ + aheadX * turn) * scale;
  }
}
