import { centreOf, centreOfTile } from '#shared/grid';
import { type Building, footprintOf } from '#shared/grounds/buildings';
import { type PackedCrowd, Pose } from '#shared/packed-crowd';
import type { Selection } from '#shared/requests';
import type { Shown } from '../state/store';
import type { Ring } from './markers';

const ALERT_COLOURS = { building: '#ffb02e', dangerous: '#ff2f45', crush: '#ff2f45' };
const HEAD_METRES = 1.4;

export function ringAround(building: Building, colour: string): Ring {
  const footprint = footprintOf(building);
  return { ...centreOf(footprint), metres: Math.hypot(footprint.width, footprint.depth) + 0.3, colour };
}

/** The rings that stay for as long as their cause does. */
export function lastingRings({ hud, grounds }: Shown, selection: Selection, crowd: PackedCrowd): Ring[] {
  const around = (id: number, colour: string): Ring[] => {
    const building = grounds.buildingById.get(id);
    return building ? [ringAround(building, colour)] : [];
  };
  const rings = [
    ...hud.alerts.map(({ tile, level }) => ({
      ...centreOfTile(tile),
      metres: 4.5,
      colour: ALERT_COLOURS[level],
      heightMetres: HEAD_METRES,
    })),
    ...hud.cutOffBuildingIds.flatMap((id) => around(id, ALERT_COLOURS.building)),
  ];
  if (selection?.kind === 'building') return [...rings, ...around(selection.id, '#ffffff')];
  const isHere =
    selection &&
    selection.slot < crowd.slots &&
    crowd.poseOf(selection.slot) !== Pose.absent &&
    crowd.refOf(selection.slot).generation === selection.generation;
  return isHere ? [...rings, { ...crowd.positionOf(selection.slot), metres: 0.6, colour: '#ffffff' }] : rings;
}
