/** Ways in which data of the right shape can still describe a game that cannot exist. Each returns the first. */

import { realmProblem } from '#main/simulation/campaign/realm/problems';
import type { Column } from '#main/simulation/crowd/columns';
import { isOpenGround } from '#main/simulation/crowd/floor';
import { NOBODY } from '#main/simulation/crowd/people';
import { PERSON_COLUMNS } from '#main/simulation/festival/columns';
import { serves } from '#main/simulation/festival/grounds/venues';
import { Activity, Goal, Haunt } from '#main/simulation/festival/people/columns';
import type { FestivalCrowd } from '#main/simulation/festival/world';
import { townProblem } from '#main/simulation/town/problems';
import { dayAt } from '#shared/clock';
import { PARADE_KIND } from '#shared/content/facilities';
import { MAX_RECORD } from '#shared/content/progression';
import { BILLS_PER_DAY } from '#shared/festival/timetable';
import { planProblems } from '#shared/scenario/problems';
import type { World } from '../world';
import type { SavedCrowd, SavedWorld } from './saved-world';

export function peopleProblem({ columns, freeHandles, generations }: SavedCrowd): string | null {
  const { handle: handles, x, z } = columns;
  if (!handles || !x || !z) return 'its list of people is missing';
  for (const [name, { range }] of Object.entries<Column>(PERSON_COLUMNS)) {
    const values = columns[name];
    if (values && values.length !== handles.length) return 'its list of people is ragged';
    if (range && values?.some((value) => value < range[0] || value > range[1]))
      return `someone’s ${name} is out of range`;
  }
  const { goal, placeId } = columns;
  if (goal?.some((each, person) => each === Goal.haunt && (placeId?.[person] ?? 0) > Haunt.call))
    return 'someone is bound for nowhere';
  const claims = new Uint8Array(generations.length);
  const claim = (handle: number): boolean => handle < claims.length && claims[handle]++ === 0;
  const isEachClaimedOnce =
    handles.length + freeHandles.length === claims.length && handles.every(claim) && freeHandles.every(claim);
  return isEachClaimedOnce ? null : 'people are missing or there twice';
}

export function standingProblem(crowd: FestivalCrowd, { columns: { x, z } }: SavedCrowd): string | null {
  const areAllInTheOpen = x && z && x.every((_, person) => isOpenGround(crowd.floor, x[person], z[person]));
  return areAllInTheOpen ? null : 'someone is inside a wall';
}

/** Far more than any record can sell. Some of a tick's work goes with the number of tickets. */
const MOST_TICKETS = 100 * MAX_RECORD;

export function lineupProblem({ festival, time }: SavedWorld): string | null {
  const day = dayAt(time);
  const { sets, offers, nextBill, nextSetId } = festival;
  if (festival.today.day !== day) return 'its calendar and clock disagree';
  if (festival.maxAttendeesEver > MAX_RECORD) return 'its record is impossibly high';
  if (offers.tickets > MOST_TICKETS || sets.some(({ crowd, arrived }) => Math.max(crowd, arrived) > MOST_TICKETS))
    return 'its crowds are impossibly large';
  if (offers.artists.length < 2 || offers.day < day || offers.day > day + 1) return 'it has no headliners on offer';
  if (nextBill < day * BILLS_PER_DAY || nextBill > (day + 3) * BILLS_PER_DAY) return 'its line-up is for another day';
  if (sets.some((set, index) => set.id >= (sets[index + 1]?.id ?? nextSetId))) return 'its sets are out of order';
  return null;
}

export function queueProblem({ festival, venues, crowd }: World): string | null {
  const { count, columns, personByHandle } = crowd.people;
  const inLine = new Set<number>();
  if (festival.queues.some(({ id }, index, all) => id >= all[index + 1]?.id)) return 'its queues are out of order';
  for (const { id: buildingId, waiting, serving } of festival.queues) {
    const service = venues.serviceById.get(buildingId);
    if (!service) return 'a queue is for a facility that is not there';
    const standsThere = (activity: number) => (handle: number) => {
      const person = personByHandle.at(handle) ?? NOBODY;
      if (person === NOBODY || inLine.has(person)) return false;
      inLine.add(person);
      const isThere = columns.placeId[person] === buildingId && columns.activity[person] === activity;
      return isThere && columns.goal[person] === Goal.errand && serves(service, columns.need[person]);
    };
    if (!waiting.every(standsThere(Activity.queueing)) || !serving.every(standsThere(Activity.beingServed))) {
      return 'a queue holds someone who is not there';
    }
  }
  const queueing = columns.activity
    .subarray(0, count)
    .filter((activity) => activity === Activity.queueing || activity === Activity.beingServed).length;
  return queueing === inLine.size ? null : 'someone is queueing for nothing';
}

export function campaignProblem({ mode, campaign, festival, layout }: SavedWorld): string | null {
  if ((mode === 'campaign') !== (campaign !== undefined)) return 'its mode and its town disagree';
  if (!campaign) return null;
  const daysAhead = festival.today.day - campaign.town.year;
  if (daysAhead !== 0 && daysAhead !== 1) return 'its town and its festival disagree on the year';
  return townProblem(campaign.town) ?? realmProblem(campaign, layout.owners);
}

export function modeProblem({ mode, tour, sandbox, layout }: SavedWorld): string | null {
  if ((mode === 'scenario') !== (tour !== undefined) || (mode === 'sandbox') !== (sandbox !== undefined))
    return 'its mode and its contents disagree';
  if (!tour) return null;
  const { days, goals } = tour.plan;
  if (tour.mostBuilt.length !== days.length || tour.mostBuilt.some(({ length }) => length !== goals.length))
    return 'its goals are for another scenario';
  if (tour.plan.parade && layout.buildings[0].kind !== PARADE_KIND) return 'its parade has no float';
  return planProblems(tour.plan).next().done ? null : 'its scenario cannot be played';
}
