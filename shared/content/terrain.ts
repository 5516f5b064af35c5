/** The kinds of land. Each has its text under `terrain.` in each language's `land.json`. */

import { recordOf } from '../maths';
import type { Facility } from './facility';

export interface Land {
  /** What stands for it in a scenario file, in either case. Null for a kind that only the tide makes. */
  letter: string | null;
  /** Soft ground is slow to cross, and firm ground is as good as a path. Null where nobody can stand. */
  footing: 'grass' | 'soft' | 'firm' | null;
  /** What can be built on it: anything, or only facilities with these roles, and these surfaces. */
  takes: 'anything' | readonly (Facility['role'] | 'mats' | 'path' | 'fence')[];
  blocksView?: boolean;
  /** What it adds to the look of the place, where all the land around is of this kind. */
  look?: number;
  /** It is as hot in the sun as paving. */
  isHot?: boolean;
  /** It is always deep in mud. */
  isMuddy?: boolean;
  /** What it gives to whoever is on it. */
  aura?: 'seats' | 'shade';
}

const GATES = ['entrance', 'exit'] as const;
const FITTINGS = [...GATES, 'brace', 'lane', 'fence'] as const;
const NATURE = 0.9;

/** A save knows a kind by its place in this table, so new ones go at the end. */
const LANDS = {
  meadow: { letter: '.', footing: 'grass', takes: 'anything' },
  water: { letter: '~', footing: null, takes: [], look: NATURE },
  trees: { letter: 'T', footing: null, takes: [], blocksView: true, look: NATURE },
  rock: { letter: '^', footing: null, takes: [], blocksView: true, look: NATURE },
  sand: { letter: ':', footing: 'soft', takes: 'anything', look: 0.1, isHot: true },
  /** A path would sink in it. Mats are the fixtures that are firm underfoot, such as trackway. */
  mud: { letter: '%', footing: 'soft', takes: [...GATES, 'brace', 'fence', 'mats'], isMuddy: true },
  /** Sand that the tide covers, and the same sand while it is covered. */
  shoal: { letter: ',', footing: 'soft', takes: [], look: 0.35 },
  shallows: { letter: null, footing: null, takes: [], look: NATURE },
  bridge: { letter: '=', footing: 'firm', takes: FITTINGS },
  /** A square or a yard. Unlike a road it can be built on. */
  paving: { letter: '_', footing: 'firm', takes: 'anything', isHot: true },
  road: { letter: '-', footing: 'firm', takes: GATES, isHot: true },
  railway: { letter: 'R', footing: null, takes: [] },
  /** Any building that was there first: a house, a barn or a hangar, as the scenery has it. */
  house: { letter: '#', footing: null, takes: [], blocksView: true, look: 0.4 },
  /** People see over it. */
  wall: { letter: 'W', footing: null, takes: [] },
  terrace: { letter: 'S', footing: 'firm', takes: FITTINGS, aura: 'seats' },
  tunnel: { letter: 'N', footing: 'firm', takes: FITTINGS, aura: 'shade' },
} as const satisfies Record<string, Land>;

export type TerrainKind = keyof typeof LANDS;
export const TERRAIN_KINDS = Object.keys(LANDS) as TerrainKind[];

/** Each kind's number, as a layout's `terrain` holds it. */
export const Terrain = recordOf(TERRAIN_KINDS, (kind) => TERRAIN_KINDS.indexOf(kind));

/** By a kind's number. */
export const LAND: readonly Land[] = TERRAIN_KINDS.map((kind) => LANDS[kind]);
