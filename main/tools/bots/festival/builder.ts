/** A player who only adds things: stages, facilities and gates as slots unlock, with no barriers and no plan. */

import { canChooseArtist } from '#main/simulation/festival/lineup/headliner';
import { headlineSet } from '#main/simulation/festival/lineup/programme';
import { runCommand } from '#main/simulation/game/commands';
import type { World } from '#main/simulation/game/world';
import { SERVICE_KINDS } from '#shared/content/facilities';
import { gatesFor, servicesFor } from '#shared/festival/advice';
import { LINEUP } from '#shared/festival/timetable';
import { type Area, type Cell, STEPS } from '#shared/grid';
import type { Site } from '#shared/grounds/buildings';
import { clamp, lengthOf } from '#shared/maths';
import { buildUpTo, gatesAllRound, isOnTheHour, scattered } from './building';
import { reachOf } from './site-plan';

const PEOPLE_PER_SIDE_STAGE = 700;

/** Along the north and south sides, looking in. */
function sideStages({ x, z, width, depth }: Area, crowd: number): Site[] {
  const most = Math.min(Math.floor(width / 22), (LINEUP.billedStages - 2) / 2);
  const perSide = clamp(Math.ceil(crowd / PEOPLE_PER_SIDE_STAGE / 2), 1, most);
  return Array.from({ length: 2 * perSide }, (_, index): Site => {
    const along = x + Math.floor(((Math.floor(index / 2) + 0.5) * width) / perSide) - 2;
    const inset = Math.floor(depth / 12);
    return index % 2 === 0
      ? { kind: 'stage', facing: 'south', x: along, z: z + inset }
      : { kind: 'stage', facing: 'north', x: along, z: z + depth - inset - 4 };
  });
}

function isInAudience(stage: Site, crowd: number, { x, z }: Cell): boolean {
  const [dx, dz, out] = [x - stage.x - 1, z - stage.z - 1, STEPS[stage.facing]];
  return dx * out.x + dz * out.z > -4 && lengthOf(dx, dz) < reachOf(crowd) + 6;
}

/** Places for services, clear of the audiences. */
function facilityPlaces(bounds: Area, sides: readonly Site[], crowd: number): Cell[] {
  const main: Site = {
    kind: 'stage',
    facing: 'west',
    x: bounds.x + Math.floor(bounds.width * 0.6),
    z: bounds.z + bounds.depth / 2 - 2,
  };
  const isTaken = (cell: Cell): boolean =>
    isInAudience(main, crowd / 2, cell) || sides.some((stage) => isInAudience(stage, crowd / 2 / sides.length, cell));
  const places = [];
  for (let z = bounds.z + 4; z < bounds.z + bounds.depth - 4; z += 4) {
    for (let x = bounds.x + 6; x < bounds.x + bounds.width - 4; x += 7) if (!isTaken({ x, z })) places.push({ x, z });
  }
  return scattered(places);
}

function chooseCalmerHeadliner(world: World): void {
  const [first, second] = world.festival.offers.artists;
  const offer = second.eagerShare < first.eagerShare ? 1 : 0;
  if (canChooseArtist(world) && offer !== world.festival.offers.chosen)
    runCommand(world, { type: 'chooseHeadliner', offer });
}

/** It leaves the first stage where it is, and picks the calmer headliner. */
export function builder(world: World): void {
  if (!isOnTheHour(world)) return;
  chooseCalmerHeadliner(world);
  // The peak is about twice the headliner's own crowd.
  const crowd = 2.1 * (headlineSet(world.festival)?.crowd ?? 0);
  const sides = sideStages(world.grounds.bounds, crowd);
  buildUpTo(world, sides);
  buildUpTo(world, gatesAllRound(world), gatesFor(crowd));
  const places = facilityPlaces(world.grounds.bounds, sides, crowd);
  for (const kind of SERVICE_KINDS) {
    buildUpTo(
      world,
      places.map((place) => ({ ...place, kind, facing: 'west' })),
      servicesFor(crowd, kind),
    );
  }
}
