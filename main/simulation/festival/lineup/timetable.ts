/**
 * The shape of every day, and how large its crowd is.
 *
 * A day has five *showtimes*. A *bill* is one showtime on one day, with a set on each stage. Bills are numbered from 0,
 * straight through from day to day.
 */

import { TICKS_PER_HOUR, TICKS_PER_MINUTE, timeOn } from '#shared/clock';

export const LINEUP = {
  /** The peak that a first night is booked for. A well-run night comes out about a tenth above its booking. */
  firstPeak: 370,
  /** How much each night's bookings exceed the record. It eases once the record is past `easesFrom`. */
  growth: 0.4,
  easesFrom: 10_000,
  /** An artist's draw lies within this share of what the record calls for. */
  drawSpread: 0.15,
  /** Support acts are booked this many bills ahead. */
  billsAhead: 6,
  billedStages: 16,
  announceTicks: 15 * TICKS_PER_MINUTE,
  /** The headliner is settled at this hour, when their fans set out. */
  chooseByHour: 14,
  /** The eager share of an artist's fans rises from `least` towards `most`, and is half-way at a draw of `halfAt`. */
  eager: { least: 0.3, most: 0.9, halfAt: 350, spread: 0.07 },
} as const;

interface Showtime {
  hour: number;
  minute: number;
  hours: number;
  /** The share of the day's expected peak that its support acts draw between them. */
  share: number;
  /** Its fans arrive over this long. */
  arrivalHours: number;
}

const SHOWTIMES: readonly Showtime[] = [
  { hour: 11, minute: 30, hours: 2, share: 0.16, arrivalHours: 1 },
  { hour: 13, minute: 45, hours: 2, share: 0.14, arrivalHours: 2.5 },
  { hour: 16, minute: 0, hours: 2, share: 0.16, arrivalHours: 2.5 },
  { hour: 18, minute: 30, hours: 2, share: 0.2, arrivalHours: 2.5 },
  // The headliner's. Support acts play in it only when there are other stages.
  { hour: 21, minute: 0, hours: 3, share: 0.08, arrivalHours: 4 },
];

export const HEADLINER_SHARE = 0.5;
export const BILLS_PER_DAY = SHOWTIMES.length;

export const showtimeOf = (bill: number): Showtime => SHOWTIMES[bill % BILLS_PER_DAY];
export const dayOfBill = (bill: number): number => Math.floor(bill / BILLS_PER_DAY) + 1;
export const headlineBillOf = (day: number): number => day * BILLS_PER_DAY - 1;
export const isHeadlineBill = (bill: number): boolean => bill === headlineBillOf(dayOfBill(bill));
export const startOfBill = (bill: number): number =>
  timeOn(dayOfBill(bill), showtimeOf(bill).hour, showtimeOf(bill).minute);
export const endOfBill = (bill: number): number => startOfBill(bill) + showtimeOf(bill).hours * TICKS_PER_HOUR;
export const headlinerSettledAt = (day: number): number => timeOn(day, LINEUP.chooseByHour);

/** The peak that the next night is booked for. The fourth root is a smooth maximum of the grown record and `firstPeak`. */
function peakAfter(record: number): number {
  const easing = record > LINEUP.easesFrom ? Math.sqrt(LINEUP.easesFrom / record) : 1;
  const grown = record * (1 + LINEUP.growth * easing);
  const first = LINEUP.firstPeak;
  return Math.sqrt(Math.sqrt(grown * grown * grown * grown + first * first * first * first));
}

/** What promoters expect of a night, given the record now and the nights that will be played before it. */
export function expectedPeak(maxAttendeesEver: number, nightsBetween: number): number {
  let peak = peakAfter(maxAttendeesEver);
  for (let night = 0; night < nightsBetween; night++) peak = peakAfter(peak);
  return peak;
}
