/**
 * The festival clock. A *time* is a count of ticks since 10:00 on day 1.
 * One simulated second is one minute on the clock.
 */

import { z } from 'zod';

export const TICK_SECONDS = 0.1;
export const TICKS_PER_MINUTE = 10;
export const TICKS_PER_HOUR = 60 * TICKS_PER_MINUTE;
export const TICKS_PER_DAY = 24 * TICKS_PER_HOUR;
export const TICKS_PER_REAL_SECOND = 20;
const OPENING_HOUR = 10;

/** Multiples of real time; 0 is paused. */
export const SPEEDS = [0, 1, 2, 4, 8] as const;
export const speedSchema = z.literal(SPEEDS);
export type Speed = z.infer<typeof speedSchema>;

export const PHASES = ['day', 'night', 'exodus', 'dead'] as const;
export type Phase = (typeof PHASES)[number];

export const dayAt = (time: number): number => Math.floor(time / TICKS_PER_DAY) + 1;

/** The time of a clock reading on a festival day, which runs from 10:00 to 09:59. */
export const timeOn = (day: number, hour: number, minute = 0): number =>
  (day - 1) * TICKS_PER_DAY + ((hour + 24 - OPENING_HOUR) % 24) * TICKS_PER_HOUR + minute * TICKS_PER_MINUTE;

/** Hours since midnight, with their fraction. */
export const hourAt = (time: number): number =>
  ((time + OPENING_HOUR * TICKS_PER_HOUR) % TICKS_PER_DAY) / TICKS_PER_HOUR;

export const minuteOfDayAt = (time: number): number =>
  (Math.floor(time / TICKS_PER_MINUTE) + OPENING_HOUR * 60) % (24 * 60);

export function phaseAt(time: number): Phase {
  const hour = hourAt(time);
  if (hour >= 18) return 'night';
  if (hour >= OPENING_HOUR) return 'day';
  return hour < 3 ? 'exodus' : 'dead';
}

export function isOpenAt(time: number): boolean {
  return hourAt(time) >= OPENING_HOUR;
}

const twoDigits = (value: number): string => String(value).padStart(2, '0');

export function formatTime(time: number): string {
  const minutes = minuteOfDayAt(time);
  return `${twoDigits(Math.floor(minutes / 60))}:${twoDigits(minutes % 60)}`;
}

/** The time of a reading such as "21:30" on a festival day. */
export const timeOfReading = (day: number, reading: string): number =>
  timeOn(day, Number(reading.slice(0, 2)), Number(reading.slice(3)));
