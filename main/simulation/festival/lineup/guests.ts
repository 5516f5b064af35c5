import { dayAt, TICKS_PER_MINUTE } from '#shared/clock';
import { dayOfBill, headlineBillOf } from '#shared/festival/timetable';
import type { StageSet } from '../state';
import type { FestivalWorld } from '../world';
import { artistOf } from './artists';
import { addSet, assignStages } from './staging';

export interface Guest {
  name: string;
  crowd: number;
  start: number;
  minutes: number;
}

/** Books a named set outside the timetable. It has its stage to itself for the day: the other bookings there go. */
export function bookGuest(world: FestivalWorld, stageId: number, { name, crowd, start, minutes }: Guest): StageSet {
  const { festival } = world;
  const day = dayAt(start);
  festival.sets = festival.sets.filter((set) => set.stageId !== stageId || dayOfBill(set.bill) !== day);
  const artist = artistOf({ name, genre: 'rock', stars: 3, temper: 'steady' }, crowd);
  const set = addSet(world, headlineBillOf(day), 'guest', artist);
  Object.assign(set, { stageId, start, end: start + minutes * TICKS_PER_MINUTE });
  assignStages(world);
  return set;
}
