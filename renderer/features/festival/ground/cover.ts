/** What covers the land before anything is built or trodden: water, sand, mud, paving and road. */

import { Terrain, TERRAIN_KINDS, type TerrainKind } from '#shared/content/terrain';
import { TILE_COUNT, WORLD_TILES } from '#shared/grid';
import { TileTexture } from '../../../engine/tile-texture';
import { isWater, tilesFrom } from '../land/chart';

/** What each channel of the texture says of a tile. `tidal` is wet sand on land, and shallow water in the sea. */
const Channel = { sand: 0, tidal: 1, paving: 2, road: 3 } as const;

/** The kinds that each paint lies under. */
const PAINTED = {
  water: ['water', 'shallows', 'bridge'],
  mud: ['mud'],
  sand: ['sand', 'shoal', 'shallows'],
  tidal: ['shoal', 'shallows'],
  paving: ['paving', 'terrace'],
  road: ['road', 'tunnel'],
} satisfies Record<string, TerrainKind[]>;

/** These stand on whatever is around them, so that no grass shows at the foot of a house in a square. */
const STANDING = new Set([Terrain.house, Terrain.wall, Terrain.trees, Terrain.rock, Terrain.railway]);
const UNDERLAYS = new Map([
  [Terrain.sand, Terrain.sand],
  [Terrain.shoal, Terrain.sand],
  [Terrain.paving, Terrain.paving],
  [Terrain.road, Terrain.paving],
  [Terrain.terrace, Terrain.paving],
]);
/** The sea pales towards the shore over this many tiles. */
const SHELF_TILES = 9;

function withUnderlays(terrain: Uint8Array): Uint8Array {
  const laid = terrain.slice();
  for (const step of [1, -1]) {
    for (let tile = step > 0 ? 0 : TILE_COUNT - 1; tile >= 0 && tile < TILE_COUNT; tile += step) {
      if (laid[tile] === Terrain.meadow || !STANDING.has(laid[tile])) continue;
      // Woods keep their own floor, except on sand.
      const underlay = UNDERLAYS.get(laid[tile - step]) ?? UNDERLAYS.get(laid[tile - step * WORLD_TILES]);
      const isBuilt = terrain[tile] === Terrain.house || terrain[tile] === Terrain.wall;
      const isAtEdge = terrain[tile - step] !== terrain[tile] || terrain[tile - step * WORLD_TILES] !== terrain[tile];
      if (underlay !== undefined && (isBuilt || isAtEdge || underlay === Terrain.sand)) laid[tile] = underlay;
    }
  }
  return laid;
}

/** A 3 × 3 blur, which rounds the steps of a shore. */
function softened(mask: Uint8Array): Uint8Array {
  if (!mask.includes(255)) return mask;
  // `step` is from one tile of a line to the next, and `lineStep` from one line to the next.
  const along = (values: Uint8Array, step: number, lineStep: number): Uint8Array => {
    const blurred = new Uint8Array(TILE_COUNT);
    for (let line = 0; line < WORLD_TILES; line++) {
      for (let place = 0, tile = line * lineStep; place < WORLD_TILES; place++, tile += step) {
        const before = values[place > 0 ? tile - step : tile];
        blurred[tile] = (before + 2 * values[tile] + values[place < WORLD_TILES - 1 ? tile + step : tile] + 2) >> 2;
      }
    }
    return blurred;
  };
  return along(along(mask, 1, WORLD_TILES), WORLD_TILES, 1);
}

export class Cover {
  readonly texture = new TileTexture();
  /** Per tile, from 0 to 255. These two are painted with the ground's other textures. */
  water: Uint8Array = new Uint8Array(TILE_COUNT);
  mud: Uint8Array = new Uint8Array(TILE_COUNT);
  /** The parts of the ground's shader that it needs. */
  switches = { WATER: false, SAND: false, PAVED: false };

  /** With `hasShelf`, open water is paler near the shore. */
  show(terrain: Uint8Array, hasShelf: boolean): void {
    const laid = withUnderlays(terrain);
    const maskOf = (kinds: TerrainKind[]): Uint8Array => {
      const values = TERRAIN_KINDS.map((kind) => (kinds.includes(kind) ? 255 : 0));
      const mask = new Uint8Array(TILE_COUNT);
      for (let tile = 0; tile < TILE_COUNT; tile++) mask[tile] = values[laid[tile]];
      return mask;
    };
    const [water, sand, paving, road] = [PAINTED.water, PAINTED.sand, PAINTED.paving, PAINTED.road].map(maskOf);
    const [WATER, tidal] = [water.includes(255), maskOf(PAINTED.tidal)];
    const shelf = WATER && hasShelf ? tilesFrom((tile) => water[tile] === 0 || tidal[tile] > 0) : undefined;
    [this.water, this.mud] = [softened(water), softened(maskOf(PAINTED.mud))];
    const [softSand, softTidal, { texels }] = [softened(sand), softened(tidal), this.texture];
    for (let tile = 0; tile < TILE_COUNT; tile++) {
      const isAfloat = shelf && (isWater(laid[tile]) || laid[tile] === Terrain.bridge);
      texels[4 * tile + Channel.sand] = softSand[tile];
      texels[4 * tile + Channel.tidal] = isAfloat ? 255 * (1 - shelf[tile] / SHELF_TILES) : softTidal[tile];
      texels[4 * tile + Channel.paving] = paving[tile];
      texels[4 * tile + Channel.road] = road[tile];
    }
    this.texture.needsUpdate = true;
    const SAND = sand.includes(255) || shelf !== undefined;
    this.switches = { WATER, SAND, PAVED: paving.includes(255) || road.includes(255) };
  }
}
