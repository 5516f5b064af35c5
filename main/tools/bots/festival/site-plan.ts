/**
 * Where a planner puts its stages and entrances, on rectangular grounds. The stages stand in a ring with their backs to
 * the middle, which keeps the walks between them short and their sound apart.
 */

import type { Approach } from '#main/simulation/festival/entry/forecourts';
import { setsOnOffer } from '#main/simulation/festival/lineup/billing';
import type { World } from '#main/simulation/game/world';
import { JOBS } from '#shared/content/crew';
import { gatesFor } from '#shared/festival/advice';
import { LINEUP } from '#shared/festival/timetable';
import { type Area, type Cell, cellOf, type Facing, STEPS, TILE_METRES, turned } from '#shared/grid';
import { clamp, lengthOf, sumOf } from '#shared/maths';
import type { Style } from './styles';

const PLANNING = {
  /** People on a tile in a healthy audience. */
  audiencePerTile: 10,
  /** The share of the crowd that the main stage may have at once, if there are others. */
  mainShare: 0.65,
  /** How far apart the stages would ideally be along their ring, and the least that will do. */
  apartTiles: { best: 32, least: 24 },
  /** What is left between an audience and the fence. */
  marginTiles: 5,
  leastRingTiles: 7,
  lanesPerEntrance: 4,
  entrancesApartTiles: 16,
} as const;

/** The middle of a stage's front, in tiles, and the radius of the half-disc that its crowd will fill. */
export interface Pitch extends Cell {
  facing: Facing;
  reach: number;
}

export interface SitePlan {
  crowd: number;
  /** The main stage first. */
  pitches: Pitch[];
  /** The middle of each group of gates, looking in. */
  entrances: Omit<Pitch, 'reach'>[];
}

/** The radius in tiles of the half-disc that holds a crowd. */
export const reachOf = (crowd: number): number =>
  Math.ceil(Math.sqrt((2 * crowd) / (Math.PI * PLANNING.audiencePerTile)));

/** The point that is a share of the way round a rectangle from the middle of its west side, looking out. */
function roundRing(middle: Cell, half: Cell, share: number): Omit<Pitch, 'reach'> {
  const along = (share * 4 * (half.x + half.z) + half.z) % (4 * (half.x + half.z));
  const sides = [
    { facing: 'west', x: -half.x, z: half.z - along, end: 2 * half.z },
    { facing: 'north', x: along - 2 * half.z - half.x, z: -half.z, end: 2 * (half.z + half.x) },
    { facing: 'east', x: half.x, z: along - 3 * half.z - 2 * half.x, end: 4 * half.z + 2 * half.x },
    { facing: 'south', x: 4 * half.z + 3 * half.x - along, z: half.z, end: Infinity },
  ] as const;
  const { facing, x, z } = sides.find(({ end }) => along < end) ?? sides[0];
  return { facing, x: Math.round(middle.x + x), z: Math.round(middle.z + z) };
}

function pitchesOn(bounds: Area, crowd: number, { peoplePerStage, mostStages }: Style): Pitch[] {
  const wanted = Math.min(Math.ceil(crowd / peoplePerStage), mostStages, LINEUP.billedStages);
  const mainReach = reachOf(wanted > 1 ? PLANNING.mainShare * crowd : crowd);
  const sideReach = reachOf(crowd / Math.max(3, wanted));
  const roomFor = (size: number, reach: number): number =>
    Math.max(PLANNING.leastRingTiles, size / 2 - reach - PLANNING.marginTiles);
  const room = { x: roomFor(bounds.width, mainReach), z: roomFor(bounds.depth, sideReach) };
  const count = clamp(Math.floor((4 * (room.x + room.z)) / PLANNING.apartTiles.least), 1, wanted);
  const scale = Math.min(1, (count * Math.max(PLANNING.apartTiles.best, 2.5 * sideReach)) / (4 * (room.x + room.z)));
  const half = {
    x: Math.max(PLANNING.leastRingTiles, room.x * scale),
    z: Math.max(PLANNING.leastRingTiles, room.z * scale),
  };
  // The ring keeps to the west, where the first entrance is.
  const middle = { x: bounds.x + bounds.width / 2 - room.x + half.x, z: bounds.z + bounds.depth / 2 };
  return Array.from({ length: count }, (_, index) => ({
    ...roundRing(middle, half, index / count),
    reach: index === 0 ? mainReach : sideReach,
  }));
}

