/** The day's curves, for its summary and the shut-down report. */

import { tileOfPerson } from '#main/simulation/crowd/people';
import { TICKS_PER_DAY, TICKS_PER_MINUTE } from '#shared/clock';
import { CURVE_STEP_TICKS } from '#shared/festival/records';
import { sumOf } from '#shared/maths';
import { waitingOutside } from './entry/arrivals';
import type { FestivalWorld } from './world';

/** Samples once a minute on the clock. Each ten-minute step of a curve keeps its highest sample. */
export function chronicle({ festival, crowd: { people }, time }: FestivalWorld): void {
  if (time % TICKS_PER_MINUTE !== 0) return;
  let fullestTile = 0;
  for (let person = 0; person < people.count; person++) {
    fullestTile = Math.max(fullestTile, people.occupancy[tileOfPerson(people, person)]);
  }
  const step = Math.floor((time % TICKS_PER_DAY) / CURVE_STEP_TICKS);
  const { curves } = festival.today;
  const note = (curve: number[], value: number): void => {
    while (curve.length <= step) curve.push(0);
    curve[step] = Math.max(curve[step], value);
  };
  note(curves.attendees, people.count);
  note(curves.outside, waitingOutside(festival));
  note(
    curves.queueing,
    sumOf(festival.queues, ({ waiting }) => waiting.length),
  );
  note(curves.fullestTile, fullestTile);
}
