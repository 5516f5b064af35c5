/** Notes which of the town's buildings have been used this year, so that demolishing one cannot dodge its cost. */

import type { FestivalWorld } from '#main/simulation/festival/world';
import { staffOf } from '#main/simulation/town/lookups';
import { FULL_DUTY_MINUTES } from '#shared/campaign/salvage';
import { TICKS_PER_MINUTE } from '#shared/clock';
import { isCivic, type TownKind } from '#shared/content/town-buildings';
import type { Campaign } from './state';

/** The kinds whose staff the festival's licence counts; see `terms.ts`. */
const ON_DUTY: readonly TownKind[] = ['hospital', 'police'];

export function noteDuty({ crowd, time, events }: FestivalWorld, { town }: Campaign): void {
  if (time % TICKS_PER_MINUTE !== 0 || crowd.people.count === 0) return;
  for (const building of staffOf(town).keys()) {
    if (!ON_DUTY.includes(building.kind)) continue;
    if (building.dutyMinutes % 60 === 0) events.push({ type: 'dutyHourBegan', buildingId: building.id });
    building.dutyMinutes++;
  }
}

/** The first act asks for a staffed civic building, so ending that act is a use of them too. */
export function countCivicBuildingsAsUsed({ town }: Campaign): void {
  for (const building of staffOf(town).keys()) if (isCivic(building.kind)) building.dutyMinutes = FULL_DUTY_MINUTES;
}
