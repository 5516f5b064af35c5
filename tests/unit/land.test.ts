/** What each kind of land, the tide, a timetable and a parade do to a festival. */

import { describe, expect, it } from 'vitest';
import { waitingOutside } from '#main/simulation/festival/entry/outside';
import { layoutProblem } from '#main/simulation/festival/grounds/layout-problem';
import { createWorld } from '#main/simulation/game/world';
import { decodeWorld, encodeWorld, hashOf } from '#main/storage/world-bytes';
import { setTime } from '#main/tools/scripting/set-up';
import { timeOn } from '#shared/clock';
import { LOCATIONS } from '#shared/content/locations';
import { Terrain } from '#shared/content/terrain';
import { viewFrom } from '#shared/grounds/rigs';
import { sumOf } from '#shared/maths';
import { at, tileOf } from '../support/cells';
import { examplePlan, exampleWorld, heightsBy, terrainBy } from '../support/scenarios';
import {
  demolish,
  eventsOf,
  everyone,
  expectSoundCrowd,
  must,
  NO_MEDICS,
  place,
  refusalOf,
  run,
  runUntil,
  script,
} from '../support/worlds';

const LEVEL = terrainBy(() => 'meadow');
const quiet = (changes, lines = '') =>
  script(exampleWorld({ terrain: LEVEL, ...changes }), `set_spawn_enabled 0\n${lines}`);
const meanOf = (world, column) =>
  sumOf(everyone(world), (person) => world.crowd.people.columns[column][person]) / world.crowd.people.count;
const path = (x, z) => ({ type: 'drawPath', from: at(x, z), to: at(x, z) });

it('slows a walk on sand and mud, and hastens it on a bridge', () => {
  const metresOver = (kind) => {
    const world = quiet({ terrain: terrainBy((x) => x > 0 && x < 13 && kind) }, 'spawn_agents 12 12 4 exit');
    const from = meanOf(world, 'x');
    run(world, 100);
    return from - meanOf(world, 'x');
  };
  const grass = metresOver('meadow');
  expect(metresOver('sand') / grass).toBeCloseTo(0.69, 1);
  expect(metresOver('mud') / grass).toBeCloseTo(0.69, 1);
  expect(metresOver('bridge') / grass).toBeGreaterThan(1.25);
});

it.each([
  ['sand', [undefined, undefined, undefined, undefined]],
  ['mud', ['wrongLand', undefined, undefined, 'wrongLand']],
  ['bridge', ['alreadyThere', 'wrongLand', undefined, 'wrongLand']],
  ['road', ['alreadyThere', 'wrongLand', 'wrongLand', 'wrongLand']],
  ['shoal', ['wrongLand', 'wrongLand', 'wrongLand', 'wrongLand']],
  ['house', ['wrongLand', 'wrongLand', 'wrongLand', 'wrongLand']],
])('answers a path, trackway, a barrier and a stall on %s', (kind, refusals) => {
  const world = quiet({
    terrain: terrainBy((x, z) => x > 1 && x < 12 && z > 1 && z < 11 && kind),
    kit: { trackway: 1 },
  });
  const commands = [path(2, 2), place('trackway', 2, 3), place('barrier', 2, 6), place('food', 6, 6)];
  expect(commands.map((command) => refusalOf(world, command))).toEqual(refusals);
});

it('keeps what came with the site, and the fence where it is', () => {
  const world = quiet({ record: 9000, kit: { mediumStage: 1 } });
  const commands = [
    demolish(20, 11),
    { type: 'move', buildingId: 2, to: at(8, 8), facing: 'west' },
    place('mediumStage', 20, 11),
    place('opening', 0, 5),
    { type: 'annex', at: at(30, 5) },
  ];
  expect(commands.map((command) => refusalOf(world, command))).toEqual([
    'fixedThing',
    'fixedThing',
    'fixedThing',
    'noKit',
    'plotNotYours',
  ]);
});

