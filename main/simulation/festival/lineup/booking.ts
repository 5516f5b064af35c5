/** Keeps the line-up booked ahead. Each booking is sized by the record at the moment it is made. */

import { TICKS_PER_MINUTE } from '#shared/clock';
import type { DayRecord } from '#shared/festival/records';
import {
  billOf,
  BILLS_PER_DAY,
  CLOSING_SHOWTIME,
  isHeadlineBill,
  LINEUP,
  nextNightAt,
  startOfBill,
} from '#shared/festival/timetable';
import type { Festival } from '../state';
import { forecastWeather } from '../weather';
import type { FestivalWorld } from '../world';
import { roomOnBoard } from './billing';
import { withLocals } from './locals';
import { offersFrom, turnoutAfter, wordOfMouthAfter } from './offers';
import { rememberShows } from './regulars';
import { addSet, assignStages, fansFor, namesBooked } from './staging';

/** Until the player says otherwise, the biggest name headlines and the smaller ones come before, in the order offered. */
function billByDefault(world: FestivalWorld): void {
  const { day, artists } = world.festival.offers;
  const cells = BILLS_PER_DAY * Math.max(1, world.venues.billedStages.length);
  const billed = artists.filter((_, index) => index !== 1).slice(0, Math.min(roomOnBoard(world), cells));
  for (const [rank, artist] of billed.entries()) {
    addSet(world, billOf(day, CLOSING_SHOWTIME - (rank % BILLS_PER_DAY)), rank === 0 ? 'headliner' : 'billed', artist);
  }
}

const dayBefore = ({ today, pastDays }: Festival, day: number): DayRecord | undefined =>
  today.day < day ? today : pastDays.at(-1);

export const wordOfMouthFor = (festival: Festival, day: number): number => wordOfMouthAfter(dayBefore(festival, day));

/** Invents a day's artists, for the peak that it is booked for. */
export function makeOffers(world: FestivalWorld, day: number): void {
  const { festival } = world;
  rememberShows(festival);
  const wordOfMouth = wordOfMouthFor(festival, day);
  const peak = fansFor(world, day, turnoutAfter(dayBefore(festival, day)));
  const market = {
    peak,
    room: roomOnBoard(world),
    wordOfMouth,
    regulars: festival.regulars.filter(({ isLocal }) => !isLocal),
    taken: namesBooked(world),
  };
  festival.offers = {
    day,
    artists: withLocals(offersFrom(festival.random.lineup, market), world.terms.locals ?? []),
    chosen: 0,
    tickets: Math.round(peak * LINEUP.ticketsPerPeak),
  };
  billByDefault(world);
}

/** How many bills still to come are booked. Headline bills are left out, since with one stage they have no support act. */
function supportBillsAhead({ festival, time }: FestivalWorld): number {
  let count = 0;
  for (let bill = festival.nextBill - 1; bill >= 0 && startOfBill(bill) > time; bill--) {
    if (!isHeadlineBill(bill)) count++;
  }
  return count;
}

/** Books support acts ahead, and has `planDay` settle each day's offers and weather when that day is next. */
export function bookAhead(world: FestivalWorld, planDay: (world: FestivalWorld, day: number) => void): void {
  const { festival, time } = world;
  const billsBefore = festival.nextBill;
  while (supportBillsAhead(world) < LINEUP.billsAhead) festival.nextBill++;

  const nextNight = nextNightAt(time);
  const needsOffers = festival.offers.day < nextNight;
  if (needsOffers) planDay(world, nextNight);
  if (needsOffers || festival.nextBill > billsBefore) assignStages(world);
}

function drawDay(world: FestivalWorld, day: number): void {
  makeOffers(world, day);
  forecastWeather(world, day);
}

/** The line-up source of a festival whose artists grow with its record. */
export const bookByRecord = (world: FestivalWorld): void => bookAhead(world, drawDay);

export function keepBooked(world: FestivalWorld): void {
  if (world.time % TICKS_PER_MINUTE === 0) world.scenario.bookLineup(world);
}
