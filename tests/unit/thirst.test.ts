import { expect, it } from 'vitest';
import { queueAt } from '#main/simulation/festival/facilities/queues';
import { everyone, place, quietWorld, refusalOf, run, script } from '../support/worlds';

const thirstOf = (world) => everyone(world).map((person) => world.crowd.people.columns.thirstInSeconds[person]);
const thirsty = (world) => thirstOf(world).filter((seconds) => seconds <= 0).length;

it('takes a slot, like any facility', () => {
  const world = quietWorld('place_building water 5 5');
  expect(refusalOf(world, place('water', 9, 9))).toBe('noSlots');
  script(world, 'set_max_attendees 100\nplace_building water 9 9\nassert_tile_type 9 9 water');
});

it('comes on three times as fast in a heat wave', () => {
  const [mild, hot] = ['wait 0', 'trigger_event heatwave 60'].map((weather) => {
    const world = quietWorld(`spawn_agents 25 27 1 stage\n${weather}`);
    const [before] = thirstOf(world);
    run(world, 200);
    return before - thirstOf(world)[0];
  });
  expect(hot / mild).toBeCloseTo(3);
});

it('is met by a food stall, and sooner by a water point', () => {
  const [stall, water] = ['wait 0', 'demolish_at 20 30\nplace_building water 20 31 south'].map((layout) => {
    const world = quietWorld(`${layout}\nwait 30\nspawn_agents 20 35 24 thirst`);
    expect(thirsty(world)).toBe(24);
    while (thirsty(world) > 0 && world.ticks < 3000) run(world, 10);
    expect(thirsty(world)).toBe(0);
    return world.ticks;
  });
  expect(water).toBeLessThan(stall * 0.6);
});

it('passes a busy stall for a water point', () => {
  const world = quietWorld('place_building water 26 31 south\nwait 30\nspawn_agents 20 35 12 food\nwait 60');
  script(world, 'spawn_agents 22 38 6 thirst\nwait 150');
  expect(queueAt(world, world.grounds.buildings.at(-1).id)).toBeDefined();
});
