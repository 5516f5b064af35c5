/** What is marked on the grounds, worked out from the snapshot. */

import { reachOfJob } from '#shared/content/crew';
import { perksOf } from '#shared/content/kit';
import {
  type Area,
  areaOfCell,
  areaOfPlot,
  type Cell,
  cellOf,
  cellsOf,
  grown,
  tileAt,
  centreOf,
  centreOfTile,
  type Point,
  STEPS,
  TILE_METRES,
} from '#shared/grid';
import { sparePlots } from '#shared/grounds/building/draft';
import { type Building, footprintOf } from '#shared/grounds/buildings';
import { checkGateway, type Grounds } from '#shared/grounds/grounds';
import { gateSitesIn, touchesGrounds } from '#shared/grounds/plots';
import { type PackedCrowd, type PersonRef, Pose } from '#shared/protocol/packed-crowd';
import type { Selection } from '#shared/protocol/requests';
import type { Item } from '../../../engine/assortment';
import type { Ring } from '../../../engine/markers';
import { noise } from '../../../engine/palette';
import { ALLOWED, type Patch } from '../../../engine/patches';
import type { Placement } from '../../../engine/props';
import type { Preview } from '../../../input/tool';
import type { Shown } from '../../../link/store';
import { JOB_LOOKS, teamModel } from '../models/crew';

const ALERT_COLOURS = { building: '#ffb02e', dangerous: '#ff2f45', crush: '#ff2f45' };
const INCIDENT_COLOUR = '#c9a6ff';
const HEAD_METRES = 1.4;
const TENDING_METRES = 4;

function ringAround(building: Building, colour: string): Ring {
  const footprint = footprintOf(building);
  return { ...centreOf(footprint), metres: Math.hypot(footprint.width, footprint.depth) + 0.3, colour };
}

/** Someone who is down cannot be seen among those who stand, so they are ringed. */
export function ringsOfFallen(crowd: PackedCrowd): Ring[] {
  const rings = [];
  for (let handle = 0; handle < crowd.handles; handle++) {
    if (crowd.poseOf(handle) !== Pose.down) continue;
    rings.push({ ...crowd.positionOf(handle), metres: 0.7, colour: '#ffffff', heightMetres: HEAD_METRES });
  }
  return rings;
}

/** Whether a person is selected, and has not left. */
export const isOnTheGrounds = (selection: Selection, crowd: PackedCrowd): selection is Selection & PersonRef =>
  selection?.kind === 'person' &&
  selection.handle < crowd.handles &&
  crowd.poseOf(selection.handle) !== Pose.absent &&
  crowd.refOf(selection.handle).generation === selection.generation;

/** How far each team's work reaches from its post, and from any that it has been given for another shift. */
export const ringsOfCrew = ({ hud }: Shown): Ring[] =>
  hud.teams
    .flatMap((team) => [
      team,
      ...Object.values(team.orders)
        .filter((order) => order !== null)
        .filter(({ post }) => post !== team.post),
    ])
    .map(({ job, post }) => ({
      ...centreOfTile(post),
      metres: (reachOfJob(job, perksOf(hud.kit.cards)) + 0.5) * TILE_METRES,
      colour: JOB_LOOKS[job].colour,
    }));

export const ringsOfReach = (reach: Preview['reach']): Ring[] =>
  reach ? [{ ...centreOf(areaOfCell(reach.cell)), metres: (reach.tiles + 0.5) * TILE_METRES, colour: '#ffffff' }] : [];

/** A team that has reached someone who is down kneels by them. */
export const itemsOfCrew = ({ hud }: Shown, fallen: readonly Point[], hasSigns: boolean): Item[] =>
  hud.teams.map(({ x, z, job }) => {
    const patient = fallen.find((each) => Math.hypot(each.x - x, each.z - z) < TENDING_METRES);
    const isKneeling = patient !== undefined && (job === 'medics' || job === 'pit');
    return {
      ...(isKneeling ? { x: patient.x + 0.4, z: patient.z - 0.4 } : { x, z }),
      facing: { x: -0.8, z: 0.8 },
      tint: JOB_LOOKS[job].colour,
      name: [job, isKneeling, hasSigns].join(),
      model: () => teamModel(job, isKneeling, hasSigns),
    };
  });

