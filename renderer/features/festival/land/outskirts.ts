/**
 * What lies round about a site, where its map has only open land. Streets, houses and sea are made up as terrain, so that
 * they are drawn just as the real thing is. None comes where people can walk.
 */

import { Terrain } from '#shared/content/terrain';
import {
  type Area,
  areaOfCell,
  type Cell,
  cellsOf,
  centreOf,
  grown,
  type Point,
  STEPS,
  TILE_METRES,
  tileAt,
  WORLD_TILES,
} from '#shared/grid';
import { hills } from '#shared/grounds/noise';
import { leastBy } from '#shared/maths';
import { facingOf, FESTIVE, noise, oneOf } from '../../../engine/palette';
import type { Placement } from '../../../engine/props';
import type { Scatterable } from '../models/scatter';
import { CAR_PAINT } from '../models/valley';
import { planOf, type ValleyPlan } from '../valley/valley-plan';
import { fillArea, holdsAllOver, isOpenLand, tilesFrom, valueAt } from './chart';
import { sownOn } from './fields';
import type { Lie } from './lie';
import type { Outskirt } from './sceneries';

/** `rank` is from 0 to 1. A preset draws those up to its share of the scenery. */
export type Ornament = Placement & { kind: Scatterable; rank: number };

export interface Outskirts {
  plan: ValleyPlan;
  terrain: Uint8Array;
  /** Per tile, where crops grow. Null in a land with none. */
  sown: Uint8Array | null;
  ornaments: Ornament[];
}

/** Each pair is the nearest and the furthest that something comes to where people walk. All are in tiles. */
const CITY = { pitch: 20, street: 3, from: 2, fromAPark: 18, gardenShare: 0.1 };
const COTTAGES = { pitch: 8, width: 5, depth: 3, room: [2, 20], share: 0.5 };
const BARNS = { pitch: 16, width: 8, depth: 5, room: [5, 70], share: 0.14 };
const CAR_PARKS = { pitch: 20, tiles: 17, room: [2, 46] };
const RUNWAY = { width: 10, apron: 11, overrun: 24, standPitch: 13, offsets: [2, 20, 36] };
const COAST = { room: 9, wander: 14, beach: 5 };
/** So much paving is left around whatever a map has drawn. */
const PAVEMENT_TILES = 2;
/** The edge of the world stays as it is, because it goes on for ever. */
const WITHIN: Area = { x: 2, z: 2, width: WORLD_TILES - 4, depth: WORLD_TILES - 4 };

class Draft implements Outskirts {
  readonly plan: ValleyPlan;
  readonly terrain: Uint8Array;
  readonly ornaments: Ornament[] = [];
  sown: Uint8Array | null = null;
  private pavedAround: Uint8Array | undefined;

  constructor(readonly lie: Lie) {
    [this.plan, this.terrain] = [planOf(lie), lie.terrain.slice()];
  }

  /** The corners of a lattice over the world. */
  *lattice(pitch: number): Generator<Cell> {
    for (let z = WITHIN.z; z < WORLD_TILES; z += pitch)
      for (let x = WITHIN.x; x < WORLD_TILES; x += pitch) yield { x, z };
  }

  isFree(area: Area, [nearest, furthest = Infinity]: number[]): boolean {
    const { lie, plan } = this;
    if (valueAt(lie.room, area.x, area.z) > furthest) return false;
    return holdsAllOver(area, (x, z) => {
      if (Math.min(x, z) < WITHIN.x || Math.max(x, z) >= WITHIN.x + WITHIN.width) return false;
      if (lie.room[tileAt(x, z)] < nearest || !this.isBare(tileAt(x, z))) return false;
      const at = { x: x * TILE_METRES, z: z * TILE_METRES };
      return plan.roomAt(at) > 3 && !plan.isInCarPark(at, 3);
    });
  }

  /** Open land, or the paving that a town's map ends in, which would otherwise be one square out to the horizon. */
  private isBare(tile: number): boolean {
    const kind = this.terrain[tile];
    if (kind !== Terrain.paving || this.lie.terrain[0] !== kind) return isOpenLand(kind);
    this.pavedAround ??= tilesFrom((each) => this.lie.terrain[each] !== kind || this.lie.room[each] === 0);
    return this.pavedAround[tile] > PAVEMENT_TILES;
  }

  put(kind: Scatterable, placement: Placement, rank = 0): void {
    this.ornaments.push({ ...placement, kind, rank });
  }
}

