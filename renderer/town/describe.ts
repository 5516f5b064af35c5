/** Residents in words. */
import { BLUEPRINTS, TRADES } from '#shared/town/buildings';
import { type Resident, stageAt } from '#shared/town/people';
import type { TownRecords } from '#shared/town/town';
import { capitalised } from '#shared/words';

export function occupationOf({ buildings, departed }: TownRecords, resident: Resident): string {
  if (departed.includes(resident)) return 'Died';
  const workplace = buildings.find(({ id }) => id === resident.job?.buildingId);
  if (workplace && resident.job) return capitalised(TRADES[BLUEPRINTS[workplace.kind].jobs[resident.job.seat]].name);
  const student = resident.schoolId ? 'At school' : 'Not at school';
  return { child: 'Child', student, worker: 'Jobless', retiree: 'Retired' }[stageAt(resident.age)];
}
