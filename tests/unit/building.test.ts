import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { tileOfPerson } from '#main/simulation/crowd/people';
import { buildContextOf } from '#main/simulation/festival/grounds/apply-edit';
import { layoutProblem } from '#main/simulation/festival/grounds/layout-problem';
import { runCommand } from '#main/simulation/game/commands';
import { complaintsOf } from '#main/simulation/game/views/complaints';
import { hudOf } from '#main/simulation/game/views/hud';
import { hashOf } from '#main/storage/world-bytes';
import { Terrain } from '#shared/content/terrain';
import { areaBetween, cellOf } from '#shared/grid';
import { copyBlock, turnedBlock } from '#shared/grounds/building/paste';
import { planBuild } from '#shared/grounds/building/plan';
import { groundsFrom } from '#shared/grounds/grounds';
import { inEnglish } from '#shared/text/translate';
import { at, tileOf } from '../support/cells';
import {
  anyBuildCommand,
  demolish,
  everyone,
  expectSoundCrowd,
  must,
  place,
  quietWorld,
  refusalOf,
  script,
  tileName,
} from '../support/worlds';

const standing = (world, kind) => world.grounds.buildings.filter((building) => building.kind === kind).length;
const gatesOf = (world) => world.grounds.buildings.filter(({ kind }) => kind === 'gate');
const fingerprint = ({ grounds }) => [
  Buffer.from(grounds.tiles).toString('base64'),
  Buffer.from(grounds.surfaces).toString('base64'),
  grounds.buildings,
];
const fence = (x1, z1, x2, z2) => ({ type: 'drawFence', from: at(x1, z1), to: at(x2, z2) });
const UNDO = { type: 'undo' };

describe('the starting grounds', () => {
  it.each([
    [0, 26, 'gate'],
    [0, 27, 'gate'],
    [0, 25, 'fence'],
    [0, 0, 'fence'],
    [51, 51, 'fence'],
    [52, 51, 'wild'],
    [1, 1, 'grass'],
    [30, 25, 'stage'],
    [33, 28, 'stage'],
    [34, 28, 'grass'],
    [20, 20, 'bathroom'],
    [21, 21, 'bathroom'],
    [20, 30, 'food'],
    [16, 26, 'medtent'],
  ])('(%i, %i) is %s', (x, z, name) => {
    expect(tileName(quietWorld(), x, z)).toBe(name);
  });
});

describe('slots', () => {
  it.each([
    ['bathroom', 'bathroom'],
    ['stage', 'stage'],
    ['food', 'food stall'],
    ['medtent', 'first-aid tent'],
  ])('a second %s waits for a peak of 100', (kind, name) => {
    const world = quietWorld('set_max_attendees 99');
    expect(inEnglish(runCommand(world, place(kind, 5, 5)).message)).toBe(
      `No ${name} slots left: next at 100 attendees`,
    );
    script(world, 'set_max_attendees 100');
    must(world, place(kind, 5, 5));
    expect(inEnglish(runCommand(world, place(kind, 10, 5)).message)).toContain('next at 200 attendees');
    must(world, demolish(6, 6), place(kind, 10, 5));
  });

  it('counts each barrier section, and builds as much of a row as there are slots for', () => {
    const world = quietWorld('set_max_attendees 250');
    const row = place('barrier', 10, 5, 'south', at(10, 19));
    expect(planBuild(buildContextOf(world), row).marks.map(({ refusal }) => refusal?.code)).toEqual([
      undefined,
      undefined,
      undefined,
      'noSlots',
      'noSlots',
    ]);
    must(world, row);
    expect([5, 13, 14].map((z) => tileName(world, 10, z))).toEqual(['barrier', 'barrier', 'grass']);
  });

  it('takes a row up again right behind what is in its way', () => {
    const world = quietWorld('set_max_attendees 900\nplace_building barrier 10 9');
    must(world, place('barrier', 10, 6, 'west', at(10, 5)), place('barrier', 10, 8, 'west', at(10, 13)));
    expect([6, 9, 12, 14, 15].map((z) => tileName(world, 10, z))).toEqual([
      'barrier',
      'barrier',
      'barrier',
      'barrier',
      'grass',
    ]);
  });

  it('sets no limit on gates', () => {
    const world = quietWorld();
    must(world, place('gate', 2, 0, 'west', at(40, 0)));
    expect(gatesOf(world).map(({ facing }) => facing)).toEqual(['west', ...Array(20).fill('north')]);
  });
});

