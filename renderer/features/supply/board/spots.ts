/** How a board's cells map to the scene. A board lies at the corner of the world's grid, one tile to a cell. */

import { type Area, areaOfCell, type Cell, centreOf, type Point } from '#shared/grid';
import { isOnBoard } from '#shared/supply/board';
import type { Level, Spot } from '#shared/supply/level';
import { aim } from '../../../input/aim';
import { topDialog } from '../../../input/focus';
import { toolInHand } from '../../../input/workspace';

export const areaOfBoard = ({ width, height }: Level): Area => ({ x: 0, z: 0, width, depth: height });

export const pointOf = ([x, z]: Spot): Point => centreOf(areaOfCell({ x, z }));

/** Null for a tile that is off the board. */
export const spotOn = (level: Level, { x, z }: Cell): Spot | null => (isOnBoard(level, [x, z]) ? [x, z] : null);

/** The cell of the board that the tool in hand would act on. Null while a dialog is in the way. */
export function aimedSpot(level: Level): Spot | null {
  const ground = topDialog() ? null : aim.cell;
  return ground && spotOn(level, toolInHand().target?.(ground) ?? ground);
}