function entrancesOn({ x, z, width, depth }: Area, count: number): SitePlan['entrances'] {
  const [middle, half] = [
    { x: x + width / 2, z: z + depth / 2 },
    { x: width / 2, z: depth / 2 },
  ];
  const shares =
    count === 2
      ? [0, 0.25]
      : count === 3
        ? [0, 0.25, 0.75]
        : Array.from({ length: count }, (_, index) => index / count);
  return shares
    .map((share) => roundRing(middle, half, share))
    .map((place) => ({ ...place, facing: turned(place.facing, 2) }));
}

/** Where fans come on foot, there is an entrance for every few lanes, near where those lanes meet the fence. */
function entrancesFor({ stops }: Approach, { x, z, width, depth }: Area): SitePlan['entrances'] {
  const { lanesPerEntrance, entrancesApartTiles } = PLANNING;
  return stops.flatMap(({ lanes }) => {
    const ends = lanes.map((lane) => cellOf(lane[lane.length - 1]));
    const end = { x: sumOf(ends, (cell) => cell.x) / ends.length, z: sumOf(ends, (cell) => cell.z) / ends.length };
    const count = Math.ceil(lanes.length / lanesPerEntrance);
    return Array.from({ length: count }, (_, index): SitePlan['entrances'][number] => {
      const aside = (index - (count - 1) / 2) * entrancesApartTiles;
      const along = (middle: number, start: number, size: number): number =>
        2 * Math.round(clamp(middle + aside, start + 6, start + size - 8) / 2);
      if (end.x < x) return { facing: 'east', x, z: along(end.z, z, depth) };
      if (end.z < z) return { facing: 'south', x: along(end.x, x, width), z };
      if (end.x >= x + width) return { facing: 'west', x: x + width, z: along(end.z, z, depth) };
      return { facing: 'north', x: along(end.x, x, width), z: z + depth };
    });
  });
}

/** The stages that came with a scenario's map, and cannot be moved. */
function fixedPitches({ venues, grounds }: World, crowd: number): Pitch[] {
  const stages = venues.billedStages.flatMap(({ id, front }) => {
    const { isFixed, facing } = grounds.buildingById.get(id) ?? {};
    return isFixed && facing ? [{ x: front.x / TILE_METRES, z: front.z / TILE_METRES, facing }] : [];
  });
  return stages.map((stage) => ({ ...stage, reach: reachOf(stages.length > 1 ? PLANNING.mainShare * crowd : crowd) }));
}

export function planSite(world: World, style: Style): SitePlan {
  const [{ festival }, { bounds }] = [world, world.grounds];
  const crowd = sumOf(setsOnOffer(festival), (set) => set.crowd) / LINEUP.ticketsPerPeak;
  // One team can check as many gates, each two tiles wide, as it has tiles of reach.
  const entrances = Math.ceil(gatesFor(crowd) / (JOBS.tickets.reachTiles - 1));
  const fixed = fixedPitches(world, crowd);
  const byWays = world.forecourts.approach ? entrancesFor(world.forecourts.approach, bounds) : [];
  return {
    crowd,
    pitches: fixed.length > 0 ? fixed : pitchesOn(bounds, crowd, style),
    entrances: byWays.length > 0 ? byWays : entrancesOn(bounds, Math.max(1, entrances)),
  };
}

/** How far a cell is outside a pitch's audience and its stage. It is below 0 within them. */
function tilesOutside({ x, z, facing, reach }: Pitch, cell: Cell): number {
  const [dx, dz, out] = [cell.x - x, cell.z - z, STEPS[facing]];
  const before = dx * out.x + dz * out.z;
  return Math.max(lengthOf(dx, dz) - reach, before < 0 ? -before : -Infinity);
}

export const tilesFromAudiences = ({ pitches }: SitePlan, cell: Cell): number =>
  Math.min(...pitches.map((pitch) => tilesOutside(pitch, cell)));

export const tilesFromEntrances = ({ entrances }: SitePlan, cell: Cell): number =>
  Math.min(...entrances.map(({ x, z }) => lengthOf(cell.x - x, cell.z - z)));

/** Cells all over the grounds, so many tiles apart each way. */
export function latticeOn({ x: left, z: top, width, depth }: Area, apart: Cell, offset = 3): Cell[] {
  const cells = [];
  for (let z = top + offset; z < top + depth - 2; z += apart.z)
    for (let x = left + offset; x < left + width - 2; x += apart.x) cells.push({ x, z });
  return cells;
}
