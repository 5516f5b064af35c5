import { judgeGate } from '#main/simulation/campaign/acts/acts';
import { NEW_YEAR_HOUR, passYearIfDue } from '#main/simulation/campaign/calendar';
import type { World } from '#main/simulation/game/world';
import { dayAt, timeOn } from '#shared/clock';
import { sumOf } from '#shared/maths';
import { Plan } from './people/attendee';
import { blankDay, type Festival } from './state';

const PENALTY_PER_STRANDED = 2;

/** The fans who saw their act, less what emergency measures and the stranded have cost. */
export function scoreOf({ pastDays, today }: Festival): number {
  return Math.max(0, Math.round(sumOf([...pastDays, today], (day) => day.sawTheirAct - day.penalty)));
}

/** Closes the books at 10:00. */
function turnDay(world: World): void {
  passYearIfDue(world);
  const { festival, time } = world;
  const { count, columns } = world.crowd.people;
  const record = festival.today;
  record.stranded = count;
  record.penalty += count * PENALTY_PER_STRANDED;
  columns.plan.fill(Plan.goingHome, 0, count);

  festival.pastDays.push(record);
  festival.today = blankDay(dayAt(time));
  // In the campaign, the limit on deaths is for each festival.
  if (world.campaign) Object.assign(festival, { deathCount: 0, deaths: [] });
  festival.incidents = [];
  festival.worstPressure.fill(0);
  festival.sets = festival.sets.filter((set) => set.end > time);
  world.events.push({ type: 'dayEnded', record, isCampaign: world.campaign !== undefined });
}

/** It stops at a campaign's new year on the way, so a gate opens on the same day as if the clock had run. */
export function skipToTen(world: World): void {
  world.time = Math.max(world.time, timeOn(dayAt(world.time), NEW_YEAR_HOUR));
  passYearIfDue(world);
  judgeGate(world);
  world.time = timeOn(dayAt(world.time) + 1, 10);
  world.festival.alerts = [];
  turnDay(world);
}

export function advanceClock(world: World): void {
  world.ticks++;
  world.time++;
  if (dayAt(world.time) > world.festival.today.day) turnDay(world);
}
