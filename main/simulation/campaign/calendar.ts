/** Where the festival's day meets the town's year. */

import { DAWN_HOUR } from '#main/simulation/festival/day';
import type { FestivalWorld } from '#main/simulation/festival/world';
import { BUSINESS } from '#main/simulation/town/services/business';
import { dayAt, timeOn } from '#shared/clock';
import { type DayRecord, isFlop } from '#shared/festival/records';
import type { FestivalSummary } from '#shared/town/records';
import { asItStands, noteAsPlayed } from './as-played';
import { noteDuty } from './duty';
import { termsOf } from './festival-help';
import { reconcile } from './realm/settling';
import { passRealmYear } from './realm/year';
import type { Campaign } from './state';

/**
 * What a visitor spends in town: `stayed` if they did not go home early, and `sawTheirAct` more if they saw their act.
 */
const SPENDING = { stayed: 2, sawTheirAct: 2 };

export const summaryOfDay = (day: DayRecord): FestivalSummary => ({
  attendance: day.admitted - day.gatecrashers,
  spending: Math.max(0, day.admitted - day.wentHomeEarly) * SPENDING.stayed + day.sawTheirAct * SPENDING.sawTheirAct,
  injuries: day.injuries,
  refunds: Math.round(day.penalty) + (isFlop(day) ? (day.ticketHolders - day.sawTheirAct) * BUSINESS.ticketPrice : 0),
});

/** A copy of a day, as it would have gone with a share of its crowd. */
export function scaledDay(
  { day, curves, gaveUpFor, verdict: _verdict, ...counts }: DayRecord,
  share: number,
): DayRecord {
  const scale = (count: number): number => Math.floor(count * share);
  const mapped = <Key extends string, Value>(record: Record<Key, Value>, change: (value: Value) => Value) =>
    Object.fromEntries(Object.entries<Value>(record).map(([key, value]) => [key, change(value)])) as Record<Key, Value>;
  return {
    ...mapped(counts, scale),
    day,
    verdict: null,
    gaveUpFor: mapped<string, number>(gaveUpFor, scale),
    curves: mapped(curves, (curve) => curve.map(scale)),
  };
}

/** Whether the town has already lived the year that follows today's festival. */
export const hasYearPassed = ({ festival }: FestivalWorld, { town }: Campaign): boolean =>
  town.year >= festival.today.day;

/**
 * Call this after any change to the town or the realm. It updates what follows from them, including the festival's
 * terms.
 */
export function noteTownChange(world: FestivalWorld, campaign: Campaign): void {
  world.events.push(...reconcile(campaign.town, campaign.realm));
  world.terms = termsOf(campaign);
}

/** Passes one year in the town and the realm, on the results of today's festival. */
export function turnYear(world: FestivalWorld, campaign: Campaign): void {
  const { today } = world.festival;
  if (today.deaths === 0) campaign.bestSafePeak = Math.max(campaign.bestSafePeak, today.peak);
  world.events.push(...passRealmYear(campaign, world.seed, world.grounds.terrain, summaryOfDay(today)));
  campaign.playing = null;
  for (const building of campaign.town.buildings) building.dutyMinutes = 0;
  noteTownChange(world, campaign);
}

/**
 * Follows the festival until dawn, and then has the town live its year. If the clock has jumped past dawn, the year
 * passes at once.
 */
export function keepCalendar(world: FestivalWorld, campaign: Campaign): void {
  const { festival, time } = world;
  if (hasYearPassed(world, campaign)) return;
  if (dayAt(time) === festival.today.day && time < timeOn(festival.today.day, DAWN_HOUR)) {
    noteAsPlayed(world, campaign);
    noteDuty(world, campaign);
    return;
  }
  const { ticketCap, layoutPrint, pushing } = campaign.playing ?? asItStands(world, campaign);
  campaign.lastPlayed = { record: scaledDay(festival.today, 1), ticketCap, layoutPrint, pushing };
  turnYear(world, campaign);
}
