/** Ticket holders come by the coachload, or all at once by train or ferry, in time for their set, and step down before whichever gate is least busy. */

import { between, pick } from '#main/simulation/core/random';
import { WALKING } from '#main/simulation/crowd/tuning';
import { isOpenAt, TICKS_PER_DAY, TICKS_PER_HOUR, TICKS_PER_MINUTE, timeOn } from '#shared/clock';
import { dayOfBill, headlinerSettledAt, isHeadlineBill, showtimeOf } from '#shared/festival/timetable';
import type { Gate } from '../grounds/venues';
import { isHeld } from '../incidents/effects';
import { comesInLateRush } from '../people/plans';
import type { StageSet } from '../state';
import type { FestivalWorld } from '../world';
import { approachTicks, emptyStops, strewEarlyFans } from './approach';
import { setWithMostWaiting, stepDown } from './coachloads';
import { FORECOURT_TILES, tileBefore } from './forecourts';
import { waitAt } from './outside';

const ARRIVALS = {
  coachEveryTicks: 10 * TICKS_PER_MINUTE,
  /** They step down this many tiles beyond a gate's lanes, or further out if the tile there holds this many. */
  stepDownTiles: 5,
  busyTile: 5,
  /** The walk from the coach to the gate. */
  forecourtMetres: 8,
  /** Fans allow this many times the straight walk from the gates, on grass. */
  walkMargin: 1.3,
  /** However far the stage, its fans are spread over at least this long. */
  leastSpreadTicks: 30 * TICKS_PER_MINUTE,
  /** A late rush comes in this share of the usual time. */
  lateRushShare: 0.7,
} as const;

/** Coaches come at a remainder of 1 and not 0, so that the very first tick of a game brings one. */
export const isCoachDue = (time: number): boolean => time % ARRIVALS.coachEveryTicks === 1;

function walkTicks({ venues }: FestivalWorld, set: StageSet): number {
  const metres = ARRIVALS.forecourtMetres + (venues.stageById.get(set.stageId)?.metresFromGates ?? 0);
  const seconds = metres / (WALKING.freeMetresPerSecond * WALKING.onGrass);
  return seconds * ARRIVALS.walkMargin * TICKS_PER_MINUTE;
}

/** When a set's fans come, so as to be at the stage for its start. */
function windowAtGates(world: FestivalWorld, set: StageSet): { from: number; to: number } {
  if (set.role === 'guest') return { from: 0, to: set.start - walkTicks(world, set) };
  const day = dayOfBill(set.bill);
  const earliest = isHeadlineBill(set.bill) ? headlinerSettledAt(day) : timeOn(day, 10);
  const to = Math.max(earliest + ARRIVALS.leastSpreadTicks, set.start - walkTicks(world, set));
  const hours =
    showtimeOf(set.bill).arrivalHours * world.perks.arrivalHours * (comesInLateRush(set) ? ARRIVALS.lateRushShare : 1);
  return { from: Math.max(earliest, to - hours * TICKS_PER_HOUR), to };
}

/** Those who have a walk to the gates step down that much earlier, which can be before the day has begun. */
function arrivalWindow(world: FestivalWorld, set: StageSet): { from: number; to: number } {
  const [{ from, to }, walk] = [windowAtGates(world, set), approachTicks(world.forecourts)];
  const earliest =
    isHeadlineBill(set.bill) && set.role !== 'guest' ? headlinerSettledAt(dayOfBill(set.bill)) : -Infinity;
  return { from: Math.max(earliest, from - walk), to: to - walk };
}

export function bringTicketHolders(world: FestivalWorld): void {
  const { festival, time } = world;
  const everyTicks = world.scenario.landscape.arrivals.everyMinutes * TICKS_PER_MINUTE;
  const isDue = time % everyTicks === 1;
  if (!isDue && !isCoachDue(time)) return;
  const [isFirstOfDay, { approach }] = [time % TICKS_PER_DAY === 1, world.forecourts];
  for (const set of festival.sets) {
    if (time >= set.end || !isOpenAt(time)) {
      set.waiting = 0;
      continue;
    }

    if (!isDue || set.arrived >= set.crowd || !festival.arrivalsOn || isHeld(festival, 'coaches')) continue;
    const { from, to } = arrivalWindow(world, set);
    // Nobody waits for a train that would bring them too late.
    if (time < Math.min(from, to - everyTicks)) continue;
    const coachesLeft = Math.max(1, Math.ceil((to - time) / everyTicks));
    const coachesMissed = isFirstOfDay && approach ? Math.max(0, Math.floor((time - from) / everyTicks)) : 0;
    const fans = Math.ceil(((set.crowd - set.arrived) * (1 + coachesMissed)) / (coachesLeft + coachesMissed));
    set.arrived += fans;
    set.waiting += fans;
    festival.today.ticketHolders += fans;
  }
  if (isFirstOfDay && approach) strewEarlyFans(world, approach);
}

/** Somewhere with room behind a gate's queue, or −1. */
function placeToStepDown({ outside, forecourts, festival }: FestivalWorld, gate: Gate): number {
  const side = between(festival.random.attendees, -1, 1);
  for (let tilesOut = gate.laneTiles + ARRIVALS.stepDownTiles; tilesOut <= FORECOURT_TILES.out; tilesOut++) {
    const tile = tileBefore(
      gate,
      tilesOut,
      Math.floor(1 + side * Math.min(FORECOURT_TILES.aside, tilesOut - gate.laneTiles - 2)),
    );
    if (forecourts.reachable[tile] && outside.people.occupancy[tile] < ARRIVALS.busyTile) return tile;
  }
  // A forecourt that water or trees have cut short.
  const nearest = tileBefore(gate, gate.laneTiles + 2, 0);
  return outside.people.occupancy[nearest] < ARRIVALS.busyTile ? nearest : -1;
}

/** Each gate in turn gets a group, unless another, picked at random, has a shorter wait. */
export function emptyCoaches(world: FestivalWorld): void {
  const { festival, forecourts, ticks } = world;
  if (!festival.arrivalsOn || !setWithMostWaiting(festival)) return;
  if (forecourts.approach) return emptyStops(world, forecourts.approach);
  if (ticks % 2 !== 0) return;
  const { gates } = forecourts;
  for (let index = 0; index < gates.length; index++) {
    const gate = gates[(ticks / 2 + index) % gates.length];
    if (waitAt(world, gate) > waitAt(world, pick(festival.random.attendees, gates))) continue;
    const tile = placeToStepDown(world, gate);
    if (tile >= 0) stepDown(world, tile);
  }
}
