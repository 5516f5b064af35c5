import { slotsAt } from '#shared/content/progression';
import { sparePlots } from '#shared/grounds/building/draft';
import { countKeptIn } from '../entry/departures';
import type { FestivalWorld } from '../world';

/** Sets `maxAttendeesEver`. A jump past several hundreds at once still raises only one event. */
export function setRecord({ festival, grounds, events, ticks, terms }: FestivalWorld, record: number): void {
  const before = festival.maxAttendeesEver;
  festival.maxAttendeesEver = record;
  if (slotsAt(record) <= slotsAt(before)) return;
  festival.firstUnlockTicks ??= ticks;
  events.push({ type: 'slotsUnlocked', slots: slotsAt(record) });
  if (!terms.claimedPlots && sparePlots(grounds.owners, record) > sparePlots(grounds.owners, before))
    events.push({ type: 'plotEarned' });
}

/** People who are being kept in are no attendees, so that trapping them earns no record. */
export function recordPeak(world: FestivalWorld): void {
  const { festival, crowd } = world;
  if (crowd.people.count <= Math.min(festival.today.peak, festival.maxAttendeesEver)) return;
  const count = crowd.people.count - countKeptIn(world);
  festival.today.peak = Math.max(festival.today.peak, count);
  if (count > festival.maxAttendeesEver) setRecord(world, count);
}
