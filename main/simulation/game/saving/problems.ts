/** Ways in which data of the right shape can still describe a game that cannot exist. Each returns the first. */

import { realmProblem } from '#main/simulation/campaign/realm/problems';
import { isOpenGround } from '#main/simulation/crowd/floor';
import { COLUMN_NAMES, type ColumnName, NOBODY, Pushing, Steering } from '#main/simulation/crowd/people';
import { serviceKindOf } from '#main/simulation/festival/facilities/services';
import { BILLS_PER_DAY } from '#main/simulation/festival/lineup/timetable';
import { Activity, Goal, Plan } from '#main/simulation/festival/people/attendee';
import { townProblem } from '#main/simulation/town/problems';
import { dayAt } from '#shared/clock';
import { MAX_RECORD } from '#shared/content/progression';
import type { World } from '../world';
import type { SavedWorld } from './saved-world';

const RANGES: Partial<Record<ColumnName, [number, number]>> = {
  velocityX: [-10, 10],
  velocityZ: [-10, 10],
  headingX: [-1.01, 1.01],
  headingZ: [-1.01, 1.01],
  wantedSpeed: [0, 10],
  freeSpeed: [0.1, 10],
  targetX: [-1e4, 1e4],
  targetZ: [-1e4, 1e4],
  steering: [0, Steering.watch],
  pushing: [0, Pushing.surging],
  plan: [0, Plan.goingHome],
  goal: [0, Goal.exit],
  activity: [0, Activity.beingServed],
  staminaSeconds: [1, 1000],
  hurt: [0, 1],
};

export function peopleProblem({ columns, freeSlots, generations }: SavedWorld['crowd']): string | null {
  const count = columns.slot.length;
  for (const name of COLUMN_NAMES) {
    if (columns[name].length !== count) return 'its list of people is ragged';
    const [low, high] = RANGES[name] ?? [];
    if (low !== undefined && high !== undefined && columns[name].some((value) => value < low || value > high)) {
      return `someone’s ${name} is out of range`;
    }
  }
  const claims = new Uint8Array(generations.length);
  const claim = (slot: number): boolean => slot < claims.length && claims[slot]++ === 0;
  const isEachSlotClaimedOnce =
    count + freeSlots.length === claims.length && columns.slot.every(claim) && freeSlots.every(claim);
  return isEachSlotClaimedOnce ? null : 'people are missing or there twice';
}

export function standingProblem({ crowd }: World, { x, z }: SavedWorld['crowd']['columns']): string | null {
  return x.every((_, person) => isOpenGround(crowd.floor, x[person], z[person])) ? null : 'someone is inside a wall';
}

export function lineupProblem({ festival, time }: SavedWorld): string | null {
  const day = dayAt(time);
  const { sets, offers, nextBill, nextSetId } = festival;
  if (festival.today.day !== day) return 'its calendar and clock disagree';
  if (festival.maxAttendeesEver > MAX_RECORD) return 'its record is impossibly high';
  if (offers.artists.length !== 2 || offers.day < day || offers.day > day + 1) return 'it has no headliners on offer';
  if (nextBill < day * BILLS_PER_DAY || nextBill > (day + 3) * BILLS_PER_DAY) return 'its line-up is for another day';
  if (sets.some((set, index) => set.id >= (sets[index + 1]?.id ?? nextSetId))) return 'its sets are out of order';
  return null;
}

export function queueProblem({ festival, venues, crowd }: World): string | null {
  const { count, columns, personInSlot } = crowd.people;
  const inLine = new Set<number>();
  if (festival.queues.some(({ id }, index, all) => id >= all[index + 1]?.id)) return 'its queues are out of order';
  for (const { id: buildingId, waiting, serving } of festival.queues) {
    const kind = venues.serviceById.get(buildingId)?.kind;
    const standsThere = (activity: number) => (slot: number) => {
      const person = personInSlot.at(slot) ?? NOBODY;
      if (person === NOBODY || inLine.has(person)) return false;
      inLine.add(person);
      const isThere = columns.placeId[person] === buildingId && columns.activity[person] === activity;
      return isThere && serviceKindOf(columns.goal[person]) === kind;
    };
    if (!kind || !waiting.every(standsThere(Activity.queueing)) || !serving.every(standsThere(Activity.beingServed))) {
      return 'a queue holds someone who is not there';
    }
  }
  const queueing = columns.activity.subarray(0, count).filter((activity) => activity >= Activity.queueing).length;
  return queueing === inLine.size ? null : 'someone is queueing for nothing';
}

export function campaignProblem({ campaign, festival, layout }: SavedWorld): string | null {
  if (!campaign) return null;
  const daysAhead = festival.today.day - campaign.town.year;
  if (daysAhead !== 0 && daysAhead !== 1) return 'its town and its festival disagree on the year';
  return townProblem(campaign.town) ?? realmProblem(campaign, layout.owners);
}
