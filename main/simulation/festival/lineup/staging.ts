/** Which set plays on which stage. A set that has lost its stage stays booked, with stage 0, until one is free. */

import { createRandom } from '#main/simulation/core/random';
import { TICKS_PER_MINUTE } from '#shared/clock';
import type { Artist } from '#shared/festival/records';
import {
  dayOfBill,
  endOfBill,
  expectedPeak,
  isHeadlineBill,
  nextNightAt,
  showtimeOf,
  startOfBill,
} from '#shared/festival/timetable';
import { emptyHouse, type StageSet } from '../state';
import type { FestivalWorld } from '../world';
import { supportArtist } from './artists';
import { weighDemands } from './billing';
import { isBilled } from './programme';
import { sellTickets } from './tickets';

export function fansFor({ festival, time, terms, scenario }: FestivalWorld, day: number, share: number): number {
  if (scenario.peakOn) return share * scenario.peakOn(day);
  return share * terms.factors.draw * expectedPeak(festival.maxAttendeesEver, day - nextNightAt(time));
}

export const namesBooked = ({ festival }: FestivalWorld): string[] =>
  [...festival.sets.map(({ artist }) => artist), ...festival.offers.artists].map(({ name }) => name);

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
    house: emptyHouse(),
    isSulking: false,
    pauses: 0,
    pausedUntil: 0,
    wasStopped: false,
  };
  festival.sets.push(set);
  return set;
}

/** Each place on a bill has its own random stream, so building a stage changes no other booking, nor rerolls its own. */
export function fillerFor(world: FestivalWorld, bill: number, place: number | string): Artist {
  const random = createRandom(world.seed, `support ${bill} ${place}`);
  return supportArtist(random, fansFor(world, dayOfBill(bill), showtimeOf(bill).share), namesBooked(world));
}

const addSupport = (world: FestivalWorld, bill: number, place: number): StageSet =>
  addSet(world, bill, 'support', fillerFor(world, bill, place));

/** A guest from a script has a stage to themselves for the day. */
function stagesFor({ festival, venues }: FestivalWorld, bill: number): number[] {
  const guests = festival.sets.filter((set) => set.role === 'guest' && dayOfBill(set.bill) === dayOfBill(bill));
  return venues.billedStages.map(({ id }) => id).filter((id) => !guests.some((guest) => guest.stageId === id));
}

/** A stage's last set ends at its curfew. */
function keepCurfews({ festival }: FestivalWorld, bill: number): void {
  for (const set of festival.sets.filter((each) => each.bill === bill && each.role !== 'guest')) {
    const minutes = festival.curfews.find(({ stageId }) => stageId === set.stageId)?.minutes ?? 0;
    set.end = endOfBill(bill) - minutes * TICKS_PER_MINUTE;
  }
}

function stageBill(world: FestivalWorld, bill: number): void {
  // That night's billed artists have first pick of the stages, and have not been offered yet.
  if (isHeadlineBill(bill) && dayOfBill(bill) > world.festival.offers.day) return;
  const sets = world.festival.sets.filter((set) => set.bill === bill);
  const billed = sets.filter(isBilled).toSorted((a, b) => b.artist.draw - a.artist.draw);
  const supports = sets.filter(({ role }) => role === 'support');
  const stageIds = stagesFor(world, bill);
  const free = new Set(stageIds);

  for (const set of billed) {
    if (!free.has(set.stageId)) {
      const spare = [...free].find((id) => !billed.some(({ stageId }) => stageId === id));
      set.stageId = spare ?? (set.role === 'headliner' ? stageIds.at(0) : undefined) ?? 0;
    }
    free.delete(set.stageId);
  }
  for (const set of supports) if (!free.delete(set.stageId)) set.stageId = 0;
  for (const stageId of free) {
    const set = supports.find((candidate) => candidate.stageId === 0) ?? addSupport(world, bill, supports.length);
    set.stageId = stageId;
    if (!supports.includes(set)) supports.push(set);
  }
  // A festival with no stage still books one act for each bill, and sells its tickets.
  if (world.venues.billedStages.length === 0 && billed.length + supports.length === 0) addSupport(world, bill, 0);
  if (isHeadlineBill(bill)) keepCurfews(world, bill);
}

/**
 * Fills the gaps in the line-up: a stage for each set that has none, and a set for each idle stage on every bill still
 * to come. A booking that already has its stage is left as it is.
 */
export function assignStages(world: FestivalWorld): void {
  const { festival, time } = world;
  for (let bill = festival.nextBill - 1; bill >= 0 && startOfBill(bill) > time; bill--) stageBill(world, bill);
  weighDemands(world);
  sellTickets(world);
}
