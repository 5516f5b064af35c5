import { describe, expect, it } from 'vitest';
import { waitingOutside } from '#main/simulation/festival/entry/outside';
import { metresAside, metresBefore } from '#main/simulation/festival/grounds/venues';
import { removeAttendee } from '#main/simulation/festival/people/attendee';
import { Activity, Company } from '#main/simulation/festival/people/columns';
import { leaderOf } from '#main/simulation/festival/people/groups';
import { CrowdPacker } from '#main/simulation/game/views/pack-crowd';
import { createWorld } from '#main/simulation/game/world';
import { decodeWorld, encodeWorld, hashOf } from '#main/storage/world-bytes';
import { timeOn } from '#shared/clock';
import { isGate } from '#shared/content/facilities';
import { countOf, groupBy } from '#shared/maths';
import { PackedCrowd } from '#shared/protocol/packed-crowd';
import { linksIn } from '../../renderer/features/festival/overlays/force-links';
import { at } from '../support/cells';
import { demolish, eventsOf, everyone, must, place, quietWorld, run, runUntil, script } from '../support/worlds';

const apart = ({ crowd }, a, b) => {
  const { x, z } = crowd.people.columns;
  return Math.hypot(x[a] - x[b], z[a] - z[b]);
};
const followersIn = (world) => everyone(world).filter((person) => leaderOf(world, person) !== person);

describe('friends', () => {
  it('are most of the crowd, in twos to fives, and keep together both walking and standing', () => {
    const world = createWorld(1);
    const shares = [
      [11, 0],
      [12, 20],
    ].map(([hour, minute]) => {
      runUntil(world, timeOn(1, hour, minute));
      const followers = followersIn(world);
      return countOf(followers, (person) => apart(world, person, leaderOf(world, person)) < 3) / followers.length;
    });
    expect(Math.min(...shares)).toBeGreaterThan(0.7);
    const { group } = world.crowd.people.columns;
    const groups = groupBy(everyone(world), (person) => group[person]);
    expect(groups.get(0).length / world.crowd.people.count).toBeLessThan(0.2);
    groups.delete(0);
    expect(Math.max(...[...groups.values()].map(({ length }) => length))).toBe(5);
  });

  it('wait for each other and look for each other in the course of a day', () => {
    const world = createWorld(2);
    const seen = new Set();
    const { company } = world.crowd.people.columns;
    runUntil(
      world,
      timeOn(1, 18),
      () => world.ticks % 50 === 0 && everyone(world).forEach((each) => seen.add(company[each])),
    );
    expect(seen).toEqual(new Set(Object.values(Company)));
  });

  it('get a new leader when theirs goes home', () => {
    const world = script(createWorld(1), 'wait 600');
    const { group } = world.crowd.people.columns;
    const members = (id) => everyone(world).filter((person) => group[person] === id);
    const id = group[followersIn(world).find((person) => members(group[person]).length > 2)];
    removeAttendee(world, leaderOf(world, members(id)[0]));
    const leaders = new Set(members(id).map((person) => leaderOf(world, person)));
    expect([leaders.size, members(id).includes([...leaders][0])]).toEqual([1, true]);
  });
});

describe('an audience', () => {
  function audience(lines = 'wait 0') {
    const spawns = [22, 24, 26, 28, 30].map(
      (z) => `spawn_agents 22 ${z} 18 stage calm\nspawn_agents 24 ${z} 18 stage calm`,
    );
    const world = quietWorld(`set_max_attendees 900\n${lines}\n${spawns.join('\n')}\nwait 600`);
    const { x, z, activity, identity } = world.crowd.people.columns;
    const [stage] = world.venues.billedStages;
    const places = () =>
      everyone(world).map((person) => ({
        id: identity[person],
        before: metresBefore(stage, x[person], z[person]),
        aside: metresAside(stage, x[person], z[person]),
        isWatching: activity[person] === Activity.watching,
      }));
    return { world, places };
  }

  it('fans out from the middle of the front, thins towards the back, and does not stand frozen', () => {
    const { world, places } = audience();
    const first = places();
    const inBox = (from, side) =>
      countOf(first, ({ before, aside }) => before > from && before < from + 3 && Math.abs(aside - side) < 2);
    expect(inBox(0, 0)).toBeGreaterThan(2 * inBox(7, 0));
    expect(inBox(7, 0)).toBeGreaterThan(0);
    expect(inBox(3, 0)).toBeGreaterThan(inBox(3, 6) + inBox(3, -6));
    run(world, 400);
    const later = new Map(places().map((each) => [each.id, each]));
    const hasShifted = ({ id, before, aside }) =>
      Math.hypot(later.get(id).before - before, later.get(id).aside - aside) > 0.3;
    expect(countOf(first, hasShifted) / first.length).toBeGreaterThan(0.3);
  });

  it('leaves empty the ground from which a building hides the stage', () => {
    const inShadow = (lines) =>
      countOf(audience(lines).places(), ({ before, aside }) => before > 8 && Math.abs(aside) < 2.5);
    expect(inShadow()).toBeGreaterThan(5);
    expect(inShadow('place_building food 26 26')).toBe(0);
  });

  it('loses those who have had enough of the press to the back', () => {
    const { world } = audience();
    const { swelterSeconds, backMetres, x, handle } = world.crowd.people.columns;
    const front = everyone(world).reduce((best, person) => (x[person] > x[best] ? person : best));
    const [who, from] = [handle[front], x[front]];
    swelterSeconds[front] = 30;
    run(world, 300);
    const person = world.crowd.people.personByHandle[who];
    expect(backMetres[person]).toBeGreaterThan(5);
    expect(from - x[person]).toBeGreaterThan(3);
  });
});

