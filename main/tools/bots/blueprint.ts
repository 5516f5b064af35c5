/** Where a sensible player would put things, on rectangular grounds, for the crowd that is booked. */

import { headlineSet } from '#main/simulation/festival/lineup/programme';
import { LINEUP } from '#shared/festival/timetable';
import type { World } from '#main/simulation/game/world';
import type { ServiceKind } from '#shared/content/facilities';
import { gatesFor, servicesFor } from '#shared/festival/advice';
import { type Area, centreOf, STEPS, TILE_METRES, turned } from '#shared/grid';
import { facesAlongX, footprintOf, type Site } from '#shared/grounds/buildings';
import { gateSitesIn } from '#shared/grounds/plots';
import { clamp, lengthOf, scramble } from '#shared/maths';

const PLANNING = {
  /** People on a tile in a healthy audience. */
  audiencePerTile: 13,
  barrierRowsApart: 5,
  peoplePerSideStage: 700,
  facilitiesApart: 7,
};

/** A stage, and the radius in tiles of the half-disc that its crowd will fill. */
export interface Pitch {
  stage: Site;
  reach: number;
}

/** The radius in tiles of the half-disc that holds a crowd. */
const reachOf = (crowd: number): number => Math.ceil(Math.sqrt((2 * crowd) / (Math.PI * PLANNING.audiencePerTile)));

/** Everyone who is likely to be on the grounds at the peak, which is about twice the headliner's own crowd. */
const expectedTonight = ({ festival }: World): number => 2.1 * (headlineSet(festival)?.crowd ?? 0);

/** The main stage east of the middle, and the others along the north and south sides, looking in. */
export function pitchesFor(world: World): Pitch[] {
  const { x, z, width, depth } = world.grounds.bounds;
  const crowd = expectedTonight(world);
  const main: Site = { kind: 'stage', facing: 'west', x: x + Math.floor(width * 0.6), z: z + depth / 2 - 2 };
  const perSide = clamp(
    Math.ceil(crowd / PLANNING.peoplePerSideStage / 2),
    1,
    Math.min(Math.floor(width / 22), (LINEUP.billedStages - 2) / 2),
  );
  const sides = Array.from({ length: 2 * perSide }, (_, index): Site => {
    const along = x + Math.floor(((Math.floor(index / 2) + 0.5) * width) / perSide) - 2;
    const inset = Math.floor(depth / 12);
    return index % 2 === 0
      ? { kind: 'stage', facing: 'south', x: along, z: z + inset }
      : { kind: 'stage', facing: 'north', x: along, z: z + depth - inset - 4 };
  });
  return [
    { stage: main, reach: reachOf(crowd / 2) },
    ...sides.map((stage) => ({ stage, reach: reachOf(crowd / 2 / sides.length) })),
  ];
}

/** Rows across a stage's audience, nearest and most central first, since slots may run out. */
export function barriersFor({ stage, reach }: Pitch): Site[] {
  const middle = centreOf(footprintOf(stage));
  const [out, side] = [STEPS[stage.facing], STEPS[turned(stage.facing)]];
  // Each barrier's middle, in tiles: `before` is out from the stage's front, and `aside` is along it. One is 3 long.
  const pieces = [];
  for (let before = 2.5; before < reach + 2; before += PLANNING.barrierRowsApart) {
    const sections = Math.ceil((Math.sqrt(Math.max(0, (reach + 2) * (reach + 2) - before * before)) + 2) / 3);
    for (let section = -sections; section < sections; section++) pieces.push({ before, aside: 3 * section + 1.5 });
  }
  return pieces
    .toSorted((a, b) => lengthOf(a.before, a.aside) - lengthOf(b.before, b.aside))
    .map(({ before, aside }) => {
      const x = middle.x / TILE_METRES + out.x * (2 + before) + side.x * aside;
      const z = middle.z / TILE_METRES + out.z * (2 + before) + side.z * aside;
      const [halfX, halfZ] = facesAlongX(stage.facing) ? [0.5, 1.5] : [1.5, 0.5];
      return { kind: 'barrier', facing: stage.facing, x: Math.round(x - halfX), z: Math.round(z - halfZ) };
    });
}

function isInAudience({ stage, reach }: Pitch, x: number, z: number): boolean {
  const [dx, dz] = [x - stage.x - 1, z - stage.z - 1];
  const out = STEPS[stage.facing];
  return dx * out.x + dz * out.z > -4 && lengthOf(dx, dz) < reach + 6;
}

/** Places for services, clear of the audiences, in an order that spreads them out. */
export function facilityPlaces(bounds: Area, pitches: readonly Pitch[]): { x: number; z: number }[] {
  const places = [];
  for (let z = bounds.z + 4; z < bounds.z + bounds.depth - 4; z += 4) {
    for (let x = bounds.x + 6; x < bounds.x + bounds.width - 4; x += PLANNING.facilitiesApart) {
      if (!pitches.some((pitch) => isInAudience(pitch, x, z))) places.push({ x, z });
    }
  }
  return places.toSorted((a, b) => scramble(a.x * 1000 + a.z) - scramble(b.x * 1000 + b.z));
}

export const facilitiesWanted = (world: World, kind: ServiceKind): number => servicesFor(expectedTonight(world), kind);

export const gatesWanted = (world: World): number => gatesFor(expectedTonight(world));

/** Places for gates, with a gate's width between them, in an order that spreads them round the perimeter. */
export const gatePlaces = ({ grounds }: World): Site[] =>
  gateSitesIn(grounds.owners, grounds.bounds)
    .filter(({ x, z }) => (x + z) % 4 === 0)
    .toSorted((a, b) => scramble(a.x * 1000 + a.z) - scramble(b.x * 1000 + b.z));
