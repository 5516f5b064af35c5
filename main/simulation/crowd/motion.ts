/**
 * One step of everyone's motion: v′ = (v + dt·(s·e/τ + F)) / (1 + dt·(1/τ + friction·overlap)).
 * Drag is taken implicitly, which keeps a packed crowd stable at a step of 0.1 s. The step is then tried one axis
 * at a time, so that people slide along what stops them and can never cut a corner.
 */
import { TICK_SECONDS } from '#shared/clock';
import { TILE_METRES, WORLD_TILES } from '#shared/grid';
import type { Crowd } from './crowd';
import { ALL_EXITS, Exit, type Floor, Footing } from './floor';
import { BARRIER, CONTACT, MOTION } from './tuning';

const { west, east, north, south } = Exit;
const { wallMetres, wallStiffness } = CONTACT;
const { relaxationSeconds, friction, maxMetresPerSecond, fullTile } = MOTION;
const DT = TICK_SECONDS;
const TILE = TILE_METRES;
const PER_TILE = 1 / TILE_METRES;
const RELAXATION_RATE = 1 / relaxationSeconds;
const ROW = WORLD_TILES;

/** Moves one person's count to the next tile, if they may go there. */
function tryToEnter(floor: Floor, occupancy: Uint32Array, from: number, exit: number, stride: number): boolean {
  const to = from + stride;
  if (!(floor.exits[from] & exit) || occupancy[to] >= fullTile) return false;
  if (floor.footing[to] === Footing.barrier && floor.footing[from] !== Footing.barrier) {
    const beyond = floor.exits[to] & exit ? occupancy[to + stride] : 0;
    if (occupancy[to] >= BARRIER.maxOnIt || beyond >= BARRIER.maxBeyond) return false;
  }
  occupancy[from]--;
  occupancy[to]++;
  return true;
}

export function move({ people, floor, contacts }: Crowd): void {
  const { count, occupancy } = people;
  const { x, z, velocityX, velocityZ, headingX, headingZ, wantedSpeed } = people.columns;
  const { forceX, forceZ, overlap } = contacts;
  const { exits } = floor;

  for (let me = 0; me < count; me++) {
    const myX = x[me];
    const myZ = z[me];
    const column = (myX * PER_TILE) | 0;
    const row = (myZ * PER_TILE) | 0;
    let tile = row * ROW + column;

    const drive = wantedSpeed[me] * RELAXATION_RATE;
    let pushX = drive * headingX[me] + forceX[me];
    let pushZ = drive * headingZ[me] + forceZ[me];
    const open = exits[tile];
    if (open !== ALL_EXITS) {
      const inX = myX - column * TILE;
      const inZ = myZ - row * TILE;
      if (!(open & west) && inX < wallMetres) pushX += wallStiffness * (wallMetres - inX);
      if (!(open & east) && inX > TILE - wallMetres) pushX += wallStiffness * (TILE - wallMetres - inX);
      if (!(open & north) && inZ < wallMetres) pushZ += wallStiffness * (wallMetres - inZ);
      if (!(open & south) && inZ > TILE - wallMetres) pushZ += wallStiffness * (TILE - wallMetres - inZ);
    }
    const drag = 1 / (1 + DT * (RELAXATION_RATE + friction * overlap[me]));
    let vx = (velocityX[me] + DT * pushX) * drag;
    let vz = (velocityZ[me] + DT * pushZ) * drag;
    const squared = vx * vx + vz * vz;
    // Left to decay, a velocity would reach denormal numbers, which are slow.
    if (squared < 1e-8) {
      velocityX[me] = velocityZ[me] = 0;
      continue;
    }
    if (squared > maxMetresPerSecond * maxMetresPerSecond) {
      const scale = maxMetresPerSecond / Math.sqrt(squared);
      vx *= scale;
      vz *= scale;
    }

    // Rounded now as it will be stored, or someone could be counted on one tile and stand on the next.
    const nextX = Math.fround(myX + vx * DT);
    const stepX = ((nextX * PER_TILE + 1) | 0) - 1 - column;
    if (stepX === 0 || tryToEnter(floor, occupancy, tile, stepX < 0 ? west : east, stepX)) {
      x[me] = nextX;
      tile += stepX;
    } else {
      vx = 0;
    }
    const nextZ = Math.fround(myZ + vz * DT);
    const stepZ = ((nextZ * PER_TILE + 1) | 0) - 1 - row;
    if (stepZ === 0 || tryToEnter(floor, occupancy, tile, stepZ < 0 ? north : south, stepZ * ROW)) {
      z[me] = nextZ;
    } else {
      vz = 0;
    }
    velocityX[me] = vx;
    velocityZ[me] = vz;
  }
}