function blocks(draft: Draft): void {
  const { lie, terrain } = draft;
  const nearest = lie.look.wooded > 0.5 ? CITY.fromAPark : CITY.from;
  const half = (CITY.pitch - CITY.street - 3) / 2;
  for (const { x, z } of draft.lattice(CITY.pitch)) {
    const isGarden = noise(lie.seed, x, z) < CITY.gardenShare;
    for (const [east, south] of isGarden ? [] : [0, 1].flatMap((column) => [0, 1].map((row) => [column, row]))) {
      const [left, top] = [x + CITY.street + 1 + east * (half + 1), z + CITY.street + 1 + south * (half + 1)];
      const lot = { x: left, z: top, width: half, depth: half };
      if (draft.isFree(lot, [nearest + 1])) fillArea(terrain, lot, Terrain.house);
    }
    // A street is laid whole or not at all, so that none is a stub.
    const streets = [
      { x, z, width: CITY.pitch, depth: CITY.street },
      { x, z, width: CITY.street, depth: CITY.pitch },
    ];
    for (const street of streets.filter((each) => draft.isFree(each, [nearest])))
      fillArea(terrain, street, Terrain.road);
    for (const cell of isGarden ? [] : cellsOf({ x, z, width: CITY.pitch, depth: CITY.pitch })) {
      if (draft.isFree(areaOfCell(cell), [nearest])) terrain[tileAt(cell.x, cell.z)] = Terrain.paving;
    }
  }
}

const dwellings =
  ({ pitch, width, depth, room, share }: typeof COTTAGES) =>
  (draft: Draft): void => {
    // On land that can be annexed, they would pass for buildings that are really in the way.
    if (!draft.lie.isGiven) return;
    for (const { x, z } of draft.lattice(pitch)) {
      const roll = (what: number): number => noise(draft.lie.seed, x, z, what);
      const size = roll(1) < 0.5 ? { width, depth } : { width: depth, depth: width };
      const lot = {
        x: x + Math.floor(roll(2) * (pitch - size.width)),
        z: z + Math.floor(roll(3) * (pitch - size.depth)),
        ...size,
      };
      if (roll(4) < share && draft.isFree(grown(lot, 1), room)) fillArea(draft.terrain, lot, Terrain.house);
    }
  };

function carParks(draft: Draft): void {
  for (const { x, z } of draft.lattice(CAR_PARKS.pitch)) {
    const lot = { x, z, width: CAR_PARKS.tiles, depth: CAR_PARKS.tiles };
    if (!draft.isFree(lot, CAR_PARKS.room)) continue;
    fillArea(draft.terrain, lot, Terrain.road);
    for (const back of [3, 12.5, 17, 26.5, 31]) {
      for (let along = 2; along < CAR_PARKS.tiles * TILE_METRES - 1; along += 2.7) {
        const [at, roll] = [
          { x: x * TILE_METRES + back, z: z * TILE_METRES + along },
          (what: number) => noise(x, z, back, along, what),
        ];
        draft.put(
          'car',
          { ...at, facing: roll(1) < 0.5 ? STEPS.east : STEPS.west, tint: oneOf(CAR_PAINT, roll(2)) },
          roll(3) ** 2,
        );
      }
    }
  }
  const { x, z, width, depth } = grown(draft.lie.bounds, 2);
  for (const east of [0, 1]) {
    for (const south of [0, 1]) {
      const at = { x: (x + east * width) * TILE_METRES, z: (z + south * depth) * TILE_METRES };
      const [room, kind] = [draft.lie.room, draft.terrain].map((chart) =>
        valueAt(chart, x + east * width, z + south * depth),
      );
      if (room > 0 && kind !== Terrain.water)
        draft.put('floodlight', { ...at, facing: { x: 0.7 - 1.4 * east, z: 0.7 - 1.4 * south } });
    }
  }
}

