/** Why a place is dangerously crowded, and what would help, as far as the layout and the hour can tell. */

import { isOpenAt } from '#shared/clock';
import { isBarrier, isGate, isStage } from '#shared/content/facilities';
import { centreOf, centreOfTile, type Point, STEPS } from '#shared/grid';
import { type Building, footprintOf } from '#shared/grounds/buildings';
import { leastBy } from '#shared/maths';
import type { Shown } from '../../../link/store';
import { metresFrom, type Place, placeOf } from './landmarks';

/** Crowding this near a stage's front, in opening hours, is put down to its audience. */
const AUDIENCE_METRES = 36;
/** A barrier this near the trouble is one that the crowd has outgrown. */
const OUTGROWN_METRES = 12;

export interface Diagnosis {
  place: Place;
  /** Each has a few words for an alert, and a sentence for a report, under `remedy.` in the catalogue. */
  remedy: 'barriers' | 'moreBarriers' | 'gates' | 'widen';
  /** The crowd is watching a stage. */
  isAudience: boolean;
}

function isBefore(stage: Building, { x, z }: Point): boolean {
  const [centre, out] = [centreOf(footprintOf(stage)), STEPS[stage.facing]];
  return (x - centre.x) * out.x + (z - centre.z) * out.z > 0;
}

export function diagnose(shown: Shown, tile: number, time: number): Diagnosis {
  const here = centreOfTile(tile);
  const { buildings } = shown.grounds;
  const source = leastBy(buildings, (building) => {
    const isDraw = isGate(building.kind) || (isStage(building.kind) && isOpenAt(time) && isBefore(building, here));
    return isDraw && metresFrom(building, here) < AUDIENCE_METRES ? metresFrom(building, here) : Infinity;
  });
  const stage = shown.hud.stages.find(({ id }) => id === source?.id);
  if (stage) {
    const hasBarrier = buildings.some((each) => isBarrier(each.kind) && metresFrom(each, here) < OUTGROWN_METRES);
    return {
      place: { kind: 'performance', landmark: stage.name },
      remedy: hasBarrier ? 'moreBarriers' : 'barriers',
      isAudience: true,
    };
  }
  const place = placeOf(shown, tile);
  return { place, remedy: place.kind === 'entrance' ? 'gates' : 'widen', isAudience: false };
}
