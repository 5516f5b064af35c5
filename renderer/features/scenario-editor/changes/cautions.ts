/** What is probably a slip, but does not stop a plan being played: it may be the very problem that the player is set. */

import { isGate, isService, isStage } from '#shared/content/facilities';
import { cellsOf, grown, neighboursOf, tileAt } from '#shared/grid';
import { type Building, footprintOf } from '#shared/grounds/buildings';
import { type Grounds, isWalkable } from '#shared/grounds/grounds';
import type { PlanProblem } from '#shared/scenario/problems';
import { message } from '#shared/text/message';

const tilesAround = (building: Building, tiles: number): number[] =>
  [...cellsOf(grown(footprintOf(building), tiles))].map(({ x, z }) => tileAt(x, z));

export function cautionsFor({ buildings, tiles }: Grounds): PlanProblem[] {
  const reached = new Set(buildings.filter(({ kind }) => isGate(kind)).flatMap((gate) => tilesAround(gate, 0)));
  for (const tile of reached) for (const next of neighboursOf(tile)) if (isWalkable(tiles[next])) reached.add(next);
  const cutOff = buildings
    .filter(({ kind }) => isStage(kind) || isService(kind))
    .filter((building) => !tilesAround(building, 1).some((tile) => reached.has(tile)))
    .map(({ kind, x, z }) => ({
      path: ['things'],
      cell: { x, z },
      said: message('scenarioEditor.caution.cutOff', { facility: message(`facility.${kind}.name`), x, z }),
    }));
  return buildings.some(({ kind }) => isStage(kind))
    ? cutOff
    : [{ path: ['things'], said: message('scenarioEditor.caution.noStage') }, ...cutOff];
}