describe('refusals', () => {
  it.each([
    ['outsideGrounds', place('food', -9, 5)],
    ['outsideGrounds', place('food', -200, 5)],
    ['onPerimeter', place('food', 50, 5)],
    ['occupied', place('food', 19, 19)],
    ['gateOffPerimeter', place('gate', 5, 5)],
    ['gateOffPerimeter', place('gate', 0, 0)],
    ['occupied', place('gate', 0, 27)],
    ['keepPerimeter', demolish(0, 5)],
    ['lastGate', demolish(0, 26)],
    ['nothingToDemolish', demolish(5, 5)],
    ['plotOwned', { type: 'annex', at: at(5, 5) }],
    ['plotDetached', { type: 'annex', at: at(-5, -5) }],
    ['noPlots', { type: 'annex', at: at(-5, 5) }],
    ['noSuchBuilding', { type: 'move', buildingId: 99, to: at(5, 5), facing: 'west' }],
    ['nothingToUndo', UNDO],
    ['nothingToRedo', { type: 'redo' }],
  ])('%s changes nothing', (code, command) => {
    const world = quietWorld('set_max_attendees 500');
    const before = hashOf(world);
    expect(refusalOf(world, command)).toBe(code);
    expect(hashOf(world)).toBe(before);
  });

  it('keeps one gate when a drag covers them all', () => {
    const world = quietWorld();
    must(world, place('gate', 0, 10), demolish(-1, -1, at(60, 60)));
    expect(world.grounds.buildings.map(({ kind }) => kind)).toEqual(['gate']);
  });

  it('does not build on water', () => {
    const world = quietWorld('set_max_attendees 100');
    world.grounds.terrain[tileOf(6, 6)] = Terrain.water;
    world.grounds = groundsFrom(world.grounds);
    expect([tileName(world, 6, 6), refusalOf(world, place('food', 5, 5))]).toEqual(['wild', 'onTerrain']);
  });

  it('leaves a performing stage alone, even by undo', () => {
    const world = quietWorld();
    const move = { type: 'move', buildingId: 2, to: at(35, 25), facing: 'west' };
    must(world, move);
    script(world, 'set_time 12 0\nassert_stage_state performing');
    for (const command of [demolish(36, 26), { ...move, to: at(5, 5) }, UNDO])
      expect(refusalOf(world, command)).toBe('stagePerforming');
    script(world, 'set_time 13 31');
    must(world, UNDO);
    expect(tileName(world, 30, 25)).toBe('stage');
  });

  it('builds on 29 people but not on 30, by tool or by undo', () => {
    const world = quietWorld(
      'draw_fence_line 5 5 5 5\ndemolish_at 5 5\nspawn_agents 5 5 30 exit\nspawn_agents 9 9 29 exit',
    );
    expect([UNDO, fence(5, 5, 5, 5), place('barrier', 5, 4)].map((command) => refusalOf(world, command))).toEqual(
      Array(3).fill('dangerousTile'),
    );
    must(world, fence(9, 9, 9, 9));
  });
});

