/** Drawing a parade's route. The float keeps to roads, so each leg is given one. */

import { FACILITIES, PARADE_KIND } from '#shared/content/facilities';
import { Terrain } from '#shared/content/terrain';
import { type Area, areaBetween, type Cell, cellsOf, tileAt, WORLD_TILES } from '#shared/grid';
import { inInterior } from '#shared/grounds/plots';
import { clamp } from '#shared/maths';
import { type Plan, SCENARIO_LIMITS, type Spot } from '#shared/scenario/plan';
import { type Refusal, refuse } from '#shared/text/refusals';
import { painted } from './strokes';
import { contextOf, thingsIn } from './things';

const FLOAT_TILES = FACILITIES[PARADE_KIND].across;
const USUAL_HOURS = { from: '16:00', until: '23:00' };

function sweptBetween([x, z]: Spot, [toX, toZ]: Spot): Area {
  const area = areaBetween({ x, z }, { x: toX, z: toZ });
  return { ...area, width: area.width + FLOAT_TILES - 1, depth: area.depth + FLOAT_TILES - 1 };
}

/** The ground that the float passes over. It goes along x and then along z. */
export function sweptBy(route: readonly Spot[]): Area[] {
  if (route.length === 1) return [sweptBetween(route[0], route[0])];
  return route.slice(1).flatMap((to, index) => {
    const [from, corner]: Spot[] = [route[index], [to[0], route[index][1]]];
    return [
      ...(from[0] === to[0] ? [] : [sweptBetween(from, corner)]),
      ...(from[1] === to[1] ? [] : [sweptBetween(corner, to)]),
    ];
  });
}

/** The float's north-west tile, when its middle is at a cell. Nearly in line with the last turn counts as in line. */
function turnAt({ x, z }: Cell, last?: Spot): Spot {
  const along = (tiles: number, before = -Infinity): number => {
    const corner = clamp(tiles - 1, 0, WORLD_TILES - FLOAT_TILES);
    return Math.abs(corner - before) <= 1 ? before : corner;
  };
  return [along(x, last?.[0]), along(z, last?.[1])];
}

/** What taking the route on to a cell would do. */
export function legTo(plan: Plan, cell: Cell): { areas: Area[]; refusal: Refusal | null; change(): Partial<Plan> } {
  const { route = [] } = plan.parade ?? {};
  const turn = turnAt(cell, route.at(-1));
  const areas = sweptBy([...route.slice(-1), turn]);
  const cells = areas.flatMap((area) => [...cellsOf(area)]);
  const { owners } = contextOf(plan).grounds;

  function check(): Refusal | null {
    if (route.length >= SCENARIO_LIMITS.paradeTurns)
      return refuse('tooManyTurns', { most: SCENARIO_LIMITS.paradeTurns });
    if (areas.length === 0) return refuse('alreadyThere');
    if (cells.some(({ x, z }) => !inInterior(owners, x, z))) return refuse('outsideGrounds');
    return areas.some((area) => thingsIn(plan, area).length > 0) ? refuse('occupied') : null;
  }
  return {
    areas,
    refusal: check(),
    change: () => ({
      parade: { ...USUAL_HOURS, ...plan.parade, route: [...route, turn] },
      ...painted(
        plan,
        cells.map(({ x, z }) => tileAt(x, z)),
        Terrain.road,
      ),
    }),
  };
}
