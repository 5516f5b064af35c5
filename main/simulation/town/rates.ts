/**
 * The rates of crime, illness and fire. Each rises with crowding, poverty and the town's milestone, and falls with the
 * staff of its institution: the police, the hospital or the fire station.
 */

import { base, type Modifier, percent, plus, resolve, times, within } from '#main/simulation/core/channels';
import { milestoneAt, milestoneName } from '#shared/content/milestones';
import type { Resolved } from '#shared/protocol/channels';
import { message } from '#shared/text/message';
import { type FestivalSummary, NO_FESTIVAL } from '#shared/town/records';
import type { Conditions } from './conditions';

export const RATES = {
  /** The pressure that each person of this kind adds in a year. `services/crime.ts` turns pressure into thefts. */
  crime: { resident: 0.5, poor: 1.2, inDebt: 2, jobless: 4, perThousandVisitors: 18 },
  /** A person's chance of falling ill in a year: everyone's, and what hunger and complete exhaustion add to it. */
  illness: { anyone: 0.014, hungry: 0.06, exhausted: 0.04 },
  /** What an epidemic adds to it: in any case, and for each root of a thousand fans who walk through town. */
  epidemic: { anyone: 0.015, passersBy: 0.035 },
  /** A fan who keeps out of town brings it this share of the crime and the noise of one who walks through. */
  bypassShare: 0.1,
  /** A building's chance of catching fire in a year. */
  fire: 0.008,
  /** Every rate rises by this much for each person on the average resident's plot. */
  percentPerNeighbour: 1,
  /** How much poverty would raise illness and fire if everyone were poor. */
  distressPercent: 100,
  residentsPerStaff: { police: 30, hospital: 40, fireStation: 50 },
} as const;

export type Institution = keyof typeof RATES.residentsPerStaff;

/** The share of the town that an institution's staff can look after. Full cover halves the rate that it fights. */
export const coverOf = ({ staff, population }: Conditions, kind: Institution): number =>
  Math.min(1, (staff[kind] * RATES.residentsPerStaff[kind]) / Math.max(1, population));

/** The modifiers that all three rates share. */
function common(conditions: Conditions, kind: Institution): Modifier[] {
  const milestone = milestoneAt(conditions.population);
  return [
    percent(
      message('channel.cause.crowding', { people: Math.round(conditions.density) }),
      conditions.density * RATES.percentPerNeighbour,
    ),
    times(message(`channel.cause.staff.${kind}`), 1 - coverOf(conditions, kind) / 2),
    times(message('channel.cause.milestone', { milestone: milestoneName(milestone) }), milestone.multiplier),
  ];
}

const shareOf = (people: number, { population }: Conditions): number => people / Math.max(1, population);

const distress = (conditions: Conditions): Modifier =>
  percent(message('channel.cause.poverty'), shareOf(conditions.poor, conditions) * RATES.distressPercent);

/** How many visitors the town feels that it has had. */
export const visitorsFelt = ({ attendance, passersBy }: Pick<FestivalSummary, 'attendance' | 'passersBy'>): number =>
  passersBy + RATES.bypassShare * Math.max(0, attendance - passersBy);

/** `visitors` is from `visitorsFelt`. */
export function crimePressure(conditions: Conditions, visitors: number): Resolved {
  const { crime } = RATES;
  return resolve(message('channel.crime'), 'number', [
    base(message('channel.cause.residents', { count: conditions.population }), conditions.population * crime.resident),
    plus(message('channel.cause.poverty'), conditions.poor * crime.poor),
    plus(message('channel.cause.debt'), conditions.inDebt * crime.inDebt),
    plus(message('channel.cause.unemployment'), conditions.jobless * crime.jobless),
    // Twice the crowd is not twice the trouble, since a full street is a watched one.
    plus(message('channel.cause.festivalCrowd'), Math.sqrt(visitors / 1000) * crime.perThousandVisitors),
    ...common(conditions, 'police'),
  ]);
}

export function illnessOnset(
  conditions: Conditions,
  { isContagious, passersBy }: Pick<FestivalSummary, 'isContagious' | 'passersBy'> = NO_FESTIVAL,
): Resolved {
  const { illness, epidemic } = RATES;
  return resolve(message('channel.illness'), 'share', [
    base(message('channel.cause.anyone'), illness.anyone),
    plus(message('channel.cause.hunger'), shareOf(conditions.hungry, conditions) * illness.hungry),
    plus(message('channel.cause.exhaustion'), conditions.exhaustion * illness.exhausted),
    isContagious &&
      plus(message('channel.cause.epidemic'), epidemic.anyone + epidemic.passersBy * Math.sqrt(passersBy / 1000)),
    distress(conditions),
    ...common(conditions, 'hospital'),
    within(message('channel.cause.atMost'), 0, 0.9),
  ]);
}

export const fireIgnition = (conditions: Conditions): Resolved =>
  resolve(message('channel.fire'), 'share', [
    base(message('channel.cause.anyBuilding'), RATES.fire),
    distress(conditions),
    ...common(conditions, 'fireStation'),
    within(message('channel.cause.atMost'), 0, 0.9),
  ]);
