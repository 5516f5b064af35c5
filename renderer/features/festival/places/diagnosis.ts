/** Why a place is dangerously crowded, and what would help, as far as the layout and the hour can tell. */

import { isOpenAt } from '#shared/clock';
import { centreOf, centreOfTile, type Point, STEPS } from '#shared/grid';
import { type Building, footprintOf } from '#shared/grounds/buildings';
import { leastBy } from '#shared/maths';
import type { Shown } from '../../../link/store';
import { placeName } from './look-at';

/** Trouble this near a stage's front, in opening hours, is its audience's. */
const AUDIENCE_METRES = 36;
/** A barrier this near the trouble is one that the crowd has outgrown. */
const OUTGROWN_METRES = 12;

export interface Diagnosis {
  place: string;
  /** A few words for an alert, and a sentence for a report. */
  remedy: string;
  advice: string;
  isAudience: boolean;
}

function metresBetween(building: Building, { x, z }: Point): number {
  const centre = centreOf(footprintOf(building));
  return Math.hypot(centre.x - x, centre.z - z);
}

function isBefore(stage: Building, { x, z }: Point): boolean {
  const [centre, out] = [centreOf(footprintOf(stage)), STEPS[stage.facing]];
  return (x - centre.x) * out.x + (z - centre.z) * out.z > 0;
}

export function diagnose(shown: Shown, tile: number, time: number): Diagnosis {
  const here = centreOfTile(tile);
  const { buildings } = shown.grounds;
  const source = leastBy(buildings, (building) => {
    const isDraw =
      building.kind === 'gate' || (building.kind === 'stage' && isOpenAt(time) && isBefore(building, here));
    return isDraw && metresBetween(building, here) < AUDIENCE_METRES ? metresBetween(building, here) : Infinity;
  });
  const stage = shown.hud.stages.find(({ id }) => id === source?.id);
  if (stage) {
    const hasBarrier = buildings.some((each) => each.kind === 'barrier' && metresBetween(each, here) < OUTGROWN_METRES);
    return {
      place: `at ${stage.name}`,
      remedy: hasBarrier ? 'add a barrier row behind' : 'add barriers',
      advice: hasBarrier
        ? 'The crowd has outgrown these barriers. Add a row five tiles behind the last, and run each past the crowd’s sides.'
        : 'Lay barriers across the crowd, the first row two tiles from the stage. Another stage would split it.',
      isAudience: true,
    };
  }
  const place = placeName(shown, tile);
  return place === 'at a gate'
    ? { place, remedy: 'add gates', advice: 'Add gates: about one for every 500 people.', isAudience: false }
    : {
        place,
        remedy: 'widen the way',
        advice: 'People are funnelled through here. Clear a wider way, and pave it.',
        isAudience: false,
      };
}
