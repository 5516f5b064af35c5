/** Takes everyone's mood, in turn. */

import { tileOfPerson } from '#main/simulation/crowd/people';
import { TICKS_PER_MINUTE } from '#shared/clock';
import { MOST_JOY } from '#shared/content/joy';
import { type Surroundings, surroundingsOf } from '#shared/grounds/surroundings';
import { clamp } from '#shared/maths';
import { unsettle } from '../grounds/wear';
import { areFireworksOn } from '../lineup/programme';
import { Activity, Role } from '../people/columns';
import type { FestivalWorld } from '../world';
import { judgeComfort, judgePastime, readSky, sky } from './comfort';
import { bankJoy, enterMoment } from './ledger';
import { beginMoment, Cause, moment, Thought } from './moment';
import { forgetWhatWasSensed, judgeShow } from './show';
import { COMFORT, LOSSES, WEIGHTS } from './tuning';

const MOMENT_SECONDS = 5;
const ROUND_TICKS = MOMENT_SECONDS * TICKS_PER_MINUTE;
/** People take their turns in runs of this many rows, which lie together in memory. */
const RUN_ROWS = 128;

function takeMood(world: FestivalWorld, place: Surroundings, person: number, hasFireworks: boolean): void {
  const { people } = world.crowd;
  const { activity, placeId, mood, role } = people.columns;
  const tile = tileOfPerson(people, person);
  const stage = activity[person] === Activity.watching ? world.venues.stageById.get(placeId[person]) : undefined;
  beginMoment();
  if (hasFireworks) {
    moment.weight = WEIGHTS.fireworks;
    moment.delight = Thought.outing;
  } else if (stage) judgeShow(world, place, person, tile, stage, sky.isDark);
  else judgePastime(world, place, person, tile);
  judgeComfort(world, place, person, tile);
  enterMoment(world, person, tile);

  if (role[person] === Role.gatecrasher) unsettle(world, tile);
  const house = stage?.show?.house;
  if (!house) return;
  house.counted++;
  if (stage.reachPercent === 0 && !stage.isInterrupted) return;
  house.moodSum += mood[person];
  house.moodCount++;
}

/** Each round ends with everyone counted once, which gives the size of each audience. */
function countHouses({ festival: { sets } }: FestivalWorld): void {
  for (let index = 0; index < sets.length; index++) {
    const { house } = sets[index];
    house.heads = house.counted;
    house.mostHeads = Math.max(house.mostHeads, house.counted);
    house.counted = 0;
  }
}

export function takeMoods(world: FestivalWorld): void {
  const { count } = world.crowd.people;
  const firstRun = (world.ticks % ROUND_TICKS) * RUN_ROWS;
  if (firstRun === 0) countHouses(world);
  if (firstRun >= count) return;
  const place = surroundingsOf(world.grounds);
  const hasFireworks = areFireworksOn(world);
  readSky(world);
  forgetWhatWasSensed();
  for (let run = firstRun; run < count; run += ROUND_TICKS * RUN_ROWS) {
    for (let person = run; person < run + RUN_ROWS && person < count; person++)
      takeMood(world, place, person, hasFireworks);
  }
  bankJoy(world);
}

/** A night begins with the wait to get in. */
export function mindTheWait(world: FestivalWorld, person: number, seconds: number): void {
  const [from, to] = COMFORT.gateSeconds;
  beginMoment();
  moment.weight = Math.max(1, Math.round(seconds / MOMENT_SECONDS));
  moment.losses[Cause.gates] = LOSSES.gates * clamp((seconds - from) / (to - from), 0, 1);
  enterMoment(world, person, tileOfPerson(world.crowd.people, person));
  bankJoy(world);
}

/** From 0 to `MOST_JOY`, or null if nobody has watched. */
export const meanMoodOf = ({ moodSum, moodCount }: { moodSum: number; moodCount: number }): number | null =>
  moodCount === 0 ? null : Math.min(MOST_JOY, moodSum / moodCount);

/** A day that begins with no queue begins well, and one that ends in a tent ends well. */
export function enjoy(world: FestivalWorld, person: number, ease: 'shuttle' | 'bedtime'): void {
  beginMoment();
  moment.weight = WEIGHTS[ease];
  moment.delight = Thought.resting;
  enterMoment(world, person, tileOfPerson(world.crowd.people, person));
  bankJoy(world);
}
