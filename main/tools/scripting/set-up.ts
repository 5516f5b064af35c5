/** Scene set-up: changes to a world that lie outside the player's rules. */

import { applyEdit } from '#main/simulation/festival/grounds/apply-edit';
import { recordPeak } from '#main/simulation/festival/grounds/progression';
import { eagerShareFor } from '#main/simulation/festival/lineup/artists';
import { bookWhatIsDue } from '#main/simulation/festival/lineup/booking';
import { addSet, assignStages } from '#main/simulation/festival/lineup/staging';
import { dayOfBill, headlineBillOf } from '#main/simulation/festival/lineup/timetable';
import { addAttendee, ATTENDEES, Goal, Plan, removeAttendee, setGoal } from '#main/simulation/festival/people/attendee';
import type { StageSet } from '#main/simulation/festival/state';
import type { World } from '#main/simulation/game/world';
import { dayAt, TICKS_PER_MINUTE } from '#shared/clock';
import { MAX_ATTENDEES } from '#shared/content/progression';
import type { WeatherKind } from '#shared/festival/records';
import { type Cell, inWorld, tileAt } from '#shared/grid';
import { emptyEdit } from '#shared/grounds/building/edit';
import { buildingAt, isWalkable, type Surface, SURFACES } from '#shared/grounds/grounds';
import { inInterior } from '#shared/grounds/plots';
import { StepFailure } from './errors';

const LONGEST_WHIM_SECONDS = 2 ** 16 - 1;

/** Moves the clock within its day, and simulates nothing in between. */
export function setTime(world: World, time: number): void {
  world.time = time;
  bookWhatIsDue(world);
}

/** Takes away any building that stands there. The undo history goes too, as it may no longer fit. */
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
export function giveNeed(world: World, person: number, need: 'bathroom' | 'food'): void {
  const { bathroomInSeconds, foodInSeconds, eager } = world.crowd.people.columns;
  (need === 'bathroom' ? bathroomInSeconds : foodInSeconds)[person] = -ATTENDEES.holdOnSeconds;
  eager[person] = 0;
  if (world.crowd.people.columns.goal[person] !== Goal[need]) setGoal(world, person, Goal[need]);
}

export const SPAWN_GOALS = ['stage', 'bathroom', 'food', 'exit'] as const;

export interface Spawn {
  cell: Cell;
  count: number;
  goal: (typeof SPAWN_GOALS)[number];
  eagerShare: number;
}

/** They hold no ticket, and want nothing else for as long as a fresh attendee can. */
export function spawnAgents(world: World, { cell, count, goal, eagerShare }: Spawn): void {
  const { people } = world.crowd;
  const { columns } = people;
  const tile = tileAt(cell.x, cell.z);
  const stage = world.venues.billedStages.at(0);
  if (!inWorld(cell.x, cell.z) || !isWalkable(world.grounds.tiles[tile])) {
    throw new StepFailure('nobody can stand on that tile');
  }
  if (people.count + count > MAX_ATTENDEES) throw new StepFailure(`the grounds hold at most ${MAX_ATTENDEES} people`);
  if (goal === 'stage' && !stage) throw new StepFailure('there is no stage to go to');

  for (let made = 0; made < count; made++) {
    const person = addAttendee(world, tile, 0, eagerShare);
    columns.plan[person] = goal === 'exit' ? Plan.goingHome : Plan.stayingOn;
    columns.bathroomInSeconds[person] = ATTENDEES.bathroomEverySeconds;
    columns.foodInSeconds[person] = ATTENDEES.foodEverySeconds;
    if (goal === 'stage') {
      setGoal(world, person, Goal.stage, stage?.id);
      columns.secondsLeft[person] = LONGEST_WHIM_SECONDS;
    } else if (goal !== 'exit') {
      giveNeed(world, person, goal);
    }
  }
  recordPeak(world);
}

export function clearAgents(world: World): void {
  for (let person = world.crowd.people.count - 1; person >= 0; person--) removeAttendee(world, person);
}

export interface Guest {
  name: string;
  crowd: number;
  start: number;
  minutes: number;
}

/** Puts a set on the first stage, in place of that stage's other bookings for the day. */
export function forceArtist(world: World, { name, crowd, start, minutes }: Guest): StageSet {
  const { festival } = world;
  const stage = world.venues.billedStages.at(0);
  if (!stage) throw new StepFailure('there is no stage to play on');
  const day = dayAt(start);
  festival.sets = festival.sets.filter((set) => set.stageId !== stage.id || dayOfBill(set.bill) !== day);
  const artist = { name, genre: 'rock', draw: crowd, eagerShare: eagerShareFor(crowd) } as const;
  const set = addSet(world, headlineBillOf(day), 'guest', artist);
  Object.assign(set, { stageId: stage.id, start, end: start + minutes * TICKS_PER_MINUTE });
  assignStages(world);
  return set;
}

export function startWeather(world: World, kind: WeatherKind, ticks: number): void {
  const { festival, time } = world;
  festival.weather = festival.weather.filter((spell) => spell.kind !== kind || spell.start > time + ticks);
  festival.weather.push({ kind, start: time, end: time + ticks });
  world.events.push({ type: 'weatherBegan', kind });
}