/** Beside the grounds, on the first side with room for it: an apron with its aircraft, and the runway beyond. */
function runway(draft: Draft): void {
  const { home } = draft.lie;
  for (const offset of RUNWAY.offsets) {
    for (const side of ['north', 'east', 'south', 'west'] as const) {
      const [out, isAlongX] = [STEPS[side], side === 'north' || side === 'south'];
      const band = (from: number, tiles: number, overrun: number): Area => {
        const [start, size, edge, thickness] = isAlongX
          ? [home.x, home.width, home.z, home.depth]
          : [home.z, home.depth, home.x, home.width];
        const first = Math.max(WITHIN.x, start - overrun);
        const long = Math.min(WITHIN.x + WITHIN.width, start + size + overrun) - first;
        const near = out.x + out.z > 0 ? edge + thickness + from : edge - from - tiles;
        return isAlongX
          ? { x: first, z: near, width: long, depth: tiles }
          : { x: near, z: first, width: tiles, depth: long };
      };
      const apron = band(offset, RUNWAY.apron, 0);
      const strip = [RUNWAY.overrun, 0]
        .map((overrun) => band(offset + RUNWAY.apron + 1, RUNWAY.width, overrun))
        .find((each) => draft.isFree(each, [1]));
      if (!strip || !draft.isFree(apron, [1])) continue;
      fillArea(draft.terrain, apron, Terrain.paving);
      fillArea(draft.terrain, strip, Terrain.road);
      const [{ x, z }, stands] = [centreOf(apron), Math.floor(Math.max(apron.width, apron.depth) / RUNWAY.standPitch)];
      for (let stand = 0; stand < stands; stand++) {
        const metres = (stand - (stands - 1) / 2) * RUNWAY.standPitch * TILE_METRES;
        const at: Point = isAlongX ? { x: x + metres, z } : { x, z: z + metres };
        if (noise(stand) < 0.8)
          draft.put('aircraft', { ...at, facing: { x: -out.x, z: -out.z }, tint: FESTIVE[stand % FESTIVE.length] });
      }
      return;
    }
  }
}

/** Only for a map with no sea of its own. It goes all round an island, and otherwise lies to the north. */
function sea({ lie: { look, room, seed, home }, terrain }: Draft): void {
  const last = WORLD_TILES - 1;
  for (let along = 0; along <= last; along++) {
    const edges = [tileAt(along, 0), tileAt(along, last), tileAt(0, along), tileAt(last, along)];
    if (edges.some((tile) => terrain[tile] === Terrain.water)) return;
  }
  for (let z = 0, tile = 0; z <= last; z++) {
    for (let x = 0; x <= last; x++, tile++) {
      if (!isOpenLand(terrain[tile])) continue;
      const offshore = Math.min(room[tile], look.skyline ? home.z - z : Infinity) - COAST.room;
      const tiles =
        offshore < -COAST.beach || offshore > COAST.wander ? offshore : offshore - COAST.wander * hills(seed, x, z, 17);
      if (tiles > -COAST.beach) terrain[tile] = tiles > 0 ? Terrain.water : Terrain.sand;
    }
  }
}

/** Boats lie at anchor, and a lighthouse stands on a rock off the far corner of the grounds. */
function boats(draft: Draft): void {
  const { lie, terrain } = draft;
  const anchorages = [...draft.lattice(9)]
    .map((cell) => ({ ...cell, width: 5, depth: 5 }))
    .filter(
      (area) =>
        valueAt(lie.room, area.x, area.z) > 2 && holdsAllOver(area, (x, z) => valueAt(terrain, x, z) === Terrain.water),
    );
  const light = leastBy(anchorages, ({ x, z }) => Math.hypot(x - lie.home.x - 0.75 * lie.home.width, z - lie.home.z));
  for (const area of anchorages) {
    const roll = (what: number): number => noise(lie.seed, area.x, area.z, what);
    if (area === light) draft.put('lighthouse', { ...centreOf(area), facing: STEPS.south });
    else if (roll(1) < 0.14)
      draft.put('boat', { ...centreOf(area), facing: facingOf(0.3 * roll(2), 1.3), tint: oneOf(FESTIVE, roll(3)) });
  }
}

function parasols(draft: Draft): void {
  for (const { x, z } of draft.lattice(3)) {
    const [area, roll] = [{ x, z, width: 2, depth: 2 }, (what: number): number => noise(x, z, what)];
    if (valueAt(draft.terrain, x, z) !== Terrain.sand || roll(1) > 0.16 || !draft.isFree(area, [2, 30])) continue;
    draft.put(
      'parasol',
      { ...centreOf(area), facing: facingOf(roll(2), 1), tint: oneOf(FESTIVE, roll(3)) },
      0.4 * roll(4),
    );
  }
}

/** In a desert, grass is only what the festival has watered. */
function sands({ lie, terrain }: Draft): void {
  terrain.forEach((kind, tile) => {
    if (kind === Terrain.meadow && lie.room[tile] > PAVEMENT_TILES) terrain[tile] = Terrain.sand;
  });
}

const MAKERS: Record<Outskirt, (draft: Draft) => void> = {
  blocks,
  lanes: dwellings(COTTAGES),
  homesteads: dwellings(BARNS),
  carParks,
  runway,
  sea,
  boats,
  parasols,
  sands,
  fields: (draft) => void (draft.sown = sownOn(draft.lie, draft.terrain)),
};

export function outskirtsOf(lie: Lie): Outskirts {
  const draft = new Draft(lie);
  for (const outskirt of lie.look.outskirts) MAKERS[outskirt](draft);
  return draft;
}
