import { type Cell, type Point, TILE_METRES } from '#shared/grid';
import { WORLD_TILES } from '#shared/grid';
import type { Building } from '#shared/grounds/buildings';
import { buildingAt, type Grounds } from '#shared/grounds/grounds';
import { clamp } from '#shared/maths';
import { type PackedCrowd, type PersonRef, Pose } from '#shared/protocol/packed-crowd';
import { HEIGHTS_METRES } from '../scene/buildings';
import { type ScreenPoint, view } from '../scene/camera';

export const CHEST_METRES = 0.95;
const TALLEST_METRES = Math.max(...Object.values(HEIGHTS_METRES));

const tilesIn = (metres: number): number => clamp(Math.floor(metres / TILE_METRES), -1, WORLD_TILES);
export const cellUnder = ({ x, z }: Point): Cell => ({ x: tilesIn(x), z: tilesIn(z) });

export const pickCell = (pointer: ScreenPoint): Cell => cellUnder(view.groundAt(pointer));

/** Follows the line of sight down from above the rooftops, so that a roof counts as its building. */
export function pickBuilding(grounds: Grounds, pointer: ScreenPoint): Building | undefined {
  for (let height = TALLEST_METRES; height >= 0; height -= 0.25) {
    const building = buildingAt(grounds, cellUnder(view.groundAt(pointer, height)));
    if (building && height <= HEIGHTS_METRES[building.kind]) return building;
  }
  return undefined;
}

/** The person drawn nearest the pointer, if anyone is within a body's length of it, or `slackPixels`. */
export function pickPerson(crowd: PackedCrowd, pointer: ScreenPoint, slackPixels: number): PersonRef | undefined {
  let best: PersonRef | undefined;
  let bestPixels = Math.max(slackPixels, 0.6 * view.pixelsPerMetre);
  for (let handle = 0; handle < crowd.handles; handle++) {
    if (crowd.poseOf(handle) <= Pose.indoors) continue;
    const { x, y } = view.screenAt(crowd.positionOf(handle), CHEST_METRES);
    const pixels = Math.hypot(x - pointer.x, y - pointer.y);
    if (pixels < bestPixels) [best, bestPixels] = [crowd.refOf(handle), pixels];
  }
  return best;
}
