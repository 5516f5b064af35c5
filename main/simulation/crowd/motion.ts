/**
 * One step of everyone's motion: v′ = (v + dt·(s·e/τ + F)) / (1 + dt·(1/τ + friction·overlap)).
 * Drag is taken implicitly, which keeps a packed crowd stable at a step of 0.1 s. The step is then tried one axis
 * at a time, so that people slide along what stops them and can never cut a corner.
 */
import { TICK_SECONDS } from '#shared/clock';
import { TILE_METRES, WORLD_TILES } from '#shared/grid';
import type { Crowd } from './crowd';
import { Exit, type Floor, Footing } from './floor';
import { BARRIER, CONTACT, MOTION } from './tuning';

const { west, east, north, south } = Exit;
const { wallMetres, wallStiffness } = CONTACT;
const { relaxationSeconds, friction, maxMetresPerSecond, fullTile } = MOTION;
const DT = TICK_SECONDS;
const TILE = TILE_METRES;
const ROW = WORLD_TILES;

/** The push of the walls on either side along one axis, for someone this far into their tile. */
function wallForce(metresIn: number, openBefore: number, openAfter: number): number {
  if (metresIn < wallMetres && !openBefore) return wallStiffness * (wallMetres - metresIn);
  if (TILE - metresIn < wallMetres && !openAfter) return -wallStiffness * (wallMetres - (TILE - metresIn));
  return 0;
}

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

  for (let me = 0; me < count; me++) {
    const column = (x[me] / TILE) | 0;
    const row = (z[me] / TILE) | 0;
    let tile = row * ROW + column;
    const exits = floor.exits[tile];

    const drive = wantedSpeed[me] / relaxationSeconds;
    const pushX = drive * headingX[me] + forceX[me] + wallForce(x[me] - column * TILE, exits & west, exits & east);
    const pushZ = drive * headingZ[me] + forceZ[me] + wallForce(z[me] - row * TILE, exits & north, exits & south);
    const drag = 1 / (1 + DT * (1 / relaxationSeconds + friction * overlap[me]));
    let vx = (velocityX[me] + DT * pushX) * drag;
    let vz = (velocityZ[me] + DT * pushZ) * drag;
    const squared = vx * vx + vz * vz;
    if (squared > maxMetresPerSecond * maxMetresPerSecond) {
      const scale = maxMetresPerSecond / Math.sqrt(squared);
      vx *= scale;
      vz *= scale;
    } else if (squared < 1e-8) {
      vx = vz = 0;
    }

    // Rounded now as it will be stored, or someone could be counted on one tile and stand on the next.
    const nextX = Math.fround(x[me] + vx * DT);
    const stepX = Math.floor(nextX / TILE) - column;
    if (stepX === 0 || tryToEnter(floor, occupancy, tile, stepX < 0 ? west : east, stepX)) {
      x[me] = nextX;
      tile += stepX;
    } else {
      vx = 0;
    }
    const nextZ = Math.fround(z[me] + vz * DT);
    const stepZ = Math.floor(nextZ / TILE) - row;
    if (stepZ === 0 || tryToEnter(floor, occupancy, tile, stepZ < 0 ? north : south, stepZ * ROW)) {
      z[me] = nextZ;
    } else {
      vz = 0;
    }
    velocityX[me] = vx;
    velocityZ[me] = vz;
  }
}
