/** What it is like to be on each tile, as far as that follows from the layout. */

import { FACILITIES, facilityOf, isGate, isService } from '../content/facilities';
import { type Aura, AURAS } from '../content/facility';
import { LAND } from '../content/terrain';
import { type Area, areaOfCell, cellOf, grown, neighboursOf, TILE_COUNT, tileAt, WORLD_TILES } from '../grid';
import { clamp, groupBy, lengthOf, recordOf } from '../maths';
import { type Building, footprintOf } from './buildings';
import { type Grounds, SURFACES, Tile } from './grounds';

const LOOKS = {
  /** An empty field, out of 1. */
  meadow: 0.25,
  /** What is taken off where all the land around has been paved. */
  paving: 0.55,
  smell: 0.3,
  /** The land around a tile is judged by nine tiles, this far apart. */
  glanceTiles: 2,
} as const;

/**
 * Between two barriers, a crowd has no atmosphere if they are the first of these apart, and all of it if they are the
 * second. Beside a single barrier it keeps this share.
 */
const OPENNESS = { flatPenTiles: 4, wholePenTiles: 11, beside: 0.8 } as const;

const LAMP_TILES = 2;

/** Each aura's bit in `Surroundings.auras`. */
export const AuraBit: Record<Aura, number> = recordOf(AURAS, (aura) => 1 << AURAS.indexOf(aura));

/** All three are per tile. The last two run from 0 to 100. */
export interface Surroundings {
  auras: Uint16Array;
  look: Uint8Array;
  openness: Uint8Array;
}

/** Visits each tile that is within so many of an area, with how far from it that is. */
export function around(area: Area, tiles: number, visit: (tile: number, tilesAway: number) => void): void {
  const { x: left, z: top, width, depth } = grown(area, tiles);
  for (let z = Math.max(0, top); z < Math.min(WORLD_TILES, top + depth); z++) {
    const dz = Math.max(0, area.z - z, z - area.z - area.depth + 1);
    for (let x = Math.max(0, left); x < Math.min(WORLD_TILES, left + width); x++) {
      const away = lengthOf(Math.max(0, area.x - x, x - area.x - area.width + 1), dz);
      if (away < tiles + 0.5) visit(tileAt(x, z), away);
    }
  }
}

/** The verges of paths have lamps of their own, and so has every counter and gate. */
function lightTheWays({ buildings, bounds, tiles }: Grounds, auras: Uint16Array): void {
  const light = (area: Area): void => around(area, LAMP_TILES, (tile) => (auras[tile] |= AuraBit.light));
  for (const building of buildings.filter(({ kind }) => isService(kind) || isGate(kind))) light(footprintOf(building));
  around(bounds, 0, (tile) => {
    if (tiles[tile] === Tile.path && neighboursOf(tile).some((next) => tiles[next] === Tile.grass))
      light(areaOfCell(cellOf(tile)));
  });
}

function aurasOf(grounds: Grounds): Uint16Array {
  const { buildings } = grounds;
  const auras = new Uint16Array(TILE_COUNT);
  lightTheWays(grounds, auras);
  around(grounds.bounds, 0, (tile) => {
    const { aura } = LAND[grounds.terrain[tile]];
    if (aura) auras[tile] |= AuraBit[aura];
  });
  for (const building of buildings) {
    const reaches = facilityOf(building.kind).auras;
    for (const aura of reaches ? AURAS : []) {
      const tiles = reaches?.[aura];
      if (tiles !== undefined) around(footprintOf(building), tiles, (tile) => (auras[tile] |= AuraBit[aura]));
    }
  }
  return auras;
}

/** Each kind counts once on a tile, by the nearest of that kind, so a place wants variety and not quantity. */
function charmOf(buildings: readonly Building[]): Float32Array {
  const [total, ofKind] = [new Float32Array(TILE_COUNT), new Float32Array(TILE_COUNT)];
  for (const [kind, alike] of groupBy(buildings, (building) => building.kind)) {
    const { charm } = facilityOf(kind);
    if (!charm) continue;
    ofKind.fill(0);
    for (const building of alike) {
      around(footprintOf(building), charm.tiles, (tile, away) => {
        const amount = charm.amount * Math.min(1, 2 - (2 * away) / charm.tiles);
        total[tile] += Math.max(0, amount - ofKind[tile]);
        ofKind[tile] = Math.max(amount, ofKind[tile]);
      });
    }
  }
  return total;
}

