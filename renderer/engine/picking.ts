/** Finds what is drawn under a point on the screen. */

import { type Cell, type Point, TILE_METRES, WORLD_TILES } from '#shared/grid';
import { clamp } from '#shared/maths';
import { type PackedCrowd, type PersonRef, Pose } from '#shared/protocol/packed-crowd';
import { type ScreenPoint, view } from './camera';

export const CHEST_METRES = 0.95;

const tilesIn = (metres: number): number => clamp(Math.floor(metres / TILE_METRES), -1, WORLD_TILES);
export const cellUnder = ({ x, z }: Point): Cell => ({ x: tilesIn(x), z: tilesIn(z) });

export const pickCell = (pointer: ScreenPoint): Cell => cellUnder(view.groundAt(pointer));

/** The person drawn nearest the pointer, if anyone is within a body's length of it, or `slackPixels`. */
export function pickPerson(crowd: PackedCrowd, pointer: ScreenPoint, slackPixels: number): PersonRef | undefined {
  let best: PersonRef | undefined;
  let bestPixels = Math.max(slackPixels, 0.6 * view.pixelsPerMetre);
  for (let handle = 0; handle < crowd.handles; handle++) {
    if (crowd.poseOf(handle) <= Pose.indoors) continue;
    const { x, y } = view.screenAt(crowd.positionOf(handle), CHEST_METRES);
    // Someone who is down is hidden by those around them, and so wins anywhere in their ring.
    const away = Math.hypot(x - pointer.x, y - pointer.y);
    const pixels = crowd.poseOf(handle) === Pose.down && away < 0.6 * view.pixelsPerMetre ? 0 : away;
    if (pixels < bestPixels) [best, bestPixels] = [crowd.refOf(handle), pixels];
  }
  return best;
}

/** How to find buildings of one sort, and how tall they are. */
export interface Rooftops<T> {
  tallestMetres: number;
  at(cell: Cell): T | undefined;
  heightOf(building: T): number;
}

/** Follows the line of sight down from above the rooftops, so that a roof counts as its building. */
export function pickByRoof<T>(pointer: ScreenPoint, { tallestMetres, at, heightOf }: Rooftops<T>): T | undefined {
  for (let height = tallestMetres; height >= 0; height -= 0.25) {
    const building = at(cellUnder(view.groundAt(pointer, height)));
    if (building && height <= heightOf(building)) return building;
  }
  return undefined;
}
