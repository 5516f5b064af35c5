/** The land as a mesh, with as few triangles as its shape allows, since software rendering pays for each. */

import { BufferGeometry, Float32BufferAttribute } from 'three';
import { type Area, TILE_METRES, tileAt, WORLD_METRES, WORLD_TILES } from '#shared/grid';
import { heightAt } from '#shared/grounds/heights';

/** Lines of vertices are a tile apart over a focus of up to `finestUpTo` tiles. The spacings are in tiles too. */
const DETAIL = { finestUpTo: 110, marginTiles: 6, wideSpacing: 2, outerSpacing: 4 };

/** A slope is measured over this many tiles each way, so that a hill drawn in whole metres is not shaded as steps. */
const SLOPE_TILES = 2;

/** Where to put lines across one axis, in metres. A line with the same heights as all those near it is left out. */
function linesAlong(from: number, tiles: number, stepsAt: (line: number, along: number) => number): number[] {
  const isWanted = (line: number): boolean => {
    const isInFocus = line >= from - DETAIL.marginTiles && line < from + tiles + DETAIL.marginTiles;
    const spacing = !isInFocus ? DETAIL.outerSpacing : tiles > DETAIL.finestUpTo ? DETAIL.wideSpacing : 1;
    return line % spacing === 0 || line === WORLD_TILES - 1;
  };
  const all = Array.from({ length: WORLD_TILES }, (_, line) => line);
  const lines = all.filter(isWanted);
  const differ = (a: number, b: number): boolean => all.some((along) => stepsAt(a, along) !== stepsAt(b, along));
  return lines
    .filter((line, index) =>
      lines.slice(Math.max(0, index - SLOPE_TILES - 1), index + SLOPE_TILES + 2).some((near) => differ(line, near)),
    )
    .map((line) => (line + 0.5) * TILE_METRES);
}

/** A square of land, so many metres wide, around the middle of the world. */
export function landGeometry(heights: Uint8Array, focus: Area, metres: number): BufferGeometry {
  const [first, last] = [(WORLD_METRES - metres) / 2, (WORLD_METRES + metres) / 2];
  const xs = [first, ...linesAlong(focus.x, focus.width, (x, z) => heights[tileAt(x, z)]), last];
  const zs = [first, ...linesAlong(focus.z, focus.depth, (z, x) => heights[tileAt(x, z)]), last];
  const [positions, normals, corners]: number[][] = [[], [], []];
  const at = (x: number, z: number): number => heightAt(heights, { x, z });
  for (const [row, z] of zs.entries()) {
    for (const [column, x] of xs.entries()) {
      const reach = SLOPE_TILES * TILE_METRES;
      const [fallX, fallZ] = [at(x - reach, z) - at(x + reach, z), at(x, z - reach) - at(x, z + reach)].map(
        (drop) => drop / (2 * reach),
      );
      const size = Math.hypot(fallX, 1, fallZ);
      positions.push(x, at(x, z), z);
      normals.push(fallX / size, 1 / size, fallZ / size);
      const [here, above] = [row * xs.length + column, (row - 1) * xs.length + column];
      if (row > 0 && column > 0) corners.push(above - 1, here - 1, above, above, here - 1, here);
    }
  }
  return new BufferGeometry()
    .setIndex(corners)
    .setAttribute('position', new Float32BufferAttribute(positions, 3))
    .setAttribute('normal', new Float32BufferAttribute(normals, 3));
}
