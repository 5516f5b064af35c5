import { z } from 'zod';
import { type Cell, tileAt } from '../../grid';
import { lengthOf, lerp } from '../../maths';
import { buildRule, dragSchema } from './build-rule';

/** At this bend, to either side, a line bows out by half its length. */
export const MOST_BEND = 2;

const isDiagonal = (a: Cell, b: Cell): boolean => Math.abs(a.x - b.x) === 1 && Math.abs(a.z - b.z) === 1;

/** The cells along a parabola between two, each touching the next at a side or a corner. Nobody can step between those. */
export function cellsAlong(from: Cell, to: Cell, bend: number): Cell[] {
  const [dx, dz] = [to.x - from.x, to.z - from.z];
  const steps = 4 * Math.ceil(lengthOf(dx, dz)) || 1;
  const cells: Cell[] = [];
  const seen = new Set<number>();
  for (let step = 0; step <= steps; step++) {
    const share = step / steps;
    const bow = (2 * bend * share * (1 - share)) / MOST_BEND;
    const cell = {
      x: Math.round(lerp(from.x, to.x, share) - dz * bow),
      z: Math.round(lerp(from.z, to.z, share) + dx * bow),
    };
    if (seen.has(tileAt(cell.x, cell.z))) continue;
    seen.add(tileAt(cell.x, cell.z));
    // The middle one of three that turn a corner is not needed.
    if (cells.length >= 2 && isDiagonal(cells[cells.length - 2], cell)) cells.pop();
    cells.push(cell);
  }
  return cells;
}

/** A barrier at any angle, straight or bowed. Three of its links take one slot. */
export const drawBarrier = buildRule({
  schema: z.object({ ...dragSchema.shape, bend: z.int().min(-MOST_BEND).max(MOST_BEND) }),
  draft(draft, { from, to, bend }) {
    for (const cell of cellsAlong(from, to, bend)) draft.add({ kind: 'barrierLink', facing: 'west', ...cell });
  },
});
