import { centreOf, centreOfTile, type Point } from '#shared/grid';
import { BUILDINGS, footprintOf } from '#shared/grounds/buildings';
import { leastBy } from '#shared/maths';
import { view } from '../scene/camera';
import { type Shown, useStore } from '../state/store';

const NEAR_METRES = 26;

export function lookAtBuilding(id: number): void {
  const building = useStore.getState().shown?.grounds.buildingById.get(id);
  if (building) view.lookAt(centreOf(footprintOf(building)));
}

export const lookAtTile = (tile: number): void => view.lookAt(centreOfTile(tile));

const metresBetween = (a: Point, b: Point): number => Math.hypot(a.x - b.x, a.z - b.z);

/** Says where a tile is, by the nearest landmark. */
export function placeName({ grounds, hud }: Shown, tile: number): string {
  const here = centreOfTile(tile);
  const landmarks = grounds.buildings.filter(({ kind }) => kind !== 'barrier');
  const nearest = leastBy(landmarks, (building) => {
    return metresBetween(here, centreOf(footprintOf(building))) - (building.kind === 'stage' ? 8 : 0);
  });
  if (!nearest || metresBetween(here, centreOf(footprintOf(nearest))) > NEAR_METRES) return 'out in the open';
  if (nearest.kind === 'gate') return `at the ${nearest.facing} gate`;
  const stage = hud.stages.find(({ id }) => id === nearest.id);
  return stage ? `at ${stage.name}` : `by a ${BUILDINGS[nearest.kind].name}`;
}
