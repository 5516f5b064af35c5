/** Says where a tile is, by the nearest landmark. */

import { type FacilityKind, hasRole, isGate, isStage, kindsServing } from '#shared/content/facilities';
import { SHOW_THOUGHTS, type Thought } from '#shared/content/joy';
import type { NeedKind } from '#shared/content/needs';
import { Terrain } from '#shared/content/terrain';
import type { Built } from '#shared/festival/advice';
import { areaOfCell, cellOf, centreOf, centreOfTile, grown, type Point, tilesIn } from '#shared/grid';
import { type Building, footprintOf } from '#shared/grounds/buildings';
import { leastBy } from '#shared/maths';
import type { StageView } from '#shared/protocol/snapshot';
import { message, type Message, type Phrase } from '#shared/text/message';
import type { Shown } from '../../../link/store';

const NEAR_METRES = 26;
/** A crowd this near a bridge is waiting to cross it. */
const BRIDGEHEAD_TILES = 4;
/** These count as nearer than they are: a stage, which the player knows best, and a facility that explains the trouble. */
const BONUS_METRES = { stage: 8, wanted: 14 };

export interface Place {
  kind: 'open' | 'bridge' | 'outside' | 'entrance' | 'performance' | 'queue' | 'facility';
  /** The name of the stage or facility. It is empty for the other kinds. */
  landmark: Phrase;
}

/** The grounds that a place is on: those of now, or those of a night that is being reported. */
export interface Setting extends Built {
  buildings: readonly Building[];
  terrain: Uint8Array;
  stages: readonly StageView[];
}

export const settingOf = ({ grounds, hud }: Shown): Setting => ({
  buildings: grounds.buildings,
  terrain: grounds.terrain,
  stages: hud.stages,
  maxAttendeesEver: hud.maxAttendeesEver,
});

export function metresFrom(building: Building, { x, z }: Point): number {
  const centre = centreOf(footprintOf(building));
  return Math.hypot(centre.x - x, centre.z - z);
}

/** If the people there have a need, a facility that meets it is the likely place: they are in its queue. */
export function placeOf({ buildings, terrain, stages }: Setting, tile: number, need?: NeedKind): Place {
  const around = tilesIn(grown(areaOfCell(cellOf(tile)), BRIDGEHEAD_TILES));
  if (!need && around.some((each) => terrain[each] === Terrain.bridge)) return { kind: 'bridge', landmark: '' };
  const here = centreOfTile(tile);
  const wanted = new Set<FacilityKind>(need && kindsServing(need));
  const bonusOf = ({ kind }: Building): number =>
    wanted.has(kind) ? BONUS_METRES.wanted : isStage(kind) ? BONUS_METRES.stage : 0;
  const nearest = leastBy(
    buildings.filter(({ kind }) => !hasRole('brace', 'dressing', 'lane')(kind)),
    (building) => metresFrom(building, here) - bonusOf(building),
  );
  if (!nearest || metresFrom(nearest, here) > NEAR_METRES) return { kind: 'open', landmark: '' };
  if (isGate(nearest.kind)) return { kind: 'entrance', landmark: '' };
  const stage = stages.find(({ id }) => id === nearest.id);
  if (stage) return { kind: 'performance', landmark: stage.name };
  return { kind: wanted.has(nearest.kind) ? 'queue' : 'facility', landmark: message(`facility.${nearest.kind}.name`) };
}

/** To follow other words, as in "at a gate". */
export const placeInline = ({ kind, landmark }: Place): Message => message('place.inline', { kind, landmark });

/** To stand first, as in "At a gate". */
export const placeHeading = ({ kind, landmark }: Place): Message => message('place.heading', { kind, landmark });

/** A thought about a show is placed by its stage, whatever else stands nearer. */
export function placeOfThought(setting: Setting, tile: number, thought: Thought): Place {
  const buildings = setting.buildings.filter(({ kind }) => isStage(kind));
  const byStage = SHOW_THOUGHTS.includes(thought) ? placeOf({ ...setting, buildings }, tile) : undefined;
  return byStage?.kind === 'performance' ? byStage : placeOf(setting, tile);
}
