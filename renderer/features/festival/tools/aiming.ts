/** What the player means, where that can differ from the tile under the pointer. */

import { type FacilityKind, isDressing, isKit, standsInFence } from '#shared/content/facilities';
import { areaOfCell, type Cell, type Facing, grown } from '#shared/grid';
import { type Building, footprintOf } from '#shared/grounds/buildings';
import { buildingAt, checkGateway, type Grounds } from '#shared/grounds/grounds';
import { gateSitesIn } from '#shared/grounds/plots';
import { leastBy } from '#shared/maths';
import type { ScreenPoint } from '../../../engine/camera';
import { pickByRoof } from '../../../engine/picking';
import { aim } from '../../../input/aim';
import { useInput } from '../../../input/store';
import { shownNow } from '../../../link/store';
import { FACILITY_LOOKS } from '../models/looks';

const GATE_SNAP_TILES = 2;
const TALLEST_METRES = Math.max(...Object.values(FACILITY_LOOKS).map(({ heightMetres }) => heightMetres));

/** A gate only fits the perimeter, which is thin, so the pointer need only come near it. */
export function snappedFor(kind: FacilityKind, cell: Cell): Cell {
  if (!standsInFence(kind)) return cell;
  const { owners, terrain } = shownNow().grounds;
  const sites = gateSitesIn(owners, grown(areaOfCell(cell), GATE_SNAP_TILES));
  // An alley may be exactly as wide as a gate, which would otherwise leave one tile to aim at.
  const clear = sites.filter((site) => !checkGateway(terrain, site));
  const { x, z } =
    leastBy(clear.length > 0 ? clear : sites, (site) => Math.hypot(site.x - cell.x, site.z - cell.z)) ?? cell;
  return { x, z };
}

/** Kit can be large, so it is held by its middle. Anything else is held by its corner, as scripts expect. */
export function cornerFor(kind: FacilityKind, facing: Facing, cell: Cell): Cell {
  if (!isKit(kind) || standsInFence(kind)) return snappedFor(kind, cell);
  const { width, depth } = footprintOf({ kind, facing, ...cell });
  return { x: cell.x - Math.floor((width - 1) / 2), z: cell.z - Math.floor((depth - 1) / 2) };
}

export const pickBuilding = (grounds: Grounds, pointer: ScreenPoint): Building | undefined =>
  pickByRoof(pointer, {
    tallestMetres: TALLEST_METRES,
    at: (cell) => buildingAt(grounds, cell),
    heightOf: ({ kind }) => FACILITY_LOOKS[kind].poleMetres ?? FACILITY_LOOKS[kind].heightMetres,
  });

/** With the mouse on a building's roof, the ground under the pointer is behind it. This gives the building's cell. */
export function underRoof(ground: Cell): Cell {
  const { grounds } = shownNow();
  const pointedAt = buildingAt(grounds, ground);
  if (useInput.getState().cursor || !aim.mouse || (pointedAt && !isDressing(pointedAt.kind))) return ground;
  const { x, z } = pickBuilding(grounds, aim.mouse) ?? ground;
  return { x, z };
}
