/** Days that pass without being played. */

import { DAWN_HOUR, skipToTen } from '#main/simulation/festival/day';
import { blankLedger } from '#main/simulation/festival/joy/state';
import { removeEveryone } from '#main/simulation/festival/people/attendee';
import type { FestivalWorld } from '#main/simulation/festival/world';
import { dayAt, timeOn } from '#shared/clock';
import type { DayRecord } from '#shared/festival/records';
import { hasYearPassed, turnYear } from './calendar';
import { scaledDay } from './scaled-day';
import type { Campaign } from './state';

/** Fans tire of the same festival: each time running that it is run as before, this share of them stay away. */
const STALE_SHARE = 0.1;

/** How many festivals in a row, up to the last, were run as before. */
export const rerunsRunning = ({ town: { pastYears } }: Campaign): number =>
  pastYears.length - 1 - pastYears.findLastIndex(({ festival }) => !festival.isRerun);

/** The last festival that was played, as it would go if it were run again now. */
export function rerunOf({ terms }: FestivalWorld, campaign: Campaign, last: DayRecord): DayRecord {
  const stillKeen = Math.max(0, 1 - STALE_SHARE * rerunsRunning(campaign));
  return scaledDay(last, stillKeen * Math.min(1, (terms.ticketCap ?? Infinity) / Math.max(1, last.ticketHolders)));
}

/** Skips a day: sends home anyone who has come, enters `record` as its result, and goes on to the next morning. */
export function resolveDay(world: FestivalWorld, campaign: Campaign, record: DayRecord, isRerun: boolean): void {
  if (hasYearPassed(world, campaign)) skipToTen(world);
  removeEveryone(world);
  Object.assign(world.festival, { gatesHeld: false, exitsOpen: false, ledger: blankLedger() });
  const day = dayAt(world.time);
  Object.assign(world.festival.today, scaledDay(record, 1), { day });
  world.time = timeOn(day, DAWN_HOUR);
  world.scenario.bookLineup(world);
  turnYear(world, campaign, isRerun);
  skipToTen(world);
}