describe('editing', () => {
  it('draws paths round what is there, and fences in straight lines', () => {
    const world = quietWorld();
    must(world, fence(18, 18, 24, 19), { type: 'drawPath', from: at(22, 22), to: at(18, 17) });
    expect(
      [
        [24, 18],
        [24, 19],
        [19, 18],
        [19, 19],
        [20, 20],
      ].map(([x, z]) => tileName(world, x, z)),
    ).toEqual(['fence', 'grass', 'fence', 'path', 'bathroom']);
  });

  it('demolishes a whole building, and leaves the path under it', () => {
    const world = quietWorld(
      'set_max_attendees 100\ndraw_path_rect 5 5 5 5\nplace_building stage 5 5\ndemolish_at 8 8',
    );
    expect([tileName(world, 5, 5), tileName(world, 7, 7)]).toEqual(['path', 'grass']);
  });

  it('moves a building onto its own tiles with no spare slot, and keeps its id', () => {
    const world = quietWorld();
    must(world, { type: 'move', buildingId: 2, to: at(31, 25), facing: 'north' });
    expect(world.grounds.buildingById.get(2)).toEqual({ id: 2, kind: 'stage', facing: 'north', ...at(31, 25) });
    expect(refusalOf(world, { type: 'move', buildingId: 2, to: at(19, 19), facing: 'north' })).toBe('occupied');
    expect(standing(world, 'stage')).toBe(1);
  });

  it('copies, turns and pastes a block, as one step of undo', () => {
    const world = quietWorld('set_max_attendees 900\ndraw_path_rect 19 20 19 23');
    const block = copyBlock(world.grounds, areaBetween(at(17, 17), at(20, 24)));
    expect([1, 2, 3, 4].reduce(turnedBlock, block)).toEqual(block);
    must(world, { type: 'paste', block: turnedBlock(block), at: at(5, 5) });
    expect([5, 6, 7].map((z) => [5, 6, 7, 8].map((x) => tileName(world, x, z)[0]).join(''))).toEqual([
      'pppp',
      'ggbb',
      'ggbb',
    ]);
    expect(world.grounds.buildings.at(-1).facing).toBe('north');
    must(world, UNDO);
    expect([standing(world, 'bathroom'), tileName(world, 5, 5)]).toEqual([1, 'grass']);
  });

  it('moves people aside unharmed, and not through a fence', () => {
    const world = quietWorld(
      'set_max_attendees 100\ndraw_fence_line 9 1 9 20\nspawn_agents 10 10 29 exit\nspawn_agents 10 11 29 exit',
    );
    must(world, place('stage', 10, 9));
    expectSoundCrowd(world);
    const { people } = world.crowd;
    expect(people.count).toBe(58);
    expect(Math.max(...people.occupancy)).toBeLessThan(20);
    expect(everyone(world).filter((person) => cellOf(tileOfPerson(people, person)).x < at(9, 0).x)).toEqual([]);
  });

  it('allows cutting things off, and points at them', () => {
    const world = quietWorld('spawn_agents 40 5 3 exit');
    must(world, fence(25, 1, 25, 50));
    expect(hudOf(world).cutOffBuildingIds).toEqual([2]);
    expect(complaintsOf(world)).toEqual([{ cause: 'cutOff', count: 3, tile: tileOf(40, 5) }]);
  });
});

describe('annexing', () => {
  it('earns a plot for each 1,000, moves the perimeter, and takes the gate with it', () => {
    const world = quietWorld('set_max_attendees 1999');
    must(world, { type: 'annex', at: at(-1, 30) });
    expect(gatesOf(world)).toEqual([{ id: 1, kind: 'gate', facing: 'west', ...at(-26, 27) }]);
    expect(
      [
        [0, 30],
        [0, 26],
        [-26, 40],
        [-10, 26],
        [0, 10],
      ].map(([x, z]) => tileName(world, x, z)),
    ).toEqual(['grass', 'fence', 'fence', 'fence', 'fence']);
    expect(inEnglish(runCommand(world, { type: 'annex', at: at(-1, 5) }).message)).toBe(
      'No plots left: next at 2,000 attendees',
    );
  });

  it('brings people back in when it is undone', () => {
    const world = quietWorld('set_max_attendees 1000\nannex_at -1 30\nspawn_agents -20 40 25 exit\nundo');
    expectSoundCrowd(world);
    expect([world.crowd.people.count, tileName(world, 0, 26)]).toEqual([25, 'gate']);
  });

  it('reaches the edge of the world, where people can still come and go', () => {
    const world = quietWorld(
      'set_max_attendees 4000\nannex_at -1 30\nannex_at -27 30\nannex_at -53 30\nannex_at -79 30',
    );
    expect(gatesOf(world)[0].x).toBe(0);
    script(world, 'spawn_agents -100 30 60 exit\nwait 400\nassert_agents_exited eq 60');
  });
});

it('undoes and redoes any building, and every preview tells the truth', () => {
  fc.assert(
    fc.property(fc.array(anyBuildCommand, { minLength: 8, maxLength: 20 }), (commands) => {
      const world = quietWorld('set_max_attendees 3000');
      const states = [fingerprint(world)];
      for (const command of commands) {
        const { refusal } = planBuild(buildContextOf(world), command);
        expect(runCommand(world, command)).toEqual(refusal);
        expect(layoutProblem(world.grounds)).toBeNull();
        if (!refusal) states.push(fingerprint(world));
      }
      for (const state of states.slice(0, -1).toReversed()) {
        must(world, UNDO);
        expect(fingerprint(world)).toEqual(state);
      }
      for (const state of states.slice(1)) {
        must(world, { type: 'redo' });
        expect(fingerprint(world)).toEqual(state);
      }
    }),
    { numRuns: 15 },
  );
});
