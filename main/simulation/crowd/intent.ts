/**
 * Each person's heading and wanted speed, five times a second.
 *
 * They read the density a little way ahead, slow down by Weidmann's curve, and veer to the thinner side.
 * Eager people never want less than a floor speed, and that floor is all that pushing is. Someone who meets a person
 * coming the other way holds their line and their pace for a while: if they veered, lanes would keep dissolving.
 *
 * It is one long loop because V8 puts every fraction that is passed to a call on the heap, once it has inlined its fill.
 */
import { TILE_METRES, WORLD_METRES, WORLD_TILES } from '#shared/grid';
import { fraction } from '../random';
import type { Crowd } from './crowd';
import { Exit, Footing, NODES_ACROSS } from './floor';
import { UNREACHED } from './marching';
import { Pushing, Steering } from './people';
import { BARRIER, PUSHING, WALKING } from './tuning';
import { PACES, PACES_PER_DENSITY } from './weidmann';

const { west, east, north, south } = Exit;
const { lookAheadMetres, veer, maxVeer, veerNoise, nearEnoughMetres, overBarrier } = WALKING;
const { watchingMetresPerSecond, surgingMetresPerSecond, travellingMetresPerSecond } = PUSHING;
const { fadeFromDensity, fadeToDensity, againstDensity, againstMetresPerSecond, shoulderIntents } = PUSHING;
const ROW = WORLD_TILES;
const PER_TILE = 1 / TILE_METRES;
const FAR_EDGE = WORLD_METRES - 0.001;
/** Closer than this to a stage's front, what blocks the way ahead is the stage itself. */
const FRONT_ROW_METRES = 2;
/** Someone who is standing still, and is content to, looks about on only one turn in this many. */
const DOZING_TURNS = 4;

export function formIntents(crowd: Crowd, tick: number): void {
  const { people, nodes, grassPace } = crowd;
  const { footing, exits, braced } = crowd.floor;
  const { agreement, metOncoming } = crowd.contacts;
  const { fields } = crowd.routes;
  const { x, z, headingX, headingZ, wantedSpeed, freeSpeed, tolerance, shouldering } = people.columns;
  const { steering, route, targetX, targetZ, pushing } = people.columns;
  const { count } = people;
  let noise = (fraction(crowd.random) * 2 ** 32) | 0;

  for (let me = tick & 1; me < count; me += 2) {
    const mode = steering[me];
    if (wantedSpeed[me] === 0 && mode !== Steering.route && ((me + tick) >> 1) % DOZING_TURNS !== 0) continue;
    const myX = x[me];
    const myZ = z[me];
    const tile = ((myZ * PER_TILE) | 0) * ROW + ((myX * PER_TILE) | 0);

    // Which way: straight for the target, or down the field.
    let aheadX = 0;
    let aheadZ = 0;
    let toTarget = UNREACHED;
    let followsField = mode === Steering.route;
    if (!followsField) {
      aheadX = targetX[me] - myX;
      aheadZ = targetZ[me] - myZ;
      toTarget = Math.sqrt(aheadX * aheadX + aheadZ * aheadZ);
      if (mode === Steering.watch && toTarget > FRONT_ROW_METRES) {
        const next = (((myZ + aheadZ / toTarget) * PER_TILE) | 0) * ROW + (((myX + aheadX / toTarget) * PER_TILE) | 0);
        followsField = footing[next] === Footing.blocked;
      }
    }
    if (followsField && route[me] < fields.length) {
      const field = fields[route[me]];
      const open = exits[tile];
      const here = field[tile];
      const toWest = open & west ? field[tile - 1] : here;
      const toEast = open & east ? field[tile + 1] : here;
      const toNorth = open & north ? field[tile - ROW] : here;
      const toSouth = open & south ? field[tile + ROW] : here;
      aheadX = toWest < toEast ? (toWest < here ? toWest - here : 0) : toEast < here ? here - toEast : 0;
      aheadZ = toNorth < toSouth ? (toNorth < here ? toNorth - here : 0) : toSouth < here ? here - toSouth : 0;
    }
    const length = Math.sqrt(aheadX * aheadX + aheadZ * aheadZ);
    if (length === 0 || toTarget < nearEnoughMetres) {
      wantedSpeed[me] = 0;
      continue;
    }
    const perLength = 1 / length;
    aheadX *= perLength;
    aheadZ *= perLength;

    // How dense, and to which side. A wall ahead is not an empty space: they go by the crowd where they stand.
    let lookX = myX + aheadX * lookAheadMetres;
    let lookZ = myZ + aheadZ * lookAheadMetres;
    const isOffWorld = lookX < 0 || lookZ < 0 || lookX > FAR_EDGE || lookZ > FAR_EDGE;
    if (isOffWorld || footing[((lookZ * PER_TILE) | 0) * ROW + ((lookX * PER_TILE) | 0)] === Footing.blocked) {
      lookX = myX;
      lookZ = myZ;
    }
    const u = lookX - (lookX | 0);
    const v = lookZ - (lookZ | 0);
    const node = (lookZ | 0) * NODES_ACROSS + (lookX | 0);
    const nearSlope = nodes[node + 1] - nodes[node];
    const farSlope = nodes[node + NODES_ACROSS + 1] - nodes[node + NODES_ACROSS];
    const near = nodes[node] + nearSlope * u;
    const slopeZ = nodes[node + NODES_ACROSS] + farSlope * u - near;
    const slopeX = nearSlope + (farSlope - nearSlope) * v;
    const density = near + slopeZ * v;

    // How fast.
    const step = (density * PACES_PER_DENSITY) | 0;
    const underfoot = footing[tile] === Footing.grass ? grassPace : footing[tile] === Footing.barrier ? overBarrier : 1;
    let speed = step >= PACES.length ? 0 : freeSpeed[me] * underfoot * PACES[step];
    if (metOncoming[me]) shouldering[me] = shoulderIntents;
    else if (shouldering[me] > 0) shouldering[me]--;
    const isShouldering = shouldering[me] > 0 && mode === Steering.route;
    let least = 0;
    if (mode !== Steering.watch) {
      if (pushing[me]) least = travellingMetresPerSecond;
      if (isShouldering || (density > againstDensity && agreement[me] < 0)) least = againstMetresPerSecond;
      // A barrier that is too full to cross gives no way, and pushing at it would only crush those who wait there.
      if (braced[tile] && density > BARRIER.patientDensity) least = 0;
    } else if (!pushing[me]) {
      if (density >= tolerance[me]) speed = 0;
    } else if (braced[tile]) {
      if (density >= BARRIER.bracedDensity) speed = 0;
    } else {
      least = pushing[me] === Pushing.surging ? surgingMetresPerSecond : watchingMetresPerSecond;
    }
    if (density > fadeFromDensity) least *= (fadeToDensity - density) / (fadeToDensity - fadeFromDensity);
    if (speed < least) speed = least;
    wantedSpeed[me] = speed < toTarget ? speed : toTarget;

    // How far to one side.
    let turn = veer * (slopeX * aheadZ - slopeZ * aheadX);
    turn = turn > maxVeer ? maxVeer : turn < -maxVeer ? -maxVeer : turn;
    if (isShouldering) turn = 0;
    noise = (Math.imul(noise, 1_664_525) + 1_013_904_223) | 0;
    turn += noise * (veerNoise / 2 ** 31);
    const scale = 1 / Math.sqrt(1 + turn * turn);
    headingX[me] = (aheadX - aheadZ * turn) * scale;
    headingZ[me] = (aheadZ + aheadX * turn) * scale;
  }
}
