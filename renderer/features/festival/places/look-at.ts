import { centreOf, centreOfTile, type Point } from '#shared/grid';
import { footprintOf } from '#shared/grounds/buildings';
import { leastBy } from '#shared/maths';
import { t } from '#shared/text/translate';
import { view } from '../../../engine/camera';
import { type Shown, useStore } from '../../../link/store';

const NEAR_METRES = 26;

export function lookAtBuilding(id: number): void {
  const building = useStore.getState().shown?.grounds.buildingById.get(id);
  if (building) view.lookAt(centreOf(footprintOf(building)));
}

export const lookAtTile = (tile: number): void => view.lookAt(centreOfTile(tile));

const metresBetween = (a: Point, b: Point): number => Math.hypot(a.x - b.x, a.z - b.z);

const LANDMARK_BONUS_METRES = { stage: 8, likely: 14 };

/** Says where a tile is, by the nearest landmark. One of the `likely` kind wins from a little further off. */
export function placeName({ grounds, hud }: Shown, tile: number, likely?: string): string {
  const here = centreOfTile(tile);
  const landmarks = grounds.buildings.filter(({ kind }) => kind !== 'barrier');
  const nearest = leastBy(landmarks, (building) => {
    const bonus =
      building.kind === likely
        ? LANDMARK_BONUS_METRES.likely
        : building.kind === 'stage'
          ? LANDMARK_BONUS_METRES.stage
          : 0;
    return metresBetween(here, centreOf(footprintOf(building))) - bonus;
  });
  if (!nearest || metresBetween(here, centreOf(footprintOf(nearest))) > NEAR_METRES) return 'out in the open';
  if (nearest.kind === 'gate') return 'at a gate';
  if (nearest.kind === likely) return `around the ${t(`facility.${nearest.kind}.name`)} queue`;
  const stage = hud.stages.find(({ id }) => id === nearest.id);
  return stage ? `at ${stage.name}` : `by a ${t(`facility.${nearest.kind}.name`)}`;
}
