/** The cheats with which a script sets a scene. None goes through the player's commands or their rules. */

import { startErrand } from '#main/simulation/festival/facilities/errands';
import { applyEdit } from '#main/simulation/festival/grounds/apply-edit';
import { recordPeak } from '#main/simulation/festival/grounds/progression';
import { bookGuest, type Guest } from '#main/simulation/festival/lineup/guests';
import { addAttendee } from '#main/simulation/festival/people/attendee';
import { Goal, Plan } from '#main/simulation/festival/people/columns';
import { setGoal } from '#main/simulation/festival/people/steering';
import type { StageSet } from '#main/simulation/festival/state';
import type { World } from '#main/simulation/game/world';
import { TIMED_NEEDS, type TimedNeed } from '#shared/content/needs';
import { MAX_ATTENDEES } from '#shared/content/progression';
import type { WeatherKind } from '#shared/festival/records';
import { type Cell, inWorld, tileAt } from '#shared/grid';
import { emptyEdit } from '#shared/grounds/building/edit';
import { buildingAt, isWalkable, type Surface, SURFACES } from '#shared/grounds/grounds';
import { inInterior } from '#shared/grounds/plots';
import { StepFailure } from './errors';

/** The most that the `secondsLeft` column can hold. */
const LONGEST_WHIM_SECONDS = 2 ** 16 - 1;

/** Moves the clock within its day, and simulates nothing in between. */
export function setTime(world: World, time: number): void {
  world.time = time;
  world.scenario.bookLineup(world);
}

/** Sets a tile's surface, and removes any building on it. It clears the undo history, which might not fit the result. */
export function setTile(world: World, cell: Cell, surface: Surface): void {
  const { grounds } = world;
  if (!inInterior(grounds.owners, cell.x, cell.z)) throw new StepFailure('that tile is not inside the fence');
  const tile = tileAt(cell.x, cell.z);
  const building = buildingAt(grounds, cell);
  applyEdit(world, {
    ...emptyEdit(),
    removed: building ? [building] : [],
    resurfaced: [[tile, SURFACES[grounds.surfaces[tile]], surface]],
  });
  world.history = { done: [], undone: [] };
}

/** Makes the need so pressing that even an eager fan leaves their act for it. */
export function giveNeed(world: World, person: number, kind: TimedNeed): void {
  const { need, inSeconds, holdOnSeconds } = world.needClocks[TIMED_NEEDS.indexOf(kind)];
  inSeconds[person] = -holdOnSeconds;
  world.crowd.people.columns.eager[person] = 0;
  startErrand(world, person, need);
}

/** The goals other than a need that people can be given. */
export const SPAWN_GOALS: Record<string, number> = { stage: Goal.stage, exit: Goal.exit };

export interface Spawn {
  cell: Cell;
  count: number;
  goal: number | TimedNeed;
  eagerShare: number;
}

/** Adds people with no ticket. Their needs start fully met, so that they keep to their goal for as long as possible. */
export function spawnAgents(world: World, { cell, count, goal, eagerShare }: Spawn): void {
  const { people } = world.crowd;
  const { columns } = people;
  const tile = tileAt(cell.x, cell.z);
  const stage = world.venues.billedStages.at(0);
  if (!inWorld(cell.x, cell.z) || !isWalkable(world.grounds.tiles[tile])) {
    throw new StepFailure('nobody can stand on that tile');
  }
  if (people.count + count > MAX_ATTENDEES) throw new StepFailure(`the grounds hold at most ${MAX_ATTENDEES} people`);
  if (goal === Goal.stage && !stage) throw new StepFailure('there is no stage to go to');

  for (let made = 0; made < count; made++) {
    const person = addAttendee(world, tile, 0, eagerShare);
    columns.plan[person] = goal === Goal.exit ? Plan.goingHome : Plan.stayingOn;
    for (const { inSeconds, everySeconds } of world.needClocks) inSeconds[person] = everySeconds;
    if (goal === Goal.stage) {
      setGoal(world, person, Goal.stage, stage?.id);
      columns.secondsLeft[person] = LONGEST_WHIM_SECONDS;
    } else if (typeof goal === 'string') {
      giveNeed(world, person, goal);
    }
  }
  recordPeak(world);
}

export function forceArtist(world: World, guest: Guest): StageSet {
  const stage = world.venues.billedStages.at(0);
  if (!stage) throw new StepFailure('there is no stage to play on');
  return bookGuest(world, stage.id, guest);
}

export function startWeather(world: World, kind: WeatherKind, ticks: number): void {
  const { festival, time } = world;
  festival.weather = festival.weather.filter((spell) => spell.kind !== kind || spell.start > time + ticks);
  festival.weather.push({ kind, start: time, end: time + ticks });
  world.events.push({ type: 'weatherBegan', kind });
}
