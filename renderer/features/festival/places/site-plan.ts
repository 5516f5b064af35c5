/** Flat plans of the grounds, for the minimap, the reports and the choice of a site. */

import { FACILITY_KINDS } from '#shared/content/facilities';
import { LAND, TERRAIN_KINDS, type TerrainKind } from '#shared/content/terrain';
import { type Area, centreOf, type Point, TILE_METRES, tileAt } from '#shared/grid';
import { type Grounds, Tile, type TileName } from '#shared/grounds/grounds';
import { fallOf } from '#shared/grounds/heights';
import { clamp, recordOf } from '#shared/maths';
import { FACILITY_LOOKS } from '../models/looks';
import { bandOf } from '../overlays/density-bands';

export const TILE_COLOURS: Record<TileName, string> = {
  grass: '#5f9a62',
  path: '#c9b88f',
  fence: '#e9e2d0',
  gateway: '#ff7d6e',
  barrier: '#2b2d4d',
  building: '#b08bff',
  wild: '#00000000',
};

/** Meadow has no colour of its own, and lets the tile's show. What can be walked on is paler than what cannot. */
const TERRAIN_COLOURS: Record<TerrainKind, string> = {
  meadow: '#00000000',
  water: '#3f79b8',
  trees: '#2c6042',
  rock: '#9a9bb0',
  sand: '#d9c48e',
  mud: '#80634a',
  shoal: '#aaa07e',
  shallows: '#62a8cc',
  bridge: '#c99a68',
  paving: '#a9a6b0',
  road: '#7b7b90',
  railway: '#54474a',
  house: '#8f4a44',
  wall: '#4a4c66',
  terrace: '#8fa6cf',
  tunnel: '#4f9a98',
};
/** A slope that falls to the west is lighter by this share for each metre in a metre, and at most by the second. */
const HILL_SHADE = { strength: 1.2, most: 0.3 };

/** A CSS hex colour as one little-endian RGBA word. */
function pixelOf(colour: string): number {
  const [r, g, b, a = 255] = (colour.match(/\w\w/g) ?? []).map((pair) => parseInt(pair, 16));
  return ((a << 24) | (b << 16) | (g << 8) | r) >>> 0;
}

const TILE_PIXELS = (Object.keys(Tile) as TileName[]).map((name) => pixelOf(TILE_COLOURS[name]));
const FACILITY_PIXELS = recordOf(FACILITY_KINDS, (kind) => pixelOf(FACILITY_LOOKS[kind].mapColour));
const TERRAIN_PIXELS = TERRAIN_KINDS.map((kind) => pixelOf(TERRAIN_COLOURS[kind]));
const PEOPLE_PIXELS = Array.from({ length: 64 }, (_, people) => pixelOf(bandOf(people).colour));

/** From metres in the world to pixels on a canvas. It fits `bounds` in, turned and squashed as the camera sees them. */
export function planTransform(bounds: Area, right: Point, { width, height }: HTMLCanvasElement): DOMMatrix {
  const squash = 0.56;
  const across = (Math.abs(right.x) * bounds.width + Math.abs(right.z) * bounds.depth) * TILE_METRES;
  const down = (Math.abs(right.z) * bounds.width + Math.abs(right.x) * bounds.depth) * TILE_METRES * squash;
  const centre = centreOf(bounds);
  return new DOMMatrix()
    .translate(width / 2, height / 2)
    .scale(0.97 * Math.min(width / across, height / down))
    .multiply(new DOMMatrix([right.x, -right.z * squash, right.z, right.x * squash, 0, 0]))
    .translate(-centre.x, -centre.z);
}

/** What has been laid on the land hides it. Firm ground counts as a path without one. */
function pixelOfLand({ tiles, terrain, surfaces }: Grounds, tile: number): number {
  const isLaid =
    LAND[terrain[tile]].footing && (tiles[tile] === Tile.fence || (tiles[tile] === Tile.path && surfaces[tile] > 0));
  return (!isLaid && TERRAIN_PIXELS[terrain[tile]]) || TILE_PIXELS[tiles[tile]];
}

/** The grounds at one pixel a tile, with the people on each tile in the colours of the density ramp. */
export function planImage(grounds: Grounds, peopleOn: (tile: number) => number): OffscreenCanvas {
  const { bounds, tiles, heights, buildingIds, buildingById } = grounds;
  const image = new ImageData(bounds.width, bounds.depth);
  const pixels = new Uint32Array(image.data.buffer);
  for (let z = 0, pixel = 0; z < bounds.depth; z++) {
    for (let x = 0; x < bounds.width; x++, pixel++) {
      const tile = tileAt(bounds.x + x, bounds.z + z);
      const people = Math.min(peopleOn(tile), PEOPLE_PIXELS.length - 1);
      const building = buildingById.get(buildingIds[tile]);
      if (people > 1 && tiles[tile] !== Tile.barrier) pixels[pixel] = PEOPLE_PIXELS[people];
      else if (building) pixels[pixel] = FACILITY_PIXELS[building.kind];
      else {
        pixels[pixel] = pixelOfLand(grounds, tile);
        if (!heights) continue;
        const fall =
          fallOf(heights, bounds.x + x, bounds.z + z, -1, 0) + fallOf(heights, bounds.x + x, bounds.z + z, 0, -1) / 2;
        const shade = 1 + clamp(HILL_SHADE.strength * fall, -HILL_SHADE.most, HILL_SHADE.most);
        for (let channel = 0; channel < 3; channel++) image.data[4 * pixel + channel] *= shade;
      }
    }
  }
  const canvas = new OffscreenCanvas(bounds.width, bounds.depth);
  planContext(canvas)?.putImageData(image, 0, 0);
  return canvas;
}

/** Kept off the GPU, where these small drawings would have to wait their turn behind the scene. */
export function planContext(canvas: OffscreenCanvas): OffscreenCanvasRenderingContext2D | null;
export function planContext(canvas: HTMLCanvasElement): CanvasRenderingContext2D | null;
export function planContext(canvas: OffscreenCanvas | HTMLCanvasElement) {
  return canvas.getContext('2d', { willReadFrequently: true });
}

export function drawPlan(
  context: CanvasRenderingContext2D,
  { bounds }: Grounds,
  image: OffscreenCanvas,
  transform: DOMMatrix,
): void {
  context.reset();
  context.setTransform(transform);
  context.imageSmoothingEnabled = false;
  context.drawImage(
    image,
    bounds.x * TILE_METRES,
    bounds.z * TILE_METRES,
    bounds.width * TILE_METRES,
    bounds.depth * TILE_METRES,
  );
  context.resetTransform();
}
