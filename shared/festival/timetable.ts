/**
 * The shape of every day, and how large its crowd is.
 *
 * A day has five *showtimes*. A *bill* is one showtime on one day, with a set on each stage. Bills are numbered from 0,
 * straight through from day to day.
 */

import { dayAt, isOpenAt, TICKS_PER_HOUR, TICKS_PER_MINUTE, timeOn } from '../clock';

export const LINEUP = {
  /** The peak that a first night is booked for. A well-run night comes out about a tenth above its booking. */
  firstPeak: 385,
  /** How much each night's bookings exceed the record. It eases once the record is past `easesFrom`. */
  growth: 0.365,
  easesFrom: 10_000,
  /** An artist's draw lies within this share of what the record calls for. */
  drawSpread: 0.15,
  /** Support acts are booked this many bills ahead. */
  billsAhead: 6,
  billedStages: 16,
  announceTicks: 15 * TICKS_PER_MINUTE,
  /** A day's tickets, as a multiple of the peak that it is booked for. */
  ticketsPerPeak: 1.12,
  /** The records at which there is room to bill one more artist, from `leastBilled` up. */
  leastBilled: 3,
  moreBilledAt: [600, 1200, 2200, 4000, 7000],
  mostBilled: 8,
  /** How many minutes before midnight a stage can be made to close. */
  curfews: [0, 30, 60, 90],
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
  /** The share of a billed artist's draw who will come at this time of day. */
  turnout: number;
  /** Who plays in it is settled at this hour, by when their fans have set out. */
  settledHour: number;
}

export const SHOWTIMES: readonly Showtime[] = [
  { hour: 11, minute: 30, hours: 2, share: 0.16, arrivalHours: 1, turnout: 0.5, settledHour: 11 },
  { hour: 13, minute: 45, hours: 2, share: 0.14, arrivalHours: 2.5, turnout: 0.65, settledHour: 11 },
  { hour: 16, minute: 0, hours: 2, share: 0.16, arrivalHours: 2.5, turnout: 0.8, settledHour: 12 },
  { hour: 18, minute: 30, hours: 2, share: 0.2, arrivalHours: 2.5, turnout: 0.9, settledHour: 14 },
  // The closing one. Support acts play in it only when there are other stages than the headliner's.
  { hour: 21, minute: 0, hours: 3, share: 0.08, arrivalHours: 4, turnout: 1, settledHour: 14 },
];

export const HEADLINER_SHARE = 0.5;
export const BILLS_PER_DAY = SHOWTIMES.length;

export const showtimeOf = (bill: number): Showtime => SHOWTIMES[bill % BILLS_PER_DAY];
export const dayOfBill = (bill: number): number => Math.floor(bill / BILLS_PER_DAY) + 1;
export const CLOSING_SHOWTIME = BILLS_PER_DAY - 1;
/** `showtime` is a place in `SHOWTIMES`. */
export const billOf = (day: number, showtime: number): number => (day - 1) * BILLS_PER_DAY + showtime;
export const headlineBillOf = (day: number): number => day * BILLS_PER_DAY - 1;
export const isHeadlineBill = (bill: number): boolean => bill === headlineBillOf(dayOfBill(bill));
export const startOfBill = (bill: number): number =>
  timeOn(dayOfBill(bill), showtimeOf(bill).hour, showtimeOf(bill).minute);
export const endOfBill = (bill: number): number => startOfBill(bill) + showtimeOf(bill).hours * TICKS_PER_HOUR;
export const billSettledAt = (bill: number): number => timeOn(dayOfBill(bill), showtimeOf(bill).settledHour);
export const headlinerSettledAt = (day: number): number => billSettledAt(headlineBillOf(day));

/** The day whose night is under way, or is the next to come. It moves on at midnight, when the record is in. */
export const nextNightAt = (time: number): number => dayAt(time) + (isOpenAt(time) ? 0 : 1);

/** How many artists can be billed on a day. */
export const billedAt = (maxAttendeesEver: number): number =>
  LINEUP.leastBilled + LINEUP.moreBilledAt.filter((record) => maxAttendeesEver >= record).length;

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
