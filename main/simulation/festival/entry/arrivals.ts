/** Ticket holders come by the coachload, wait outside, and are let in a few a second at each gate. */

import { pick } from '#main/simulation/core/random';
import { WALKING } from '#main/simulation/crowd/tuning';
import { isOpenAt, TICKS_PER_HOUR, TICKS_PER_MINUTE, timeOn } from '#shared/clock';
import { MAX_ATTENDEES } from '#shared/content/progression';
import { sumOf } from '#shared/maths';
import { dayOfBill, headlinerSettledAt, isHeadlineBill, showtimeOf } from '../lineup/timetable';
import { addAttendee } from '../people/attendee';
import { groupOfFan } from '../people/groups';
import type { Festival, StageSet } from '../state';
import type { FestivalWorld } from '../world';

const ARRIVALS = {
  coachEveryTicks: 10 * TICKS_PER_MINUTE,
  /** Each gate lets one person in this often: five a simulated second. */
  admitEveryTicks: 2,
  /** Nobody is let onto a gate tile that holds this many. */
  gateTileLimit: 10,
  /** Fans allow this many times the straight walk from the gates, on grass. */
  walkMargin: 1.3,
  /** However far the stage, its fans are spread over at least this long. */
  leastSpreadTicks: 30 * TICKS_PER_MINUTE,
} as const;

export const ADMITTED_PER_MINUTE = TICKS_PER_MINUTE / ARRIVALS.admitEveryTicks;

export const waitingOutside = (festival: Festival): number => sumOf(festival.sets, (set) => set.waiting);

function walkTicks({ venues }: FestivalWorld, set: StageSet): number {
  const seconds =
    (venues.stageById.get(set.stageId)?.metresFromGates ?? 0) / (WALKING.freeMetresPerSecond * WALKING.onGrass);
  return seconds * ARRIVALS.walkMargin * TICKS_PER_MINUTE;
}

/** When a set's fans come, so as to be at the stage for its start. */
function arrivalWindow(world: FestivalWorld, set: StageSet): { from: number; to: number } {
  if (set.role === 'guest') return { from: 0, to: set.start - walkTicks(world, set) };
  const day = dayOfBill(set.bill);
  const earliest = isHeadlineBill(set.bill) ? headlinerSettledAt(day) : timeOn(day, 10);
  const to = Math.max(earliest + ARRIVALS.leastSpreadTicks, set.start - walkTicks(world, set));
  return { from: Math.max(earliest, to - showtimeOf(set.bill).arrivalHours * TICKS_PER_HOUR), to };
}

export function bringTicketHolders(world: FestivalWorld): void {
  const { festival, time } = world;
  // Coaches come at a remainder of 1 and not 0, so that the very first tick of a game brings one.
  if (time % ARRIVALS.coachEveryTicks !== 1) return;
  for (const set of festival.sets) {
    if (time >= set.end || !isOpenAt(time)) {
      set.waiting = 0;
      continue;
    }
    if (set.arrived >= set.crowd || !festival.arrivalsOn) continue;
    const { from, to } = arrivalWindow(world, set);
    if (time < from) continue;
    const coachesLeft = Math.max(1, Math.ceil((to - time) / ARRIVALS.coachEveryTicks));
    const fans = Math.ceil((set.crowd - set.arrived) / coachesLeft);
    set.arrived += fans;
    set.waiting += fans;
    festival.today.ticketHolders += fans;
  }
}

function longestQueue({ sets }: Festival): StageSet | undefined {
  let longest;
  for (let index = 0; index < sets.length; index++)
    if (sets[index].waiting > (longest?.waiting ?? 0)) longest = sets[index];
  return longest;
}

/** The set with the most fans outside goes first. */
export function admitAtGates(world: FestivalWorld): void {
  const { festival, ticks, time } = world;
  const { people } = world.crowd;
  if (festival.gatesHeld || !festival.arrivalsOn || !isOpenAt(time) || ticks % ARRIVALS.admitEveryTicks !== 0) return;
  const { gates } = world.venues;
  let set: StageSet | undefined;
  const turn = ticks / ARRIVALS.admitEveryTicks;
  for (let index = 0; index < gates.length && people.count < MAX_ATTENDEES; index++) {
    if (!set?.waiting) set = longestQueue(festival);
    if (!set) return;
    const { approach } = gates[(turn + index) % gates.length];
    const tile = pick(festival.random.attendees, approach);
    if (people.occupancy[tile] >= ARRIVALS.gateTileLimit) continue;
    const person = addAttendee(world, tile, set.id, set.artist.eagerShare * world.terms.factors.pushing);
    people.columns.group[person] = groupOfFan(set.id, Math.max(0, set.arrived - set.waiting));
    set.waiting--;
    festival.today.admitted++;
    if (set.role === 'headliner') festival.today.headlinerCrowd++;
  }
}
