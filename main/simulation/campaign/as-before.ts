/** "Run it as before": a whole day at once, from the last festival that was played. */

import { skipToTen } from '#main/simulation/festival/day';
import { layoutPrint } from '#main/simulation/festival/grounds/layout-print';
import { bookWhatIsDue } from '#main/simulation/festival/lineup/booking';
import { headlinerSettledAt } from '#main/simulation/festival/lineup/timetable';
import { removeAttendee } from '#main/simulation/festival/people/attendee';
import type { Action } from '#main/simulation/game/commands/action';
import type { World } from '#main/simulation/game/world';
import { dayAt, timeOn } from '#shared/clock';
import type { DayRecord } from '#shared/festival/records';
import type { CommandOf } from '#shared/protocol/commands';
import { refuse } from '#shared/text/refusals';
import { hasYearPassed, NEW_YEAR_HOUR, scaledDay, turnYear } from './calendar';
import type { Campaign } from './state';

/** Sends home anyone who has come, and goes on to the next morning as if the day had gone like this. */
export function resolveDay(world: World, campaign: Campaign, record: DayRecord): void {
  if (hasYearPassed(world, campaign)) skipToTen(world);
  for (let person = world.crowd.people.count - 1; person >= 0; person--) removeAttendee(world, person);
  world.festival.gatesHeld = false;
  const day = dayAt(world.time);
  const share = Math.min(1, campaign.ticketCap / Math.max(1, record.ticketHolders));
  Object.assign(world.festival.today, scaledDay(record, share), { day });
  world.time = timeOn(day, NEW_YEAR_HOUR);
  bookWhatIsDue(world);
  turnYear(world, campaign);
  skipToTen(world);
}

export const runAsBefore: Action<CommandOf<'runAsBefore'>> = {
  check(world) {
    const { campaign, festival, time } = world;
    if (!campaign) return refuse('noTown');
    const { lastPlayed } = campaign;
    if (!lastPlayed) return refuse('neverPlayed');
    const isEarly = time < headlinerSettledAt(dayAt(time)) && festival.today.injuries + festival.today.deaths === 0;
    if (!isEarly && !(hasYearPassed(world, campaign) && world.crowd.people.count === 0)) return refuse('underWay');
    if (lastPlayed.record.deaths > 0) return refuse('costLives');
    if (campaign.ticketCap > lastPlayed.ticketCap) return refuse('capRisen');
    return layoutPrint(world.grounds) === lastPlayed.layoutPrint ? null : refuse('layoutChanged');
  },
  apply(world) {
    const { campaign } = world;
    if (campaign?.lastPlayed) resolveDay(world, campaign, campaign.lastPlayed.record);
  },
};