describe('a scare', () => {
  it('sends those near it running, spreads beyond them, and dies down', () => {
    const spawns = Array.from({ length: 22 }, (_, step) => `spawn_agents ${4 + step} 44 6 stage calm`);
    const world = quietWorld(`${spawns.join('\n')}\ntrigger_scare 4 44`);
    const { frightSeconds, identity, velocityX, velocityZ } = world.crowd.people.columns;
    const scared = new Set();
    let fastest = 0;
    const note = () => {
      for (const person of everyone(world).filter((each) => frightSeconds[each] > 0)) {
        scared.add(identity[person]);
        fastest = Math.max(fastest, Math.hypot(velocityX[person], velocityZ[person]));
      }
    };
    note();
    const atFirstHand = scared.size;
    run(world, 150, note);
    expect(scared.size).toBeGreaterThan(atFirstHand + 5);
    expect(scared.size).toBeLessThan(world.crowd.people.count);
    expect(fastest).toBeGreaterThan(1.5);
    expect(world.festival.scare).toBeNull();
  });

  it.each([
    [true, ['thunder']],
    [false, []],
  ])('comes with rain only if that is severe: %s', (isSevere, kinds) => {
    const world = quietWorld('spawn_agents 20 40 10 stage\ntrigger_event rain 40');
    world.festival.weather[0].isSevere = isSevere;
    run(world, 800);
    expect(eventsOf(world, 'scare').map(({ kind }) => kind)).toEqual(kinds);
  });
});

describe('those outside', () => {
  const held = () => script(createWorld(1), 'set_max_attendees 1000\nhold_gates 1\nwait 700');
  const expectAllCounted = (world) =>
    expect(waitingOutside(world) + world.festival.today.admitted).toBe(world.festival.today.ticketHolders);

  it('are bodies who count towards no record, and come in when the gates open', () => {
    const world = held();
    expect(world.outside.people.count).toBeGreaterThan(30);
    expect([world.crowd.people.count, world.festival.today.peak]).toEqual([0, 0]);
    expectAllCounted(world);
    script(world, 'hold_gates 0\nwait 300\nassert_agent_count gt 30');
    expectAllCounted(world);
  });

  it('walk away once their show is stopped, and do not vanish where they stand', () => {
    const world = script(
      createWorld(1),
      'hold_gates 1\nforce_artist "Late" 300 120 10 50\nwait 450\nstop_show\nwait 100',
    );
    expect(world.outside.people.count).toBe(300);
    run(world, 500);
    expect(world.outside.people.count).toBeLessThan(30);
  });

  it('get lanes when those are built on their gate, even the last, and lose them again by undo', () => {
    const world = held();
    const gates = () => world.grounds.buildings.filter(({ kind }) => isGate(kind)).map(({ kind, z }) => [kind, z]);
    must(world, place('lanes', 0, 27));
    expect(gates()).toEqual([['lanes', at(0, 26).z]]);
    must(world, { type: 'undo' });
    expect(gates()).toEqual([['gate', at(0, 26).z]]);
    expectAllCounted(world);
  });

  it('go on from a save exactly as they would have, in the middle of a scare too', () => {
    const world = script(held(), 'hold_gates 0\nwait 100\ntrigger_scare 2 26\nwait 15');
    const copy = decodeWorld(encodeWorld(world));
    for (const each of [world, copy]) run(each, 200);
    expect(hashOf(copy)).toBe(hashOf(world));
  });

  it.each([
    ['their gate is demolished', [place('lanes', 51, 10), demolish(0, 26)]],
    ['their ground is annexed', [{ type: 'annex', at: at(-4, 30) }]],
  ])('are not lost when %s', (_, commands) => {
    const world = held();
    must(world, ...commands);
    expectAllCounted(world);
    script(world, 'hold_gates 0\nwait 500\nassert_agent_count gt 30');
  });
});

it('shows chains of force where people press on each other, and none where they do not', () => {
  const linksOf = (people) => {
    const world = quietWorld(
      `draw_fence_line 1 2 2 2\ndraw_fence_line 2 1 2 1\nspawn_agents 1 1 ${people} exit\nwait 60`,
    );
    return linksIn(new PackedCrowd(new CrowdPacker().pack(world).crowd));
  };
  expect(linksOf(10)).toEqual([]);
  expect(linksOf(32).filter(({ newtons }) => newtons > 700).length).toBeGreaterThan(32);
});

describe('choosing', () => {
  it('takes some of a leaving crowd to a spare gate further off', () => {
    const world = quietWorld('set_time 0 0\nplace_gate 0 36');
    for (let z = 20; z < 30; z++)
      script(world, `spawn_agents 6 ${z} 20 exit\nspawn_agents 8 ${z} 20 exit\nspawn_agents 10 ${z} 20 exit`);
    const { identity, x, z } = world.crowd.people.columns;
    const atSpare = new Set();
    run(world, 900, () => {
      for (const person of everyone(world)) {
        if (x[person] < 2 * at(1, 0).x && z[person] > 2 * at(0, 35).z) atSpare.add(identity[person]);
      }
    });
    expect(atSpare.size).toBeGreaterThan(100);
  });

  it('takes people out of a long queue for a bathroom that is built nearby', () => {
    const world = quietWorld(
      'set_max_attendees 500\nspawn_agents 17 20 30 bathroom\nspawn_agents 17 21 30 bathroom\nwait 100',
    );
    script(world, 'place_building bathroom 20 12\nwait 300');
    const [first, second] = world.festival.queues.map(({ waiting, serving }) => waiting.length + serving.length);
    expect(second).toBeGreaterThan(first / 3);
  });
});
