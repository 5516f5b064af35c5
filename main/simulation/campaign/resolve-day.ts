import { DAWN_HOUR, skipToTen } from '#main/simulation/festival/day';
import { blankLedger } from '#main/simulation/festival/joy/state';
import { removeEveryone } from '#main/simulation/festival/people/attendee';
import type { FestivalWorld } from '#main/simulation/festival/world';
import { dayAt, timeOn } from '#shared/clock';
import type { DayRecord } from '#shared/festival/records';
import { hasYearPassed, scaledDay, turnYear } from './calendar';
import type { Campaign } from './state';

/**
 * Skips a day instead of playing it: sends home anyone who has come, enters `record` as the day's result, scaled down
 * to the ticket cap, and goes on to the next morning.
 */
export function resolveDay(world: FestivalWorld, campaign: Campaign, record: DayRecord): void {
  if (hasYearPassed(world, campaign)) skipToTen(world);
  removeEveryone(world);
  Object.assign(world.festival, { gatesHeld: false, exitsOpen: false, ledger: blankLedger() });
  const day = dayAt(world.time);
  const share = Math.min(1, campaign.ticketCap / Math.max(1, record.ticketHolders));
  Object.assign(world.festival.today, scaledDay(record, share), { day });
  world.time = timeOn(day, DAWN_HOUR);
  world.scenario.bookLineup(world);
  turnYear(world, campaign);
  skipToTen(world);
}
