/** What is marked on the grounds, worked out from the snapshot. */

import { isService } from '#shared/content/facilities';
import { type Area, areaOfCell, areaOfPlot, type Cell, centreOf, centreOfTile, STEPS, TILE_COUNT } from '#shared/grid';
import { sparePlots } from '#shared/grounds/building/draft';
import { type Building, footprintOf } from '#shared/grounds/buildings';
import type { Grounds } from '#shared/grounds/grounds';
import { touchesGrounds } from '#shared/grounds/plots';
import { type PackedCrowd, Pose } from '#shared/protocol/packed-crowd';
import type { Selection } from '#shared/protocol/requests';
import type { NightReport, QueueView } from '#shared/protocol/snapshot';
import type { Ring } from '../../../engine/markers';
import { noise } from '../../../engine/palette';
import type { Patch } from '../../../engine/patches';
import type { Placement } from '../../../engine/props';
import type { Shown } from '../../../link/store';
import { queueColour } from '../overlays/queues';

const ALERT_COLOURS = { building: '#ffb02e', dangerous: '#ff2f45', crush: '#ff2f45' };
const HEAD_METRES = 1.4;

function ringAround(building: Building, colour: string): Ring {
  const footprint = footprintOf(building);
  return { ...centreOf(footprint), metres: Math.hypot(footprint.width, footprint.depth) + 0.3, colour };
}

export function ringsOf({ hud, grounds }: Shown, selection: Selection, crowd: PackedCrowd): Ring[] {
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
    selection.handle < crowd.handles &&
    crowd.poseOf(selection.handle) !== Pose.absent &&
    crowd.refOf(selection.handle).generation === selection.generation;
  return isHere ? [...rings, { ...crowd.positionOf(selection.handle), metres: 0.6, colour: '#ffffff' }] : rings;
}

export function memorialAt(tile: number, index: number): Placement {
  const { x, z } = centreOfTile(tile);
  return { x: x + noise(index, 1) * 1.6 - 0.8, z: z + noise(index, 2) * 1.6 - 0.8, facing: STEPS.south };
}

export function plotsOnOffer({ grounds: { owners }, hud, campaign }: Shown): Patch[] {
  const colour = campaign || sparePlots(owners, hud.maxAttendeesEver) > 0 ? '#fff6e3' : '#8b90ad';
  return [...owners.keys()]
    .filter(
      (plot) => !owners[plot] && touchesGrounds(owners, plot) && (campaign?.realm.groundsClaims.includes(plot) ?? true),
    )
    .map((plot) => ({ area: areaOfPlot(plot), colour }));
}

export function countsOf({ pressure }: NightReport): Uint32Array {
  const counts = new Uint32Array(TILE_COUNT);
  for (const [tile, people] of pressure) counts[tile] = people;
  return counts;
}

/** Every facility and gate, with a margin, in the colour of its wait. */
export function queuePatches({ buildings }: Grounds, queues: readonly QueueView[]): Patch[] {
  const waits = new Map(queues.map(({ id, minutes }) => [id, minutes]));
  const atGates = waits.get(buildings.find(({ kind }) => kind === 'gate')?.id ?? 0);
  return buildings
    .filter(({ kind }) => isService(kind) || kind === 'gate')
    .map((building) => {
      const { x, z, width, depth } = footprintOf(building);
      const minutes = (building.kind === 'gate' ? atGates : waits.get(building.id)) ?? 0;
      return {
        area: { x: x - 0.5, z: z - 0.5, width: width + 1, depth: depth + 1 },
        colour: queueColour(minutes),
        isStriped: minutes >= 60,
      };
    });
}

/** Where the hint wants something built, and where the keyboard or gamepad is aiming. */
export function guidePatches(place: Area | undefined, cursor: Cell | null): Patch[] {
  const patches = place ? [{ area: place, colour: '#ff8a1f' }] : [];
  if (!cursor) return patches;
  const halo = { x: cursor.x - 0.12, z: cursor.z - 0.12, width: 1.24, depth: 1.24 };
  return [...patches, { area: halo, colour: '#1d2145' }, { area: areaOfCell(cursor), colour: '#ffffff' }];
}

/** Barriers are lost in a dense crowd, just when the player needs to see them. */
export const barrierPatches = ({ buildings }: Grounds): Patch[] =>
  buildings
    .filter(({ kind }) => kind === 'barrier')
    .map((barrier) => ({ area: footprintOf(barrier), colour: '#2458e0' }));
