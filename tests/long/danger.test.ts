import { describe, expect, it } from 'vitest';
import { shutDownReport } from '#main/simulation/game/views/night-report';
import { CrowdPacker } from '#main/simulation/game/views/pack-crowd';
import { createWorld } from '#main/simulation/game/world';
import { timeOn } from '#shared/clock';
import { PRESSURE_NEWTONS } from '#shared/content/danger';
import { tilesApart } from '#shared/grid';
import { PackedCrowd, Pose } from '#shared/protocol/packed-crowd';
import { at } from '../support/cells';
import {
  eventsOf,
  everyone,
  must,
  place,
  quietWorld,
  refusalOf,
  run,
  runUntil,
  script,
  worstTile,
} from '../support/worlds';

const PEN = 'draw_fence_line 4 4 6 4\ndraw_fence_line 4 6 6 6\ndraw_fence_line 4 5 4 5\ndraw_fence_line 6 5 6 5';

describe('one fenced tile', () => {
  it.each([
    [29, false],
    [32, true],
  ])('holding %i takes no life, and injures: %s', (count, injures) => {
    const { today } = quietWorld(`${PEN}\nspawn_agents 5 5 ${count} exit\nwait 1300`).festival;
    // Anyone may twist an ankle, wherever they are.
    expect([today.deaths, today.injuries > 2]).toEqual([0, injures]);
  });

  it('holding 36 takes lives, none in the first five seconds, until those who are left can breathe', () => {
    const world = quietWorld(`${PEN}\nspawn_agents 5 5 36 exit\nwait 50\nassert_death_count eq 0\nwait 1200`);
    const { deathCount } = world.festival;
    expect(deathCount).toBeGreaterThan(0);
    expect(deathCount).toBeLessThan(6);
    expect(eventsOf(world, 'alertRaised').map(({ level }) => level)).toEqual(['crush']);
  });

  it('harms by force and not by the head count: 36 small bodies come to no harm', () => {
    const world = quietWorld(`${PEN}\nspawn_agents 5 5 36 exit`);
    world.crowd.people.columns.radius.fill(0.17);
    run(world, 600);
    expect(world.festival.today).toMatchObject({ deaths: 0, injuries: 0 });
  });

  it('makes people faint when they stand in it for long, and sooner in the heat', () => {
    const faints = (weather) =>
      quietWorld(`${PEN}\n${weather}\nspawn_agents 5 5 22 exit\nwait 2400`).festival.today.faints;
    expect(faints('trigger_event heatwave 200')).toBeGreaterThan(faints('wait 0') + 3);
    expect(
      quietWorld(`${PEN}\ntrigger_event heatwave 200\nspawn_agents 5 5 12 exit\nwait 2400`).festival.today.faints,
    ).toBe(0);
  });

  it('keeps someone who is down on the ground until there is room to help them up', () => {
    const world = quietWorld(`${PEN}\nspawn_agents 5 5 28 exit\nwait 20`);
    const { isDown, risingSeconds } = world.crowd.people.columns;
    const countDown = () => everyone(world).filter((person) => isDown[person]).length;
    const first = world.crowd.people.personByHandle[0];
    [isDown[first], risingSeconds[first]] = [1, 4];
    run(world, 150);
    expect(countDown()).toBe(1);
    expect(new PackedCrowd(new CrowdPacker().pack(world).crowd).poseOf(0)).toBe(Pose.down);
    script(world, 'demolish_at 4 5\nwait 200');
    expect(countDown()).toBe(0);
  });

  it('stops at exactly ten deaths, and then stands still', () => {
    const world = quietWorld(`${PEN}\nspawn_agents 5 5 80 exit\nwait 400\nassert_game_status gameover`);
    const { ticks } = world;
    run(world, 10);
    expect([world.festival.deathCount, world.ticks]).toEqual([10, ticks]);
    expect(shutDownReport(world)).toMatchObject({ cause: 'deaths', pressure: [[world.festival.deaths[0].tile, 80]] });
  });
});

describe('a big headliner, within a real day', () => {
  /** Day 2, with a headliner booked at a record of 1,800 and gates enough for their fans. */
  function bigNight(commands, answer = () => {}) {
    const world = script(createWorld(1), 'set_max_attendees 1800\nset_time 3 0\nskip_to_morning');
    must(world, place('gate', 0, 16, 'west', at(0, 20)), ...commands);
    const log = { alerts: [], worst: 0 };
    world.events = [];
    runUntil(world, timeOn(2, 0), () => {
      if (world.ticks % 50 === 0) log.worst = Math.max(log.worst, worstTile(world));
      for (const alert of world.events.splice(0).filter(({ type }) => type === 'alertRaised')) {
        log.alerts.push({ ...alert, time: world.time });
        answer(world, alert);
      }
    });
    return { world, ...log };
  }

  it('is lethal at an open stage, with an alert first', () => {
    const { world, alerts } = bigNight([]);
    expect(world.festival.shutDown).toBe('deaths');
    expect(world.festival.today.falls).toBeGreaterThan(0);
    const [first] = world.festival.deaths;
    expect(alerts.some(({ tile, time }) => tilesApart(tile, first.tile) <= 10 && first.time - time >= 200)).toBe(true);
  });

  it('is safe behind rows of barriers, with the front still full', () => {
    const rows = [
      [27, 19, 31],
      [23, 16, 34],
    ].map(([x, from, to]) => place('barrier', x, from, 'west', at(x, to)));
    const { world, worst } = bigNight(rows);
    expect(world.festival.deathCount).toBe(0);
    expect(worst).toBeLessThan(36);
    script(world, 'assert_density 29 26 gte 12');
  });

  it('costs few lives or none if the show is stopped as the crush begins', () => {
    const stop = { type: 'stopShow', stageId: 2 };
    const { world } = bigNight([], (now, { level }) => level === 'crush' && refusalOf(now, stop));
    expect(world.festival.deathCount).toBeLessThanOrEqual(2);
    expect(world.festival.today.penalty).toBeGreaterThan(500);
    expect(refusalOf(world, stop)).toBe('showAlreadyStopped');
  });
});

it('turns an exodus through one gate into a crush, and not through six', () => {
  function worstOfExodus(commands) {
    const world = quietWorld('set_time 0 0');
    must(world, ...commands);
    for (let z = 4; z < 48; z++) script(world, `spawn_agents 6 ${z} 25 exit\nspawn_agents 9 ${z} 25 exit`);
    run(world, 100);
    const { people } = world.crowd;
    const hardest = () => Math.max(0, ...people.columns.pressure.subarray(0, people.count));
    let worst = 0;
    run(world, 1500, () => world.ticks % 20 === 0 && (worst = Math.max(worst, hardest())));
    return worst;
  }
  expect(worstOfExodus([])).toBeGreaterThanOrEqual(PRESSURE_NEWTONS.crush);
  expect(worstOfExodus([4, 11, 18, 35, 43].map((z) => place('gate', 0, z)))).toBeLessThan(PRESSURE_NEWTONS.dangerous);
});
