/** What it is like to be somewhere, and to be doing something, whatever is on stage. */

import { hourAt } from '#shared/clock';
import { PRESSURE_NEWTONS } from '#shared/content/danger';
import { AuraBit, isHotUnderfoot, type Surroundings } from '#shared/grounds/surroundings';
import { CoverBit } from '../crew/cover';
import { IS_TREAT } from '../facilities/needs';
import { FULL_WEAR } from '../grounds/wear';
import { Activity, Goal, Posture } from '../people/columns';
import { FAN_TRAITS } from '../people/fans';
import { RESTING } from '../people/posture';
import { isWeather } from '../weather';
import type { FestivalWorld } from '../world';
import { Cause, moment, Thought } from './moment';
import { COMFORT, LOSSES, WEIGHTS } from './tuning';

/** Someone who is on their way somewhere is being held up, if they want to go no faster than this. */
const HELD_UP_METRES_PER_SECOND = 0.3;
const HELD_UP_TILE = 9;

/** The same for everyone, so it is read once a tick. */
export const sky = { isDark: false, isSunny: false, isHot: false, isRaining: false };

export function readSky(world: FestivalWorld): void {
  const hour = hourAt(world.time);
  sky.isRaining = isWeather(world, 'rain');
  sky.isHot = isWeather(world, 'heatwave');
  sky.isSunny = sky.isHot || (!sky.isRaining && hour >= COMFORT.sun[0] && hour < COMFORT.sun[1]);
  sky.isDark = hour >= COMFORT.darkFrom || hour < COMFORT.darkUntil;
}

/** For someone who is not at a stage. */
export function judgePastime(
  { crowd: { people }, cover }: FestivalWorld,
  place: Surroundings,
  person: number,
  tile: number,
): void {
  const { activity, goal, need, posture, fan, wantedSpeed } = people.columns;
  const { losses } = moment;
  const auras = place.auras[tile];
  if (place.look[tile] >= COMFORT.prettyFromLook) moment.delight = Thought.pretty;

  if (activity[person] === Activity.queueing) {
    losses[Cause.queues] = LOSSES.queues;
  } else if (activity[person] === Activity.beingServed || activity[person] === Activity.lingering) {
    const isAtPlay =
      activity[person] === Activity.lingering &&
      auras & (AuraBit.comfort | (FAN_TRAITS[fan[person]].hasChildren ? AuraBit.play : 0));
    const isTreat = activity[person] === Activity.beingServed ? IS_TREAT[need[person]] : isAtPlay;
    if (posture[person] === Posture.seated) moment.delight = Thought.resting;
    if (isTreat || posture[person] === Posture.dancing) moment.delight = Thought.outing;
    if (posture[person] === Posture.dancing || isAtPlay) moment.weight = WEIGHTS.play;
    else if (isTreat) moment.weight = WEIGHTS.outing;
  } else if (goal[person] === Goal.roam) {
    losses[Cause.boredom] = LOSSES.boredom * (1.25 - place.look[tile] / 100);
  } else if (wantedSpeed[person] < HELD_UP_METRES_PER_SECOND && people.occupancy[tile] >= HELD_UP_TILE) {
    losses[Cause.walking] = LOSSES.heldUp;
  } else {
    const isGuided = auras & AuraBit.signs || cover[tile] & CoverBit.stewards;
    losses[Cause.walking] = LOSSES.walking * (isGuided ? COMFORT.withSigns : 1);
  }
}

function judgeBody(
  { crowd: { people }, needClocks, cover }: FestivalWorld,
  auras: number,
  person: number,
  tile: number,
): void {
  const { fan, pressure, injured, tiredSeconds, posture } = people.columns;
  const { losses } = moment;
  const squeeze = Math.max(
    (people.occupancy[tile] - FAN_TRAITS[fan[person]].roomOnTile) / COMFORT.crushedOverTile,
    pressure[person] / PRESSURE_NEWTONS.dangerous,
  );
  const relief =
    (cover[tile] & CoverBit.pit ? COMFORT.withRelief : 1) * (auras & AuraBit.mist ? COMFORT.withRelief : 1);
  losses[Cause.crush] = LOSSES.crush * Math.min(1.5, squeeze) * relief;
  // Nobody notices their feet, or their stomach, on a dance floor.
  if (posture[person] === Posture.dancing) return;

  let overdueSeconds = injured[person] ? COMFORT.desperateSeconds : 0;
  for (let index = 0; index < needClocks.length; index++) {
    if (!IS_TREAT[needClocks[index].need])
      overdueSeconds = Math.max(overdueSeconds, -needClocks[index].inSeconds[person]);
  }
  const desperation = Math.min(1, overdueSeconds / COMFORT.desperateSeconds);
  losses[Cause.needs] = LOSSES.needs * desperation * desperation;
  const { tiredFromSeconds, wornOutSeconds } = RESTING;
  losses[Cause.seating] =
    (LOSSES.seating * Math.max(0, tiredSeconds[person] - tiredFromSeconds)) / (wornOutSeconds - tiredFromSeconds);
}

export function judgeComfort(world: FestivalWorld, place: Surroundings, person: number, tile: number): void {
  const { festival, grounds, perks } = world;
  const { activity, frightSeconds } = world.crowd.people.columns;
  const { losses } = moment;
  const auras = place.auras[tile];
  const isWatching = activity[person] === Activity.watching;
  judgeBody(world, auras, person, tile);

  if (sky.isSunny && !(auras & (AuraBit.shade | AuraBit.mist))) {
    losses[Cause.heat] =
      (sky.isHot ? LOSSES.heatwave : LOSSES.sun) *
      perks.weather *
      (isHotUnderfoot(grounds, tile) ? COMFORT.pavingHeat : 1);
  }
  if (sky.isRaining && !(auras & AuraBit.shade)) losses[Cause.rain] = LOSSES.rain * perks.weather;
  const isLit = auras & AuraBit.light || world.cover[tile] & CoverBit.stewards;
  if (sky.isDark && !isWatching && !isLit) losses[Cause.dark] = LOSSES.dark;
  losses[Cause.mud] = (LOSSES.mud * perks.weather * festival.mud[tile]) / FULL_WEAR;
  losses[Cause.look] = LOSSES.look * (1 - place.look[tile] / 100) * (isWatching ? COMFORT.lookInShow : 1);
  losses[Cause.upset] = frightSeconds[person] > 0 ? LOSSES.fright : (LOSSES.upset * festival.unease[tile]) / FULL_WEAR;
}
