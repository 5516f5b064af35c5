/**
 * The *ways* are all the ground on which fans can walk between a *stop*, where they step down, and the fence: the roads
 * and bridges that the player lays, the streets of the town and the outposts, and a verge round the grounds.
 */

import { type Area, PLOT_TILES, STARTING_CORNER, tilesIn, WORLD_TILES } from '../grid';
import { LANE, TOWN_AREA, valleyArea } from '../grounds/valley';

export const WAYS = {
  /** A *lane* is one tile's width of way, all the way from a stop to the fence. It brings this many in a day. */
  ticketsPerLane: 600,
  vergeTiles: 4,
  /** For a tile. A bridge also takes one span, which a workshop makes. Taking it up gives both back. */
  coins: { meadow: 3, felling: 8, bridge: 5 },
} as const;

export const STOP_KINDS = ['coachPark', 'station', 'campground', 'halt', 'coachYard'] as const;
export type StopKind = (typeof STOP_KINDS)[number];
export const isStop = (kind: string): kind is StopKind => STOP_KINDS.some((each) => each === kind);

/** The most lanes that each kind can keep busy. The last three are built in outposts. */
export const STOP_LANES: Record<StopKind, number> = { coachPark: 8, station: 6, campground: 4, halt: 6, coachYard: 8 };

const SMALLEST = valleyArea('small');

/** Every valley has these two, just beyond the smallest one's edge, so that the walk is the same in all. */
export const FIXED_STOPS: readonly { kind: StopKind; area: Area }[] = [
  { kind: 'coachPark', area: { x: SMALLEST.x - 4, z: LANE.z - 4, width: 4, depth: 11 } },
  { kind: 'station', area: { x: TOWN_AREA.x + 8, z: SMALLEST.z - 2, width: 36, depth: 2 } },
];

export const RAILWAY: Area = { x: 0, z: SMALLEST.z - 4, width: WORLD_TILES, depth: 2 };

/** The station's own building, across the line from its platform. */
export const STATION_HOUSE: Area = { x: TOWN_AREA.x + 16, z: RAILWAY.z - 3, width: 20, depth: 3 };

/** Whoever walks here has come through town. It leaves out the strip along the fence. */
export const HIGH_STREET: Area = { ...TOWN_AREA, depth: TOWN_AREA.depth - 6 };

/** A lane from the coach park to the first gate, and a footpath from the station over the river into town. */
export const firstRoads = (): number[] =>
  [
    { x: TOWN_AREA.x + PLOT_TILES / 2 - 1, z: SMALLEST.z, width: 2, depth: TOWN_AREA.z - SMALLEST.z },
    { ...LANE, x: SMALLEST.x, width: STARTING_CORNER - SMALLEST.x },
  ].flatMap(tilesIn);
