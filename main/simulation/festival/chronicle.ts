/** The day's curves, for its summary and the shut-down report. */

import { type People, tileOfPerson } from '#main/simulation/crowd/people';
import { TICKS_PER_DAY, TICKS_PER_MINUTE } from '#shared/clock';
import { CURVE_STEP_TICKS } from '#shared/festival/records';
import { sumOf } from '#shared/maths';
import { waitingOutside } from './entry/outside';
import type { FestivalWorld } from './world';

function fullestTileOf(people: People): number {
  let fullest = 0;
  for (let person = 0; person < people.count; person++) {
    fullest = Math.max(fullest, people.occupancy[tileOfPerson(people, person)]);
  }
  return fullest;
}

/** Samples once a minute on the clock. Each ten-minute step of a curve keeps its highest sample. */
export function chronicle(world: FestivalWorld): void {
  const {
    festival,
    crowd: { people },
    outside,
    time,
  } = world;
  if (time % TICKS_PER_MINUTE !== 0) return;
  const step = Math.floor((time % TICKS_PER_DAY) / CURVE_STEP_TICKS);
  const { curves } = festival.today;
  const note = (curve: number[], value: number): void => {
    while (curve.length <= step) curve.push(0);
    curve[step] = Math.max(curve[step], value);
  };
  note(curves.attendees, people.count);
  note(curves.outside, waitingOutside(world));
  note(
    curves.queueing,
    sumOf(festival.queues, ({ waiting }) => waiting.length),
  );
  note(curves.fullestTile, Math.max(fullestTileOf(people), fullestTileOf(outside.people)));
}
