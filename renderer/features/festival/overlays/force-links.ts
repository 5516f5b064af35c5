import type { Point } from '#shared/grid';
import type { PackedCrowd } from '#shared/protocol/packed-crowd';

export interface Link {
  from: Point;
  to: Point;
  /** The pressure on the more pressed of the two. */
  newtons: number;
}

/** A little less than two bodies' reach, so that only the contacts that bear some load count. */
const LINK_METRES = 0.42;
const ROW = 4096;
const CELLS_AROUND = [-ROW, 0, ROW].flatMap((row) => [row - 1, row, row + 1]);

/** Every pair of people who are both under pressure, and are pressed into each other. */
export function linksIn(crowd: PackedCrowd): Link[] {
  const cells = new Map<number, (Point & { newtons: number })[]>();
  const links: Link[] = [];
  for (let handle = 0; handle < crowd.handles; handle++) {
    const newtons = crowd.newtonsOn(handle);
    if (newtons === 0) continue;
    const from = { ...crowd.positionOf(handle), newtons };
    const cell = Math.floor(from.z / LINK_METRES) * ROW + Math.floor(from.x / LINK_METRES);
    for (const step of CELLS_AROUND) {
      for (const to of cells.get(cell + step) ?? []) {
        const metres = Math.hypot(to.x - from.x, to.z - from.z);
        if (metres > 0 && metres < LINK_METRES) links.push({ from, to, newtons: Math.max(newtons, to.newtons) });
      }
    }
    if (!cells.get(cell)?.push(from)) cells.set(cell, [from]);
  }
  return links;
}
