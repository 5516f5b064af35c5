/** The trains and coaches that call at the valley's own stops. They are for looks alone. */

import { RAILWAY } from '#shared/campaign/ways';
import { type Area, centreOf, type Point, STEPS, TILE_METRES } from '#shared/grid';
import { LANE, valleyArea, type WorldSize } from '#shared/grounds/valley';
import { clamp } from '#shared/maths';
import type { Item } from '../../../engine/assortment';
import { facingOf, FESTIVE, PAINT } from '../../../engine/palette';
import { busModel, carriageModel, engineModel, VALLEY } from '../../festival';
import { COACH_BAYS, COACH_PARK, PLATFORM } from './earthworks';

const TRAIN = { everySeconds: 50, standsSeconds: 16, metresPerSecond: 22, carMetres: 10.4 };
const COACH = { everySeconds: 26, standsSeconds: 10, metresPerSecond: 11 };
const BRAKING_SECONDS = 2.5;
const CARS = [engineModel, carriageModel, carriageModel, engineModel];
/** How many tiles across the coach park each standing coach is. The gap is for those that come and go. */
const BAYS = [1.1, 2.9, 8.1, 9.9];

/** The line runs on past the edges of the world, into the hills. */
export const LINE: Area = { ...RAILWAY, x: RAILWAY.x - 120, width: RAILWAY.width + 240 };

/** The track by which coaches come from the road beyond the valley. Nobody walks on it. */
export function driveOf(size: WorldSize): Area {
  const x = Math.max(0, valleyArea(size).x - VALLEY.roadMetres / TILE_METRES);
  return { ...LANE, x, width: COACH_PARK.x - x };
}

/** How far past its stop a vehicle is. Each round begins with it standing there. */
function metresPastStop(seconds: number, { everySeconds, standsSeconds, metresPerSecond }: typeof COACH): number {
  const since = seconds % everySeconds;
  const moving = since > (everySeconds + standsSeconds) / 2 ? since - everySeconds : Math.max(0, since - standsSeconds);
  return metresPerSecond * (moving - BRAKING_SECONDS * Math.tanh(moving / BRAKING_SECONDS));
}

export function trainAt(seconds: number): Item[] {
  const middle = centreOf(PLATFORM).x + metresPastStop(seconds, TRAIN);
  return CARS.map((model, car) => ({
    x: middle + (car - (CARS.length - 1) / 2) * TRAIN.carMetres,
    z: centreOf(RAILWAY).z,
    facing: car === 0 ? STEPS.west : STEPS.east,
    tint: PAINT.coral,
    name: `car ${car}`,
    model,
  }));
}

const coachAt = (at: Point, facing: Point, tint: string): Item => ({
  ...at,
  facing,
  tint,
  name: 'coach',
  model: busModel,
});

export const parkedCoaches = (): Item[] =>
  BAYS.map((tiles, bay) =>
    coachAt({ x: centreOf(COACH_BAYS).x, z: (COACH_BAYS.z + tiles) * TILE_METRES }, STEPS.east, FESTIVE[bay]),
  );

/** It comes up the drive, and goes back down it. */
export function shuttleAt(seconds: number, drive: Area): Item[] {
  const past = metresPastStop(seconds, COACH);
  const x = centreOf(COACH_BAYS).x - Math.abs(past);
  // It turns round in the first few metres of the way back.
  const turns = 0.25 + clamp(past / 16, 0, 0.5);
  return x > drive.x * TILE_METRES ? [coachAt({ x, z: centreOf(drive).z }, facingOf(turns, 1), PAINT.sky)] : [];
}