const PAVED = SURFACES.indexOf('path');

/** Laid with the path tool, which is hot and hard. Trackway is as firm to walk on, and neither. */
const isPaved = ({ surfaces }: Grounds, tile: number): boolean => surfaces[tile] === PAVED;

export const isHotUnderfoot = (grounds: Grounds, tile: number): boolean =>
  isPaved(grounds, tile) || LAND[grounds.terrain[tile]].isHot === true;

export const pavedTilesOf = ({ surfaces }: Grounds): number => surfaces.filter((surface) => surface === PAVED).length;

function landscapeAt(grounds: Grounds, x: number, z: number): number {
  let look = 0;
  for (let glance = 0; glance < 9; glance++) {
    const atX = clamp(x + ((glance % 3) - 1) * LOOKS.glanceTiles, 0, WORLD_TILES - 1);
    const atZ = clamp(z + (Math.floor(glance / 3) - 1) * LOOKS.glanceTiles, 0, WORLD_TILES - 1);
    const tile = tileAt(atX, atZ);
    look += (isPaved(grounds, tile) ? -LOOKS.paving : (LAND[grounds.terrain[tile]].look ?? 0)) / 9;
  }
  return look;
}

function lookOf(grounds: Grounds, auras: Uint16Array): Uint8Array {
  const [look, charm] = [new Uint8Array(TILE_COUNT), charmOf(grounds.buildings)];
  around(grounds.bounds, 0, (tile) => {
    const landscape = landscapeAt(grounds, tile % WORLD_TILES, Math.floor(tile / WORLD_TILES));
    const smell = auras[tile] & AuraBit.smell ? LOOKS.smell : 0;
    look[tile] = 100 * clamp(LOOKS.meadow + landscape + charm[tile] - smell, 0, 1);
  });
  return look;
}

/** Per tile, 1 under a barrier or a fence inside the grounds, which divides a crowd just as well. */
function dividersOf({ buildings, surfaces }: Grounds): Uint8Array {
  const dividers = surfaces.map((surface) => Number(surface === Tile.fence));
  const divides = ({ kind }: Building): boolean =>
    FACILITIES[kind].role === 'brace' && !('isDiscreet' in FACILITIES[kind]);
  for (const barrier of buildings.filter(divides)) around(footprintOf(barrier), 0, (tile) => (dividers[tile] = 1));
  return dividers;
}

/** Each divider looks along its row and its column for the next one, and what lies between the two is a pen. */
function opennessOf(grounds: Grounds): Uint8Array {
  const [openness, dividers] = [new Uint8Array(TILE_COUNT).fill(100), dividersOf(grounds)];
  const { flatPenTiles, wholePenTiles, beside } = OPENNESS;
  const lower = (tile: number, share: number): void => void (openness[tile] = Math.min(openness[tile], 100 * share));
  around(grounds.bounds, 0, (tile) => {
    if (!dividers[tile]) return;
    around(areaOfCell(cellOf(tile)), 1, (near) => lower(near, beside));
    for (const step of [1, WORLD_TILES]) {
      let width = 1;
      while (width < wholePenTiles && !dividers[tile + width * step]) width++;
      const share = Math.max(0, width - flatPenTiles) / (wholePenTiles - flatPenTiles);
      if (width > 1) for (let along = 0; along <= width; along++) lower(tile + along * step, share);
    }
  });
  return openness;
}

const known = new WeakMap<Grounds, Surroundings>();

/** Worked out when it is first needed, to keep an edit quick. */
export function surroundingsOf(grounds: Grounds): Surroundings {
  let surroundings = known.get(grounds);
  if (!surroundings) {
    const auras = aurasOf(grounds);
    surroundings = { auras, look: lookOf(grounds, auras), openness: opennessOf(grounds) };
    known.set(grounds, surroundings);
  }
  return surroundings;
}
