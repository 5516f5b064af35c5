/** The festival's clock, and the turn of its day at 10:00. */

import { dayAt, timeOn } from '#shared/clock';
import { sumOf } from '#shared/maths';
import { sendAwayOutside } from './entry/outside';
import { Plan } from './people/columns';
import { blankDay, type Festival } from './state';
import { type FestivalWorld, judgeObjectives } from './world';

/** The night is over by now, and a scenario may settle its own accounts. */
export const DAWN_HOUR = 6;
/** For each person who is still on the grounds at the next opening. */
const PENALTY_PER_STRANDED = 2;

/** The fans who saw their act, less what emergency measures and the stranded have cost. */
export function scoreOf({ pastDays, today }: Festival): number {
  return Math.max(0, Math.round(sumOf([...pastDays, today], (day) => day.sawTheirAct - day.penalty)));
}

/** Closes the books at 10:00. */
function turnDay(world: FestivalWorld): void {
  world.scenario.keepUp?.(world);
  const { festival, time, scenario } = world;
  const { count, columns } = world.crowd.people;
  const record = festival.today;
  record.stranded = count;
  record.penalty += count * PENALTY_PER_STRANDED;
  columns.plan.fill(Plan.goingHome, 0, count);
  columns.secondsToLeave.fill(0, 0, count);

  sendAwayOutside(world);
  festival.pastDays.push(record);
  festival.today = blankDay(dayAt(time));
  if (scenario.rules.deathsCountFor === 'day') Object.assign(festival, { deathCount: 0, deaths: [] });
  festival.alertLog = [];
  festival.worstPressure.fill(0);
  festival.sets = festival.sets.filter((set) => set.end > time);
  world.events.push({ type: 'dayEnded', record, hasOwnReport: scenario.rules.hasOwnReport });
}

/** Jumps to the next opening. It stops at dawn, so that what happens then is dated as if the clock had run. */
export function skipToTen(world: FestivalWorld): void {
  world.time = Math.max(world.time, timeOn(dayAt(world.time), DAWN_HOUR));
  world.scenario.keepUp?.(world);
  judgeObjectives(world);
  world.time = timeOn(dayAt(world.time) + 1, 10);
  world.festival.alerts = [];
  turnDay(world);
}

export function advanceClock(world: FestivalWorld): void {
  world.ticks++;
  world.time++;
  if (dayAt(world.time) > world.festival.today.day) turnDay(world);
}
