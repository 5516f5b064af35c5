import { areaBetween, type Cell, cellsOf } from '../../grid';
import type { CommandOf } from '../../protocol/commands';
import type { Draft } from './draft';

export const runsAlongX = (from: Cell, to: Cell): boolean => Math.abs(to.x - from.x) > Math.abs(to.z - from.z);

export function draftPath(draft: Draft, { from, to }: CommandOf<'drawPath'>): void {
  for (const cell of cellsOf(areaBetween(from, to))) draft.lay(cell, 'path');
}

/** A fence runs straight, along whichever axis the drag covers more of. */
export function draftFence(draft: Draft, { from, to }: CommandOf<'drawFence'>): void {
  const end = runsAlongX(from, to) ? { x: to.x, z: from.z } : { x: from.x, z: to.z };
  for (const cell of cellsOf(areaBetween(from, end))) draft.lay(cell, 'fence');
}
