/** Works out what is happening on each stage. Thousands will ask, so it is done once a tick. */

import { Pushing } from '#main/simulation/crowd/people';
import { isOpenAt, TICKS_PER_MINUTE } from '#shared/clock';
import { FOLLOWINGS, GENRES, type Habit } from '#shared/content/genres';
import { outcomeOf } from '#shared/content/incidents';
import { loveShare, starsPlayed } from '#shared/festival/board';
import type { Artist } from '#shared/festival/records';
import type { Stage } from '../grounds/venues';
import { eagerShareOf } from '../people/fans';
import { TASTES } from '../people/groups';
import type { StageSet } from '../state';
import type { FestivalWorld } from '../world';
import { isBilled, stateOf } from './programme';

const PEAKS = {
  /** How far through a set, in hundredths, its hit songs come and its pit opens, and how long each lasts. */
  hitSongs: [40, 85],
  pit: [20, 50, 80],
  ticks: 12 * TICKS_PER_MINUTE,
  /** A hit song carries along this many times as many onlookers. */
  sweeping: 1.2,
} as const;

const loveTables = new WeakMap<Artist, Uint16Array>();

function lovedBy(artist: Artist): Uint16Array {
  const table = loveTables.get(artist) ?? Uint16Array.from(GENRES, (genre) => loveShare(genre, artist) * TASTES);
  loveTables.set(artist, table);
  return table;
}

/** How long ago the last peak of a billed set began. */
function ticksSincePeak({ start, end }: StageSet, habit: Habit, time: number): number {
  let least = -1;
  if (habit !== 'hitSongs' && habit !== 'pit') return least;
  for (const hundredths of PEAKS[habit]) {
    const since = time - start - Math.round(((end - start) * hundredths) / 100);
    if (since >= 0) least = since;
  }
  return least;
}

function setMood({ time }: FestivalWorld, stage: Stage, show: StageSet): void {
  const { habit } = FOLLOWINGS[show.artist.genre];
  const sincePeak = isBilled(show) ? ticksSincePeak(show, habit, time) : -1;
  stage.isPeaking = sincePeak >= 0 && sincePeak < PEAKS.ticks;
  stage.hasPit = stage.isPeaking && habit === 'pit';
  stage.isSeated = habit === 'seated';
  const isSurge = (show.role === 'headliner' && habit !== 'easy') || (stage.isPeaking && habit === 'hitSongs');
  stage.fervour = stage.isSeated ? Pushing.no : isSurge ? Pushing.surging : Pushing.eagerly;
  stage.stars = starsPlayed(show.artist, show.isSulking);
  if (isBilled(show)) stage.lovedBy = lovedBy(show.artist);
}

/** Returns its volume, from 0 to 100. */
function sufferIncidents({ festival: { incidents } }: FestivalWorld, stage: Stage, usual: number): number {
  let volume = usual;
  for (let index = 0; index < incidents.length; index++) {
    const outcome = outcomeOf(incidents[index]);
    if (incidents[index].endsAt === null || (!outcome.isEverywhere && incidents[index].buildingId !== stage.id))
      continue;
    if (outcome.stars !== undefined) {
      stage.stars = outcome.stars;
      volume = 100;
    }
    volume = Math.min(volume, Math.round(100 * (outcome.volume ?? 1)));
    if (outcome.isRestless) stage.fervour = Pushing.surging;
    else if (outcome.volume === 0) stage.fervour = Pushing.no;
  }
  return volume;
}

function light(world: FestivalWorld, stage: Stage): void {
  const { time, perks } = world;
  const { show } = stage;
  stage.lovedBy = undefined;
  stage.isPeaking = stage.hasPit = stage.isSeated = false;
  stage.fervour = Pushing.no;
  stage.stars = 1;
  if (show) setMood(world, stage, show);

  const isDue = show !== undefined && time >= show.start;
  const isPaused = isDue && time < show.pausedUntil;
  const volume = isPaused ? 0 : sufferIncidents(world, stage, isDue ? 100 : 0);
  if (isPaused) stage.fervour = Pushing.no;
  if (volume === 0) stage.isPeaking = stage.hasPit = false;
  stage.reachPercent = Math.round(volume * perks.soundReach);
  stage.isInterrupted = isDue && volume === 0;
  const share = show && stage.fervour === Pushing.surging ? eagerShareOf(world, show) : 0;
  stage.sweptTastes = Math.ceil(TASTES * share * (stage.isPeaking ? PEAKS.sweeping : 1));
}

/** Idlers go to the headliner only if nothing else is on. That is how a second stage thins the headliner's crowd. */
function listAttractions({ venues: { billedStages, tempting, billing } }: FestivalWorld): void {
  let [tempted, billed] = [0, 0];
  let headlining: Stage | undefined;
  for (let index = 0; index < billedStages.length; index++) {
    const stage = billedStages[index];
    if (!stage.show || stage.cutOff) continue;
    if (stage.lovedBy) billing[billed++] = stage;
    if (stage.show.role === 'headliner') headlining = stage;
    else tempting[tempted++] = stage;
  }
  if (tempted === 0 && headlining) tempting[tempted++] = headlining;
  tempting.length = tempted;
  billing.length = billed;
}

/** It changes nothing that is saved, so it can be called again after a command or a load. */
export function lightStages(world: FestivalWorld): void {
  const { festival, venues, time } = world;
  for (const stage of venues.billedStages) stage.show = undefined;
  for (const set of festival.sets) {
    const stage = stateOf(set, time) === 'idle' ? undefined : venues.stageById.get(set.stageId);
    if (stage?.billed) stage.show = set;
  }
  for (const stage of venues.billedStages) light(world, stage);
  for (const stage of venues.openStages) stage.reachPercent = isOpenAt(time) ? 100 : 0;
  listAttractions(world);
}

/** Tells the player when a billed artist goes on, and when the headliner's set reaches a peak. */
export function heraldSets({ venues: { billing }, time, events }: FestivalWorld): void {
  for (let index = 0; index < billing.length; index++) {
    const { show, id, isPeaking, hasPit } = billing[index];
    if (!show) continue;
    if (time === show.start) events.push({ type: 'setBegan', artist: show.artist.name, stageId: id });
    if (
      isPeaking &&
      show.role === 'headliner' &&
      ticksSincePeak(show, FOLLOWINGS[show.artist.genre].habit, time) === 0
    ) {
      events.push({ type: 'setPeaked', artist: show.artist.name, hasPit });
    }
  }
}
