/** Which set plays on which stage, and how a bill's fans are shared between its sets. */

import { dayAt, isOpenAt } from '#shared/clock';
import type { Artist } from '#shared/festival/records';
import { sumOf } from '#shared/maths';
import type { StageSet } from '../state';
import type { FestivalWorld } from '../world';
import { supportArtist } from './artists';
import { capTickets } from './tickets';
import { dayOfBill, endOfBill, expectedPeak, isHeadlineBill, showtimeOf, startOfBill } from './timetable';

export function fansFor({ festival, time, terms }: FestivalWorld, day: number, share: number): number {
  const nextNight = dayAt(time) + (isOpenAt(time) ? 0 : 1);
  return share * terms.factors.draw * expectedPeak(festival.maxAttendeesEver, day - nextNight);
}

export const namesBooked = ({ festival }: FestivalWorld): string[] => festival.sets.map(({ artist }) => artist.name);

export function addSet({ festival }: FestivalWorld, bill: number, role: StageSet['role'], artist: Artist): StageSet {
  const set = {
    id: festival.nextSetId++,
    bill,
    role,
    artist,
    stageId: 0,
    start: startOfBill(bill),
    end: endOfBill(bill),
    crowd: artist.draw,
    arrived: 0,
    waiting: 0,
  };
  festival.sets.push(set);
  return set;
}

function addSupport(world: FestivalWorld, bill: number): StageSet {
  const fans = fansFor(world, dayOfBill(bill), showtimeOf(bill).share);
  return addSet(world, bill, 'support', supportArtist(world.festival.random.lineup, fans, namesBooked(world)));
}

/** More stages split a bill's crowd and do not add to it. Fans who have already come stay with their artist. */
function shareFans(supports: StageSet[], playing: StageSet[]): void {
  const unsold = Math.max(0, 1 - sumOf(supports, (set) => set.arrived / Math.max(1, set.artist.draw)));
  for (const set of supports) {
    set.crowd = set.arrived + (playing.includes(set) ? Math.round((set.artist.draw * unsold) / playing.length) : 0);
  }
}

/** A guest from a script has a stage to themselves for the day. */
function stagesFor({ festival, venues }: FestivalWorld, bill: number): number[] {
  const guests = festival.sets.filter((set) => set.role === 'guest' && dayOfBill(set.bill) === dayOfBill(bill));
  return venues.billedStages.map(({ id }) => id).filter((id) => !guests.some((guest) => guest.stageId === id));
}

function stageBill(world: FestivalWorld, bill: number): void {
  const onBill = (): StageSet[] => world.festival.sets.filter((set) => set.bill === bill && set.role !== 'guest');
  const headliner = onBill().find((set) => set.role === 'headliner');
  const stageIds = stagesFor(world, bill);
  const free = new Set(stageIds);

  if (headliner) {
    if (!free.has(headliner.stageId)) headliner.stageId = stageIds.at(0) ?? 0;
    free.delete(headliner.stageId);
  } else if (isHeadlineBill(bill) && dayOfBill(bill) > world.festival.offers.day) {
    return;
  }
  const supports = onBill().filter((set) => set !== headliner);
  for (const set of supports) if (!free.delete(set.stageId)) set.stageId = 0;
  for (const stageId of free) {
    const set = supports.find((candidate) => candidate.stageId === 0) ?? addSupport(world, bill);
    set.stageId = stageId;
    if (!supports.includes(set)) supports.push(set);
  }

  // With no stage at all the tickets are sold all the same, or demolishing them would be a way to dodge a flop.
  const hasNoStage = world.venues.billedStages.length === 0 && !headliner;
  if (hasNoStage && supports.length === 0) supports.push(addSupport(world, bill));
  shareFans(supports, hasNoStage ? supports.slice(0, 1) : supports.filter((set) => set.stageId !== 0));
}

/** Gives every billed stage a set on every bill still to come, and finds a stage for sets that have lost theirs. */
export function assignStages(world: FestivalWorld): void {
  const { festival, time } = world;
  for (let bill = festival.nextBill - 1; bill >= 0 && startOfBill(bill) > time; bill--) stageBill(world, bill);
  capTickets(world);
}
