/**
 * What can be seen of a stage, and from where. The half-disc before it is cut into sectors, and each has the distance to
 * the first thing that blocks the view, and to the first that cannot be stood on.
 *
 * A *bearing* is a whole number, from −`SIDEWAYS` along one side of the stage's front, through 0 straight out, to
 * `SIDEWAYS` along the other. It goes by aside / (before + |aside|), which orders directions as an angle does and needs
 * no trigonometry.
 */

import { LAND } from '../content/terrain';
import { type Cell, type Point, tileUnder, WORLD_METRES } from '../grid';
import { lengthOf } from '../maths';
import { type Grounds, isWalkable, Tile } from './grounds';

export const SIDEWAYS = 511;
const SECTORS = 64;
const BEARINGS_IN_SECTOR = 16;
/** Anyone this near sees the stage, whatever is beside them. */
const FRONT_METRES = 5;
const STEP_METRES = 0.5;
const FURTHEST_METRES = 300;
/** The sectors meet this far out from the stage, so that those at the sides do not graze it. */
export const ORIGIN_METRES = 0.25;

export interface Sight {
  viewMetres: Float32Array;
  roomMetres: Float32Array;
}

/**
 * A point before a stage. Most of the crowd is placed like this every second, and V8 allocates for each fraction that
 * is passed to a function, so these are passed in one reused object.
 */
export interface Viewpoint {
  before: number;
  aside: number;
  /** These two follow from the others, by `survey`. */
  metres: number;
  bearing: number;
}

export const createViewpoint = (): Viewpoint => ({ before: 0.5, aside: 0.5, metres: 0.5, bearing: 0 });

export function survey(point: Viewpoint): Viewpoint {
  const { before, aside } = point;
  point.metres = Math.sqrt(before * before + aside * aside);
  point.bearing = ((SIDEWAYS * aside) / (Math.max(before - ORIGIN_METRES, 1e-3) + Math.abs(aside))) | 0;
  return point;
}

export const sectorOf = (bearing: number): number => ((bearing + SIDEWAYS + 1) / BEARINGS_IN_SECTOR) | 0;
export const bearingOfSector = (sector: number): number =>
  sector * BEARINGS_IN_SECTOR + BEARINGS_IN_SECTOR / 2 - SIDEWAYS - 1;

/** Whether the stage can be seen from a point, or from so many metres nearer. */
export const hasView = ({ viewMetres }: Sight, { metres, bearing }: Viewpoint, slackMetres = 0): boolean =>
  metres - slackMetres < Math.max(FRONT_METRES, viewMetres[sectorOf(bearing)]);

/** People see over fences and water, and not through buildings, trees or rock. */
function blocksView({ tiles, terrain }: Grounds, tile: number): boolean {
  return tiles[tile] === Tile.building || LAND[terrain[tile]].blocksView === true;
}

export function sightFrom({ front, out }: { front: Point; out: Cell }, grounds: Grounds): Sight {
  const sight = { viewMetres: new Float32Array(SECTORS), roomMetres: new Float32Array(SECTORS) };
  for (let sector = 0; sector < SECTORS; sector++) {
    const aside = bearingOfSector(sector) / SIDEWAYS;
    const before = 1 - Math.abs(aside);
    const perMetre = 1 / lengthOf(before, aside);
    const stepX = (out.x * before - out.z * aside) * perMetre;
    const stepZ = (out.z * before + out.x * aside) * perMetre;
    let hasRoom = true;
    for (let metres = 0; metres < FURTHEST_METRES; metres += STEP_METRES) {
      const x = front.x + out.x * ORIGIN_METRES + stepX * metres;
      const z = front.z + out.z * ORIGIN_METRES + stepZ * metres;
      if (Math.min(x, z) < 0 || Math.max(x, z) >= WORLD_METRES || blocksView(grounds, tileUnder(x, z))) break;
      hasRoom &&= isWalkable(grounds.tiles[tileUnder(x, z)]);
      sight.viewMetres[sector] = metres + STEP_METRES;
      if (hasRoom) sight.roomMetres[sector] = metres;
    }
  }
  return sight;
}
