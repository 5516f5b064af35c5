/** The festival's clock, and the turn of its day at 10:00. */

import { dayAt, timeOn } from '#shared/clock';
import { scoreOfDay } from '#shared/festival/records';
import { sumOf } from '#shared/maths';
import { postTeams } from './crew/teams';
import { sendAwayOutside } from './entry/outside';
import { regrowTrails } from './grounds/traces';
import { restTheGround } from './grounds/wear';
import { planIncidents } from './incidents/director';
import { blankLedger } from './joy/state';
import { verdictOf } from './joy/verdict';
import { judgeChallenges, offerChallenges } from './kit/challenges';
import { rewardRecord } from './kit/deck';
import { Plan } from './people/columns';
import { blankDay, type Festival } from './state';
import { type FestivalWorld, judgeObjectives } from './world';

/** The night is over by now, and a scenario may settle its own accounts. */
export const DAWN_HOUR = 6;
/** For each person who is still on the grounds at the next opening. */
const PENALTY_PER_STRANDED = 2;

/** Everyone's joy, less what emergency measures and the stranded have cost. */
export function scoreOf({ pastDays, today }: Festival): number {
  return Math.max(0, Math.round(sumOf([...pastDays, today], scoreOfDay)));
}

/** Those who are still on the grounds at the next opening have no ticket for it, and only want to go home. */
function countStranded({ crowd: { people }, festival: { today } }: FestivalWorld): void {
  const { count, columns } = people;
  today.stranded = count;
  today.penalty += count * PENALTY_PER_STRANDED;
  columns.plan.fill(Plan.goingHome, 0, count);
  columns.secondsToLeave.fill(0, 0, count);
  columns.setId.fill(0, 0, count);
}

/** Closes the books at 10:00. */
function turnDay(world: FestivalWorld): void {
  world.scenario.keepUp?.(world);
  const { festival, time, scenario } = world;
  const record = festival.today;
  countStranded(world);
  sendAwayOutside(world);
  record.verdict = verdictOf(world);
  judgeChallenges(world);
  if (scenario.rules.earnsKit) rewardRecord(world, record);

  festival.pastDays.push(record);
  festival.today = blankDay(dayAt(time));
  festival.ledger = blankLedger();
  if (scenario.rules.deathsCountFor === 'day') Object.assign(festival, { deathCount: 0, deaths: [] });
  for (const team of festival.teams) team.rescues = 0;
  festival.alertLog = [];
  festival.worstPressure.fill(0);
  festival.sets = festival.sets.filter((set) => set.end > time);
  restTheGround(world);
  regrowTrails(world);
  planIncidents(world);
  if (scenario.rules.earnsKit) offerChallenges(world, record);
  postTeams(world);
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