/** Rings around each alert and incident, each building that is cut off, and the selection. */
export function ringsOf({ hud, grounds }: Shown, selection: Selection, person: Point | undefined): Ring[] {
  const around = (id: number, colour: string): Ring[] => {
    const building = grounds.buildingById.get(id);
    return building ? [ringAround(building, colour)] : [];
  };
  const rings = [
    // The white ring keeps it clear of a crowd that is lit in its own colour.
    ...hud.alerts.flatMap(({ tile, level }) =>
      ['#ffffff', ALERT_COLOURS[level]].map((colour, ring) => ({
        ...centreOfTile(tile),
        metres: 4.5 - 0.12 * ring,
        colour,
        heightMetres: HEAD_METRES,
      })),
    ),
    ...hud.incidents.map(({ tile }) => ({
      ...centreOfTile(tile),
      metres: 3,
      colour: INCIDENT_COLOUR,
      heightMetres: HEAD_METRES,
    })),
    ...hud.cutOffBuildingIds.flatMap((id) => around(id, ALERT_COLOURS.building)),
  ];
  if (selection?.kind === 'building') return [...rings, ...around(selection.id, '#ffffff')];
  return person ? [...rings, { ...person, metres: 0.6, colour: '#ffffff' }] : rings;
}

/** Each is nudged off the middle of its tile, since several may share one. */
export function memorialAt(tile: number, index: number): Placement {
  const { x, z } = centreOfTile(tile);
  return { x: x + noise(index, 1) * 1.6 - 0.8, z: z + noise(index, 2) * 1.6 - 0.8, facing: STEPS.south };
}

/** The plots that the grounds could grow onto. They are grey while the player has none to spend. */
export function plotsOnOffer({ grounds: { owners }, hud, campaign }: Shown): Patch[] {
  const colour = campaign || sparePlots(owners, hud.maxAttendeesEver) > 0 ? '#fff6e3' : '#8b90ad';
  return [...owners.keys()]
    .filter(
      (plot) => !owners[plot] && touchesGrounds(owners, plot) && (campaign?.realm.groundsClaims.includes(plot) ?? true),
    )
    .map((plot) => ({ area: areaOfPlot(plot), colour }));
}

/** Where the land leaves room for a gate. An open field has room all round, and needs no marks. */
export function gatewaysOnOffer({ owners, bounds, terrain, buildingIds }: Grounds): Patch[] {
  const sites = gateSitesIn(owners, bounds);
  const open = sites.filter((site) => !checkGateway(terrain, site));
  if (open.length > sites.length / 2) return [];
  const tiles = new Set(open.flatMap((site) => [...cellsOf(footprintOf(site))].map(({ x, z }) => tileAt(x, z))));
  return [...tiles]
    .filter((tile) => buildingIds[tile] === 0)
    .map((tile) => ({ area: grown(areaOfCell(cellOf(tile)), 0.3), colour: ALLOWED, isSolid: true }));
}

const GUIDE_BORDER = '#1d2145';

/** Where the hint wants something built, and where the keyboard or gamepad is aiming. */
export function guidePatches(place: Area | undefined, cursor: Cell | null, isOverOverlay: boolean): Patch[] {
  // The dark border sets it off from a crowd, which has every bright colour in it. An overlay has to show through it.
  const patches: Patch[] = place
    ? [
        { area: grown(place, 0.2), colour: GUIDE_BORDER, isSolid: !isOverOverlay },
        { area: place, colour: '#ff7ad9', isSolid: !isOverOverlay },
      ]
    : [];
  if (!cursor) return patches;
  return [
    ...patches,
    { area: grown(areaOfCell(cursor), 0.12), colour: GUIDE_BORDER },
    { area: areaOfCell(cursor), colour: '#ffffff' },
  ];
}
