/** The town in words. */

import { BLUEPRINTS, TRADES } from '#shared/content/town-buildings';
import type { CampaignView } from '#shared/protocol/campaign';
import { capitalised, counted, formatCount, listed } from '#shared/text/words';
import { type Resident, stageAt } from '#shared/town/people';
import { type Needs, type TownBuilding, type TownRecords } from '#shared/town/town';

export function occupationOf({ buildings, departed }: TownRecords, resident: Resident): string {
  if (departed.includes(resident)) return 'Died';
  const workplace = buildings.find(({ id }) => id === resident.job?.buildingId);
  if (workplace && resident.job) return capitalised(TRADES[BLUEPRINTS[workplace.kind].jobs[resident.job.seat]].name);
  const student = resident.schoolId ? 'At school' : 'Not at school';
  return { child: 'Child', student, worker: 'Jobless', retiree: 'Retired' }[stageAt(resident.age)];
}

/** Only the parts that are not 0. */
export function costInWords(coins: number, { wood = 0, stone = 0, days = 0 }: Partial<Needs>): string {
  const parts = { coins, wood, stone, 'workers’ days': days };
  return listed(Object.entries(parts).flatMap(([what, count]) => (count > 0 ? `${formatCount(count)} ${what}` : [])));
}

/** Null once it is finished. */
export function constructionInWords(
  { yearsToBuild }: CampaignView,
  { id, constructionState, needs }: TownBuilding,
): string | null {
  if (constructionState === 'functioning') return null;
  if (constructionState === 'damaged') return 'Burnt down, and of no use until it is repaired';
  const state = constructionState === 'planned' ? 'Planned' : 'Under construction';
  const end = id in yearsToBuild ? `ready in ${counted(yearsToBuild[id], 'year')}` : 'with no end in sight';
  return `${state}, ${end}: still takes ${costInWords(0, needs)}`;
}
