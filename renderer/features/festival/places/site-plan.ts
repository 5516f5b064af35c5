/** Flat plans of the grounds, for the minimap, the reports and the choice of a site. */

import { FACILITY_KINDS } from '#shared/content/facilities';
import { type Area, centreOf, type Point, TILE_METRES, tileAt } from '#shared/grid';
import { type Grounds, Tile, type TileName } from '#shared/grounds/grounds';
import { recordOf } from '#shared/maths';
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

/** A CSS hex colour as one little-endian RGBA word. */
function pixelOf(colour: string): number {
  const [r, g, b, a = 255] = (colour.match(/\w\w/g) ?? []).map((pair) => parseInt(pair, 16));
  return ((a << 24) | (b << 16) | (g << 8) | r) >>> 0;
}

const TILE_PIXELS = (Object.keys(Tile) as TileName[]).map((name) => pixelOf(TILE_COLOURS[name]));
const FACILITY_PIXELS = recordOf(FACILITY_KINDS, (kind) => pixelOf(FACILITY_LOOKS[kind].mapColour));
/** In the order of `Terrain`. Meadow has no colour of its own, and lets the tile's show. */
const TERRAIN_PIXELS = [0, pixelOf('#3f79b8'), pixelOf('#2c6042'), pixelOf('#9a9bb0')];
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

/** The grounds at one pixel a tile, with the people on each tile in the colours of the density ramp. */
export function planImage(
  { bounds, tiles, terrain, buildingIds, buildingById }: Grounds,
  peopleOn: (tile: number) => number,
): OffscreenCanvas {
  const image = new ImageData(bounds.width, bounds.depth);
  const pixels = new Uint32Array(image.data.buffer);
  for (let z = 0, pixel = 0; z < bounds.depth; z++) {
    for (let x = 0; x < bounds.width; x++, pixel++) {
      const tile = tileAt(bounds.x + x, bounds.z + z);
      const people = Math.min(peopleOn(tile), PEOPLE_PIXELS.length - 1);
      const building = buildingById.get(buildingIds[tile]);
      pixels[pixel] =
        people > 1 && tiles[tile] !== Tile.barrier
          ? PEOPLE_PIXELS[people]
          : TERRAIN_PIXELS[terrain[tile]] || (building ? FACILITY_PIXELS[building.kind] : TILE_PIXELS[tiles[tile]]);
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
