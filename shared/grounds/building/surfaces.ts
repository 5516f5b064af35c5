/** The rules for dragging out paths and fences. */

import { areaBetween, type Cell, cellsOf } from '../../grid';
import { buildRule, dragSchema } from './build-rule';

export const runsAlongX = (from: Cell, to: Cell): boolean => Math.abs(to.x - from.x) > Math.abs(to.z - from.z);

export const drawPath = buildRule({
  schema: dragSchema,
  draft(draft, { from, to }) {
    for (const cell of cellsOf(areaBetween(from, to))) draft.lay(cell, 'path');
  },
});

/** A fence runs straight, along whichever axis the drag covers more of. */
export const drawFence = buildRule({
  schema: dragSchema,
  draft(draft, { from, to }) {
    const end = runsAlongX(from, to) ? { x: to.x, z: from.z } : { x: from.x, z: to.z };
    for (const cell of cellsOf(areaBetween(from, end))) draft.lay(cell, 'fence');
  },
});
