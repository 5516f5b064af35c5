/** Why a place is dangerously crowded, and what would help that has not been built already. */

import { FACILITY_KINDS, isBarrier, isGate, isStage, takesSlot } from '#shared/content/facilities';
import { gatesLacking, spareSlots } from '#shared/festival/advice';
import type { LoggedAlert } from '#shared/festival/records';
import { centreOf, centreOfTile, type Point } from '#shared/grid';
import { type Building, footprintOf, frontageOf } from '#shared/grounds/buildings';
import { leastBy } from '#shared/maths';
import { metresFrom, type Place, placeOf, type Setting } from './landmarks';

/** A barrier this near the trouble, or the stage, is one that the crowd has outgrown. */
const OUTGROWN_METRES = 12;

/** A press this near a stage's middle is its audience's, even while most of them are still walking in. */
const AT_A_STAGE_METRES = 11;

export interface Diagnosis {
  place: Place;
  /** Each has a few words for an alert, and a sentence for a report, under `remedy.` in the catalogue. */
  remedy: 'barriers' | 'moreBarriers' | 'moveBarriers' | 'gates' | 'spreadGates' | 'widen' | 'stagger' | 'lanes';
}

function remedyForAudience(setting: Setting, points: readonly Point[]): Diagnosis['remedy'] {
  if (!FACILITY_KINDS.some((kind) => isBarrier(kind) && takesSlot(kind) && spareSlots(setting, kind) > 0))
    return 'moveBarriers';
  const barriers = setting.buildings.filter(({ kind }) => isBarrier(kind));
  const isBraced = barriers.some((barrier) => points.some((point) => metresFrom(barrier, point) < OUTGROWN_METRES));
  return isBraced ? 'moreBarriers' : 'barriers';
}

/** The stage whose front is right here, unless a gate is nearer still. */
function stageBeside({ buildings }: Setting, here: Point): Building | undefined {
  const landmarks = buildings.filter(({ kind }) => isStage(kind) || isGate(kind));
  const nearest = leastBy(landmarks, (building) => metresFrom(building, here));
  if (!nearest || !isStage(nearest.kind) || metresFrom(nearest, here) > AT_A_STAGE_METRES) return undefined;
  const { front, out } = frontageOf(footprintOf(nearest), nearest.facing);
  return (here.x - front.x) * out.x + (here.z - front.z) * out.z > 0 ? nearest : undefined;
}

/** `people` is how many the grounds hold at their fullest. */
export function diagnose(
  setting: Setting,
  { tile, audienceOf, isOutside }: Pick<LoggedAlert, 'tile' | 'audienceOf' | 'isOutside'>,
  people: number,
): Diagnosis {
  if (isOutside) return { place: { kind: 'outside', landmark: '' }, remedy: 'lanes' };
  const { buildings, stages } = setting;
  const stage = buildings.find(({ id }) => id === audienceOf) ?? stageBeside(setting, centreOfTile(tile));
  const name = stages.find(({ id }) => id === stage?.id)?.name;
  if (stage && name) {
    const remedy = remedyForAudience(setting, [centreOfTile(tile), centreOf(footprintOf(stage))]);
    return { place: { kind: 'performance', landmark: name }, remedy };
  }
  // These people are watching no stage, so a gate nearby is the likelier cause.
  const { kind } = placeOf({ ...setting, buildings: buildings.filter((each) => !isStage(each.kind)) }, tile);
  if (kind !== 'entrance') return { place: placeOf(setting, tile), remedy: kind === 'bridge' ? 'stagger' : 'widen' };
  return { place: { kind, landmark: '' }, remedy: gatesLacking(setting, people) > 0 ? 'gates' : 'spreadGates' };
}
