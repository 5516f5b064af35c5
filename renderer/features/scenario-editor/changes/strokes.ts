/** Which tiles a stroke covers, and what painting them does to a plan. */

import { areaBetween, areaOfCell, type Cell, cellsOf, grown, inWorld, neighboursOf, tileAt } from '#shared/grid';
import { HIGHEST_METRES } from '#shared/grounds/heights';
import { clamp, lerp } from '#shared/maths';
import { chartOf, LEGENDS } from '#shared/scenario/charts';
import type { Plan } from '#shared/scenario/plan';
import { metresOf, terrainOf } from './survey';

const tilesAmong = (cells: Iterable<Cell>): number[] =>
  [...cells].filter(({ x, z }) => inWorld(x, z)).map(({ x, z }) => tileAt(x, z));

/** A round brush so many tiles across, as steps from its middle. One of an even size leans to the south-east. */
function brushOf(size: number): Cell[] {
  const middle = size % 2 === 0 ? 0.5 : 0;
  return [...cellsOf(grown(areaOfCell({ x: 0, z: 0 }), Math.ceil(size / 2)))].filter(
    ({ x, z }) => Math.hypot(x - middle, z - middle) <= size / 2,
  );
}

/** It goes by one axis at a time, so that a wall one tile thick has no gap at its corners. */
function cellsAlong(from: Cell, to: Cell): Cell[] {
  const steps = Math.max(Math.abs(to.x - from.x), Math.abs(to.z - from.z));
  const cells = [from];
  for (let step = 1; step <= steps; step++) {
    const [x, z] = [lerp(from.x, to.x, step / steps), lerp(from.z, to.z, step / steps)].map(Math.round);
    cells.push({ x, z: cells[cells.length - 1].z }, { x, z });
  }
  return cells;
}

export function tilesAlong(from: Cell, to: Cell, size: number): Set<number> {
  const [brush, tiles] = [brushOf(size), new Set<number>()];
  for (const { x, z } of cellsAlong(from, to)) {
    for (const step of brush) if (inWorld(x + step.x, z + step.z)) tiles.add(tileAt(x + step.x, z + step.z));
  }
  return tiles;
}

export const tilesBetween = (from: Cell, to: Cell): number[] => tilesAmong(cellsOf(areaBetween(from, to)));

/** All that is joined to a cell by land of the same kind and height. */
export function tilesAlike(plan: Plan, cell: Cell): Set<number> {
  const [terrain, metres, tiles] = [terrainOf(plan), metresOf(plan), new Set(tilesAmong([cell]))];
  for (const tile of tiles) {
    for (const next of neighboursOf(tile))
      if (terrain[next] === terrain[tile] && metres[next] === metres[tile]) tiles.add(next);
  }
  return tiles;
}

export function painted(plan: Plan, tiles: Iterable<number>, kind: number): Pick<Plan, 'terrain'> {
  const terrain = terrainOf(plan).slice();
  for (const tile of tiles) terrain[tile] = kind;
  return { terrain: chartOf(terrain, LEGENDS.terrain) };
}

/** `reshape` gives a tile's new height from its old, in metres. */
export function reshaped(plan: Plan, tiles: Iterable<number>, reshape: (metres: number) => number): Partial<Plan> {
  const metres = metresOf(plan).slice();
  for (const tile of tiles) metres[tile] = clamp(reshape(metres[tile]), 0, HIGHEST_METRES);
  return { heights: chartOf(metres, LEGENDS.heights) };
}
