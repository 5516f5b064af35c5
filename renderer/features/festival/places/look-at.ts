import { centreOf, centreOfTile } from '#shared/grid';
import { footprintOf } from '#shared/grounds/buildings';
import { view } from '../../../engine/camera';
import { useStore } from '../../../link/store';

export function lookAtBuilding(id: number): void {
  const building = useStore.getState().shown?.grounds.buildingById.get(id);
  if (building) view.lookAt(centreOf(footprintOf(building)));
}

export const lookAtTile = (tile: number): void => view.lookAt(centreOfTile(tile));
