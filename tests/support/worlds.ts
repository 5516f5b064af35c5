import fc from 'fast-check';
import { expect } from 'vitest';
import { tileOfPerson } from '#main/simulation/crowd/people';
import { runCommand } from '#main/simulation/game/commands';
import { tick } from '#main/simulation/game/tick';
import { createWorld } from '#main/simulation/game/world';
import { runGameLine } from '#main/tools/scripting/game-steps';
import { ScriptedSession } from '#main/tools/scripting/scripted-session';
import { JOB_KINDS, SHIFTS } from '#shared/content/crew';
import { FACILITY_KINDS } from '#shared/content/facilities';
import { FACINGS } from '#shared/grid';
import { buildingAt, isWalkable, Tile } from '#shared/grounds/grounds';
import { at, tileOf } from './cells';

export const tileName = (world, x, z) =>
  buildingAt(world.grounds, at(x, z))?.kind ?? Object.keys(Tile)[world.grounds.tiles[tileOf(x, z)]];

export const place = (kind, x, z, facing = 'west', to = at(x, z)) => ({
  type: 'place',
  kind,
  facing,
  from: at(x, z),
  to,
});
export const demolish = (x, z, to = at(x, z)) => ({ type: 'demolish', from: at(x, z), to });

export function run(world, ticks, afterEach = () => {}) {
  for (let done = 0; done < ticks; done++) {
    tick(world);
    afterEach();
  }
}

export function runUntil(world, time, afterEach) {
  run(world, time - world.time, afterEach);
}

/** Runs script lines on a world, and expects them to hold. Their events stay in `world.events`. */
export function script(world, lines) {
  const session = new ScriptedSession(world);
  const results = lines
    .trim()
    .split('\n')
    .map((line) => {
      const result = runGameLine(session, line);
      expect(result.failure, line).toBeNull();
      return result;
    });
  world.events.push(...results.flatMap(({ events }) => events.map(({ event }) => event)));
  return world;
}

/** A world in which nobody arrives. */
export function quietWorld(lines = 'wait 0', seed = 1) {
  return script(createWorld(seed), `set_spawn_enabled 0\n${lines.trim()}`);
}

/** Script lines that post the pit team and the medics where they can help nobody. */
export const NO_MEDICS = 'post_crew 1 day stewards 49 2\npost_crew 2 day stewards 49 2';

export function must(world, ...commands) {
  for (const command of commands) expect(runCommand(world, command), JSON.stringify(command)).toBeNull();
}

export const refusalOf = (world, command) => runCommand(world, command)?.code;

export const everyone = (world) => Array.from({ length: world.crowd.people.count }, (_, person) => person);

export const worstTile = (world) => world.crowd.people.occupancy.reduce((most, count) => Math.max(most, count));

export const eventsOf = (world, type) => world.events.filter((event) => event.type === type);

/** Nobody is inside a wall, lost or counted twice. */
export function expectSoundCrowd(world) {
  const { people } = world.crowd;
  const counted = new Uint32Array(people.occupancy.length);
  const astray = everyone(world).filter((person) => {
    counted[tileOfPerson(people, person)]++;
    return (
      !isWalkable(world.grounds.tiles[tileOfPerson(people, person)]) ||
      people.personByHandle[people.columns.handle[person]] !== person
    );
  });
  expect(astray).toEqual([]);
  expect(Buffer.compare(Buffer.from(counted.buffer), Buffer.from(people.occupancy.slice().buffer))).toBe(0);
  expect(people.count + people.freeHandles.length).toBe(people.handleCount);
}

const nearGrounds = fc.integer({ min: -4, max: 55 });
const anyCell = fc.tuple(nearGrounds, nearGrounds).map(([x, z]) => at(x, z));
const nudge = fc.integer({ min: -9, max: 9 });
const anyDrag = fc
  .tuple(anyCell, nudge, nudge)
  .map(([from, dx, dz]) => ({ from, to: { x: from.x + dx, z: from.z + dz } }));
const anyFacing = fc.constantFrom(...FACINGS);
const anyId = fc.integer({ min: 1, max: 12 });

export const anyBuildCommand = fc.oneof(
  fc.tuple(fc.constantFrom('drawPath', 'drawFence', 'demolish'), anyDrag).map(([type, drag]) => ({ type, ...drag })),
  fc
    .tuple(fc.constantFrom(...FACILITY_KINDS), anyFacing, anyDrag)
    .map(([kind, facing, drag]) => ({ type: 'place', kind, facing, ...drag })),
  fc.integer({ min: 0, max: 51 }).map((z) => place('gate', 0, z)),
  fc.record({ type: fc.constant('move'), buildingId: anyId, to: anyCell, facing: anyFacing }),
  fc
    .constantFrom(at(-5, 30), at(-5, 5), at(60, 5), at(5, -5), at(-30, 30))
    .map((cell) => ({ type: 'annex', at: cell })),
);

export const anyCommand = fc.oneof(
  { arbitrary: anyBuildCommand, weight: 6 },
  { arbitrary: fc.constantFrom({ type: 'undo' }, { type: 'undo' }, { type: 'redo' }), weight: 2 },
  fc.oneof(
    fc.record({ type: fc.constant('holdGates'), held: fc.boolean() }),
    fc.record({ type: fc.constant('chooseHeadliner'), offer: fc.constantFrom(0, 1) }),
    fc.record({ type: fc.constantFrom('stopShow', 'chooseHeadlinerStage', 'pauseSet'), stageId: anyId }),
  ),
  fc.oneof(
    fc.record({ type: fc.constant('bookArtist'), offer: fc.nat(8), stageId: anyId, showtime: fc.nat(4) }),
    fc.record({ type: fc.constant('dropArtist'), offer: fc.nat(8) }),
    fc.record({ type: fc.constant('announce'), at: anyCell, to: fc.option(anyCell) }),
    fc.record({
      type: fc.constant('postCrew'),
      team: fc.nat(3),
      shift: fc.constantFrom(...SHIFTS),
      order: fc.option(fc.record({ job: fc.constantFrom(...JOB_KINDS), at: anyCell })),
    }),
  ),
);
