/**
 * The rates of crime, illness and fire. Each rises with crowding, poverty and the town's milestone, and falls with the
 * staff of its institution: the police, the hospital or the fire station.
 */

import { base, type Modifier, percent, plus, resolve, times, within } from '#main/simulation/core/channels';
import { milestoneAt, milestoneName } from '#shared/content/milestones';
import type { Resolved } from '#shared/protocol/channels';
import { message } from '#shared/text/message';
import type { Conditions } from './conditions';

export const RATES = {
  /** The pressure that each person of this kind adds in a year. `services/crime.ts` turns pressure into thefts. */
  crime: { resident: 0.5, poor: 1.2, inDebt: 2, jobless: 4, perThousandVisitors: 12 },
  /** A person's chance of falling ill in a year: everyone's, and what hunger and complete exhaustion add to it. */
  illness: { anyone: 0.014, hungry: 0.06, exhausted: 0.04 },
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

export function crimePressure(conditions: Conditions, visitors: number): Resolved {
  const { crime } = RATES;
  return resolve(message('channel.crime'), 'number', [
    base(message('channel.cause.residents', { count: conditions.population }), conditions.population * crime.resident),
    plus(message('channel.cause.poverty'), conditions.poor * crime.poor),
    plus(message('channel.cause.debt'), conditions.inDebt * crime.inDebt),
    plus(message('channel.cause.unemployment'), conditions.jobless * crime.jobless),
    // Twice the crowd is not twice the trouble: most of it never leaves the grounds.
    plus(message('channel.cause.festivalCrowd'), Math.sqrt(visitors / 1000) * crime.perThousandVisitors),
    ...common(conditions, 'police'),
  ]);
}

export function illnessOnset(conditions: Conditions): Resolved {
  const { illness } = RATES;
  return resolve(message('channel.illness'), 'share', [
    base(message('channel.cause.anyone'), illness.anyone),
    plus(message('channel.cause.hunger'), shareOf(conditions.hungry, conditions) * illness.hungry),
    plus(message('channel.cause.exhaustion'), conditions.exhaustion * illness.exhausted),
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