describe('a slope', () => {
  const sloping = (metresPerTile) => ({ heights: heightsBy((x) => 10 + Math.round((20 - x) * metresPerTile)) });

  it('gives those above the stage a better view, and a crest none', () => {
    const ridge = { heights: heightsBy((x) => (Math.abs(x - 11) < 4 ? 5 : 0)) };
    const [above, level, below, hidden] = [sloping(0.3), {}, sloping(-0.3), ridge].map((changes) => {
      const { venues, grounds } = quiet(changes);
      return viewFrom(venues.billedStages[0].rig, grounds, tileOf(3, 12));
    });
    expect([above > 2 * level, below < level / 2, level > 0, hidden]).toEqual([true, true, true, 0]);
  });

  it('adds to the push of a crowd that faces down it', () => {
    const spawns = [9, 11, 13, 15].map((z) => `spawn_agents 15 ${z} 70 stage eager`).join('\n');
    const [down, level] = [sloping(0.4), {}].map((changes) => {
      const world = quiet({ ...changes, crew: 3 }, `${NO_MEDICS.replaceAll('49', '2')}\nset_time 21 0\n${spawns}`);
      run(world, 300);
      return meanOf(world, 'pressure');
    });
    expect(down / level).toBeGreaterThan(1.2);
  });
});

it('brings the tide in over a crowd without losing anyone, the same after a load, and takes it out again', () => {
  const world = quiet(
    {
      terrain: terrainBy((x, z) => (z > 22 ? 'water' : z > 14 && x < 13 && 'shoal')),
      things: examplePlan().things.slice(0, 3),
      tide: { high: '11:00', hours: 1 },
    },
    'spawn_agents 5 22 30 exit\nspawn_agents 9 21 30 stage',
  );
  const covered = () => [15, 19, 22].map((z) => world.grounds.terrain[tileOf(5, z)] === Terrain.shallows);
  world.crowd.people.columns.freeSpeed.fill(0.5);
  runUntil(world, timeOn(1, 10, 30));
  expect(covered()).toEqual([false, true, true]);
  const loaded = decodeWorld(encodeWorld(world));
  for (const each of [world, loaded]) runUntil(each, timeOn(1, 11));
  expect(hashOf(loaded)).toBe(hashOf(world));
  expect([covered(), world.crowd.people.count]).toEqual([[true, true, true], 60]);
  expectSoundCrowd(world);
  expect(eventsOf(world, 'tideTurned')).toEqual([{ type: 'tideTurned', isRising: false }]);
  runUntil(world, timeOn(1, 12));
  expect(covered()).toEqual([false, false, false]);
});

it('brings as many fans by train as by coach, in larger bursts', () => {
  const [coach, train] = [10, 90].map((everyMinutes) => {
    const world = exampleWorld({ arrivals: { by: 'train', everyMinutes } });
    let burst = 0;
    runUntil(world, timeOn(1, 21), () => (burst = Math.max(burst, waitingOutside(world))));
    return { burst, fans: world.festival.today.ticketHolders };
  });
  expect(train.fans).toBe(coach.fans);
  expect(train.burst).toBeGreaterThan(3 * coach.burst);
});

it('cannot hold a way in that has no doors, and finds no gatecrashers at it', () => {
  const [gate, ...others] = examplePlan().things;
  const world = exampleWorld({ record: 5000, things: [{ ...gate, kind: 'opening' }, ...others] });
  must(world, { type: 'postCrew', team: 0, shift: 'day', order: { job: 'medics', at: at(20, 2) } });
  expect(refusalOf(world, { type: 'holdGates', held: true })).toBe('noGatesToHold');
  runUntil(world, timeOn(1, 16));
  expect([world.festival.today.admitted > 50, world.festival.today.gatecrashers]).toEqual([true, 0]);
});

it('drives a float round a corner, with its crowd behind it', () => {
  const world = quiet(
    {
      terrain: terrainBy((x, z) => x > 4 && x < 24 && z > 2 && z < 24 && (z < 7 || x > 19) && 'road'),
      things: examplePlan().things.slice(0, 1),
      parade: {
        route: [
          [110, 107],
          [124, 123],
        ],
        from: '21:00',
        until: '22:30',
      },
    },
    'spawn_agents 3 4 30 stage',
  );
  setTime(world, timeOn(1, 20, 59));
  runUntil(world, timeOn(1, 22, 45));
  expect(world.grounds.buildings[0]).toMatchObject({ kind: 'float', ...at(20, 19), facing: 'north' });
  const { front } = world.venues.billedStages[0];
  expect(Math.hypot(meanOf(world, 'x') - front.x, meanOf(world, 'z') - front.z)).toBeLessThan(12);
  expectSoundCrowd(world);
});

it.each(LOCATIONS)('opens Endless on the %s with a way from its gate to everything', (location) => {
  const { grounds, venues, forecourts } = createWorld(3, location);
  const cutOff = [...venues.stageById.values(), ...venues.serviceById.values()].filter((venue) => venue.cutOff);
  expect([layoutProblem(grounds), cutOff, forecourts.gates.length]).toEqual([null, [], 1]);
});
