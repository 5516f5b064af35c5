/** A sudden noise makes those near it hurry away, and their fright spreads to whoever they pass. */

import { isClearLine } from '#main/simulation/crowd/floor';
import { Pushing, tileOfPerson } from '#main/simulation/crowd/people';
import { TICKS_PER_MINUTE } from '#shared/clock';
import type { ScareKind } from '#shared/festival/records';
import { type Point, TILE_COUNT, tileUnder, WORLD_TILES } from '#shared/grid';
import { lengthOf } from '#shared/maths';
import { Activity, Goal } from '../people/columns';
import { followRoute, setGoal, steerTo } from '../people/steering';
import { Route } from '../routes';
import type { FestivalWorld } from '../world';

const SCARES = {
  /** Who takes fright at first hand, and for how long. */
  thunder: { metres: 16, seconds: 14 },
  bang: { metres: 9, seconds: 10 },
} as const satisfies Record<ScareKind, object>;

const FRIGHT = {
  haste: 1.7,
  /** They run for a point this far on, straight away from the noise. */
  lookMetres: 5,
  /** Someone catches a neighbour's fright if it has this many seconds left for each second of their own stamina. */
  nervePerStamina: 0.2,
} as const;

const NEXT_TILES = [0, -1, 1, -WORLD_TILES, WORLD_TILES];
/** Scratch space: the most fright on each tile. */
const frightOnTile = new Uint8Array(TILE_COUNT);

function frighten(world: FestivalWorld, person: number, seconds: number): void {
  const { activity, frightSeconds } = world.crowd.people.columns;
  if (activity[person] === Activity.beingServed) return;
  frightSeconds[person] = seconds;
  setGoal(world, person, Goal.roam);
}

export function startScare(world: FestivalWorld, kind: ScareKind, at: Point): void {
  const { count, columns } = world.crowd.people;
  const { metres, seconds } = SCARES[kind];
  world.festival.scare = at;
  for (let person = 0; person < count; person++) {
    if (lengthOf(columns.x[person] - at.x, columns.z[person] - at.z) < metres) frighten(world, person, seconds);
  }
  world.events.push({ type: 'scare', kind, tile: tileUnder(at.x, at.z) });
}

/** Once a second fright passes one tile on. It wears off as it goes, so a scare always dies down. */
export function spreadFright(world: FestivalWorld): void {
  const {
    festival,
    crowd: { people },
  } = world;
  if (!festival.scare || world.ticks % TICKS_PER_MINUTE !== 0) return;
  const { frightSeconds, staminaSeconds } = people.columns;
  frightOnTile.fill(0);
  let isOver = true;
  for (let person = 0; person < people.count; person++) {
    if (frightSeconds[person] === 0) continue;
    const tile = tileOfPerson(people, person);
    frightOnTile[tile] = Math.max(frightOnTile[tile], --frightSeconds[person]);
    isOver &&= frightSeconds[person] === 0;
  }
  if (isOver) {
    festival.scare = null;
    return;
  }
  for (let person = 0; person < people.count; person++) {
    if (frightSeconds[person] > 0) continue;
    const tile = tileOfPerson(people, person);
    let seen = 0;
    for (const step of NEXT_TILES) seen = Math.max(seen, frightOnTile[tile + step] ?? 0);
    if (seen >= staminaSeconds[person] * FRIGHT.nervePerStamina) frighten(world, person, seen);
  }
}

/** Straight away from the noise; or, with a wall that way, towards a gate. */
export function flee(world: FestivalWorld, person: number, from: Point): void {
  const { people, floor } = world.crowd;
  const { x, z, haste, pushing } = people.columns;
  const scale = FRIGHT.lookMetres / Math.max(0.1, lengthOf(x[person] - from.x, z[person] - from.z));
  const toX = x[person] + (x[person] - from.x) * scale;
  const toZ = z[person] + (z[person] - from.z) * scale;
  if (isClearLine(floor, x[person], z[person], toX, toZ)) steerTo(people, person, toX, toZ);
  else followRoute(world, person, Route.gates);
  haste[person] = FRIGHT.haste;
  pushing[person] = Pushing.eagerly;
}
