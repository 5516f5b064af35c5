import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { buildContextOf } from '#main/simulation/festival/grounds/apply-edit';
import { rehearse } from '#main/simulation/game/rehearsal';
import { createWorld } from '#main/simulation/game/world';
import { decodeWorld, encodeWorld, hashOf } from '#main/storage/world-bytes';
import { timeOn } from '#shared/clock';
import { Terrain } from '#shared/content/terrain';
import { cellsOf, tileAt } from '#shared/grid';
import { Draft } from '#shared/grounds/building/draft';
import { gateSitesIn } from '#shared/grounds/plots';
import { cli, ROOT } from '../support/cli';
import { scratchFolder } from '../support/scratch';
import { runUntil, script } from '../support/worlds';

describe('the play subcommand', () => {
  it('plays the planner the same in one go as across a save', () => {
    const file = join(scratchFolder(), 'day 1.evsave');
    const play = (...args) =>
      cli('play', '--json', '--mode', 'endless', '--bot', 'planner', '--seed', '4', ...args).lines();
    const whole = play('--days', '2');
    const [firstDay] = play('--days', '1', '--save', file);
    expect([firstDay, ...play('--days', '1', '--load', file)]).toEqual(whole);

    expect(whole.map(Object.keys)).toEqual([
      ...Array.from({ length: 2 }, () => [
        'day',
        'peak',
        'maxAttendeesEver',
        'deaths',
        'headlinerCrowd',
        'score',
        'joy',
      ]),
      ['outcome', 'day', 'firstUnlockSeconds', 'hash'],
    ]);
    expect(whole[1].peak / whole[0].peak).toBeGreaterThan(1.3);
    expect(whole[2]).toMatchObject({ outcome: 'running', day: 3 });
    expect(whole[2].firstUnlockSeconds).toBeLessThan(180);
  });

  it('has the idle bot shut down by deaths, and not on day 1', () => {
    const lines = cli('play', '--json', '--bot', 'idle', '--seed', '2', '--days', '9').lines();
    const end = lines.pop();
    expect(lines[0].deaths).toBe(0);
    expect(lines.reduce((deaths, day) => deaths + day.deaths, 0)).toBe(10);
    expect([end.outcome, end.day >= 3 && end.day <= 7]).toEqual(['shutDown', true]);
  });

  it('plays a campaign at a fixed cap, the same with a save in the middle', () => {
    const file = join(scratchFolder(), 'half');
    const campaign = (...args) =>
      cli('play', '--json', '--mode', 'campaign', '--bot', 'planner', '--tickets', '200', ...args).lines();
    const whole = campaign('--days', '4');
    expect(Object.keys(whole[0]).join(' ')).toBe(
      'day peak maxAttendeesEver deaths headlinerCrowd score joy act polityRank population milestone difficulty treasury births residentDeaths crimes crimesResolved illnesses fires rerun fromTown',
    );
    expect(whole[3]).toMatchObject({ day: 4, act: 1, polityRank: 'camp', milestone: 'Growth', difficulty: 1.5 });
    expect(whole[3].population).toBe(whole[2].population + whole[3].births - whole[3].residentDeaths);
    expect(whole[3].maxAttendeesEver).toBeLessThanOrEqual(200);
    campaign('--days', '2', '--save', file);
    expect(campaign('--days', '2', '--load', file)).toEqual(whole.slice(2));
    expect(cli('inspect', '--json', file).lines()).toMatchObject([{ mode: 'campaign', day: 3 }]);
  });

  it.each([
    ['--bot', 'genius'],
    ['--days', '-1'],
    ['--seed', '1.5'],
    ['--threads', '0'],
    ['--threads', '17'],
    ['--mode', 'sandbox'],
    ['--tickets', '100'],
    ['--mode', 'campaign', '--tickets', 'many'],
    ['--load', 'nowhere'],
    ['--days', '0', '--save', 'no/such/folder'],
  ])('exits 2 for %s %s', (...args) => {
    const { status, stdout, stderr } = cli('play', '--json', ...args);
    expect([status, stdout, stderr.trimEnd().split('\n').length]).toEqual([2, '', 1]);
  });
});

describe.each([
  ['lakeside', Terrain.water],
  ['woodland', Terrain.trees],
])('%s', (location, terrain) => {
  it('blocks the way and takes places for gates, but never cuts off what the player starts with', () => {
    const layouts = new Set();
    for (let seed = 1; seed <= 10; seed++) {
      const world = createWorld(seed, location);
      const { grounds, venues } = world;
      const blocked = [...cellsOf(grounds.bounds)].filter(
        ({ x, z }) => grounds.terrain[tileAt(x, z)] === terrain,
      ).length;
      const draft = new Draft(buildContextOf(world));
      const gatePlaces = gateSitesIn(grounds.owners, grounds.bounds);
      expect(blocked / 52 ** 2).toBeGreaterThan(0.1);
      expect(gatePlaces.filter((site) => !draft.checkSite(site)).length / gatePlaces.length).toBeLessThan(0.7);
      expect([...venues.stageById.values(), ...venues.serviceById.values()].filter(({ cutOff }) => cutOff)).toEqual([]);
      layouts.add(blocked);
    }
    expect(layouts.size).toBeGreaterThan(5);
  });

  it('is saved', () => {
    const world = createWorld(1, location);
    expect(hashOf(decodeWorld(encodeWorld(world)))).toBe(hashOf(world));
  });
});

it('rehearses to the end of the exodus, with other draws than the real night', () => {
  const world = script(createWorld(1), 'set_time 22 30');
  const shares = [];
  const { day } = rehearse(decodeWorld(encodeWorld(world)), (share) => shares.push(share));
  runUntil(world, timeOn(1, 3));
  expect(shares.at(-1)).toBeCloseTo(1, 1);
  expect(day.ticketHolders).toBe(world.festival.today.ticketHolders);
  expect(day.curves).not.toEqual(world.festival.today.curves);
});

it('passes the quick form of the crowd’s checks', { timeout: 400_000 }, () => {
  const { stdout } = spawnSync(process.execPath, [join(ROOT, 'build', 'tasks.js'), 'validate', '--quick', '--json'], {
    encoding: 'utf8',
  });
  const results = stdout
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
  expect(results).toEqual(
    [1, 2, 3, 4, 5, 6, 7, 8, 10].map((check) => ({ check, passed: true, measured: expect.any(Object) })),
  );
});
