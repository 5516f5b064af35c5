/** Keeps the line-up booked ahead. Each booking is sized by the record at the moment it is made. */

import { dayAt, isOpenAt, TICKS_PER_MINUTE } from '#shared/clock';
import { forecastWeather } from '../weather';
import type { FestivalWorld } from '../world';
import { headlinerOffers } from './artists';
import { addSet, assignStages, fansFor, namesBooked } from './staging';
import { headlineBillOf, HEADLINER_SHARE, isHeadlineBill, LINEUP, startOfBill } from '#shared/festival/timetable';

function offerHeadliners(world: FestivalWorld, day: number): void {
  const { festival } = world;
  const artists = headlinerOffers(festival.random.lineup, fansFor(world, day, HEADLINER_SHARE), namesBooked(world));
  festival.offers = { day, artists, chosen: 0 };
  addSet(world, headlineBillOf(day), 'headliner', artists[0]);
}

/** How many bills still to come are booked. Headline bills are left out, since with one stage they have no support act. */
function supportBillsAhead({ festival, time }: FestivalWorld): number {
  let count = 0;
  for (let bill = festival.nextBill - 1; bill >= 0 && startOfBill(bill) > time; bill--) {
    if (!isHeadlineBill(bill)) count++;
  }
  return count;
}

/** The line-up source of a festival whose artists grow with its record. */
export function bookByRecord(world: FestivalWorld): void {
  const { festival, time } = world;
  const billsBefore = festival.nextBill;
  while (supportBillsAhead(world) < LINEUP.billsAhead) festival.nextBill++;

  // Tomorrow's headliners are offered at midnight, when tonight's record is in.
  const nextNight = dayAt(time) + (isOpenAt(time) ? 0 : 1);
  const needsOffers = festival.offers.day < nextNight;
  if (needsOffers) {
    offerHeadliners(world, nextNight);
    forecastWeather(world, nextNight);
  }
  if (needsOffers || festival.nextBill > billsBefore) assignStages(world);
}

export function keepBooked(world: FestivalWorld): void {
  if (world.time % TICKS_PER_MINUTE === 0) world.scenario.bookLineup(world);
}
